"""Giving and ending the table's own conditions, and what a turn offers to those who bear them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from typing import Any

from msgspec.structs import replace

from rules.common import conditions, durations, turns, typos
from rules.common.conditions import Condition, name_of
from rules.common.fields import numbers
from rules.common.menus import CONDITIONS, under
from rules.common.standing import can_act, must_be_able, must_live
from rules.dice.notation import parse
from rules.dice.spreads import spread
from rules.dice.work import TooMuchWork, Work
from rules.engine.action import Action, action
from rules.engine.attempt import perform
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay, Play
from rules.engine.report import Offer, Step
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Flag, Maybe, Words
from rules.schema.records import Field
from rules.words import fold, same_as

MOST_REMEMBERED = 50


def worn(play: AnyPlay, item: str) -> str:
    """Its name as the sheet has it."""
    if (item := same_as(item, play.game.items(play.me))) not in play.game.items(play.me):
        raise Refusal(f"{play.who} is not wearing {item}")
    return item


def add_condition(play: AnyPlay, *, name: str, **terms: Any) -> None:
    name = same_as(same_as(name, play.state.known_conditions), _borne(play))
    if reason := play.game.refuses_condition(play, name):
        raise Refusal(reason)
    if terms.get("item"):
        terms["item"] = worn(play, terms["item"])
    typos.check_tests(play, terms["tests"], "tests")
    dose: Any = conditions.record(play.game).complete(terms)
    doses = [(name_of(key, each), each) for key, each in play.me.conditions.items()]
    if not any(called == name and _outlasts(each, dose) for called, each in doses):
        doses = [(called, each) for called, each in doses if called != name or not _outlasts(dose, each)]
        play.change(play.who, conditions=durations.keyed([*doses, (name, dose)]))
    try:
        conditions.check(play.game, play.me)
    except Mistake as mistake:
        raise Mistake(mistake.message, mistake.path[-1]) from None
    if not terms.get("item"):
        _remember(play, name, {} if fold(name) in play.game.own_conditions else terms)
    play.announce(name)


def _outlasts(one: Condition, other: Condition) -> bool:
    """Whether the other dose would add nothing, being the same but no longer."""
    left = [conditions.turns_left(each) * 2 - each["counting"] for each in (one, other)]
    terms = [
        {**each, "turns": 0, "counting": False, "spare": False, "dose_of": None} for each in (one, other)
    ]
    return terms[0] == terms[1] and left[0] >= left[1]


def _remember(play: AnyPlay, name: str, terms: dict[str, Any]) -> None:
    defaults = conditions.record(play.game).defaults()
    chosen = {key: value for key, value in terms.items() if value != defaults[key]}
    others = [(key, each) for key, each in play.state.known_conditions.items() if fold(key) != fold(name)]
    play.change_table(known_conditions=dict([(name, chosen), *others][:MOST_REMEMBERED]))


def remove_condition(play: AnyPlay, *, name: str) -> None:
    name = same_as(name, _borne(play))
    if name not in _borne(play):
        raise Refusal(f"{play.who} has no condition called {name}")
    _end(play, name, lambda _: True)
    play.announce(f"{name} ends")


def _end(play: AnyPlay, name: str, ends: Callable[[Any], bool]) -> None:
    doses = ((name_of(key, each), each) for key, each in play.me.conditions.items())
    kept = ((called, each) for called, each in doses if called != name or not ends(each))
    play.change(play.who, conditions=durations.keyed(kept))


def _with(play: AnyPlay, who: str, term: str) -> dict[str, list[Any]]:
    """The doses that have this term, by the condition's name."""
    doses = conditions.holding(play.game, play.sheets[who]).items()
    return {name: found for name, each in doses if (found := [dose for dose in each if dose.get(term)])}


def _chosen(play: AnyPlay, name: str | None, term: str, lacking: str) -> tuple[str, list[Any]]:
    doses = _with(play, play.who, term)
    name = same_as(name, doses) if name else next(iter(doses), "")
    if name not in doses:
        raise Refusal(f"{play.who} has no condition {f'called {name} ' if name else ''}that {lacking}")
    return name, doses[name]


def due(play: AnyPlay, who: str) -> list[Offer]:
    """What someone's conditions still call for in this turn."""
    wanted = [(f"{name}: damage", "suffer", name) for name in _with(play, who, "damage")]
    if can_act(play, who):
        wanted += [(f"Shake off {name}", "shake_off", name) for name in _with(play, who, "ends_on")]
    return [
        Offer(label, Step(do, (who,), {"name": name}))
        for label, do, name in wanted
        if not turns.times_taken(play.state, who, f"{do} {name}")
    ]


def _mean(damage: str) -> float:
    with suppress(TooMuchWork):
        totals = spread(parse(damage).expr, Work())
        return float(sum(value * ways for value, ways in totals) / totals.total)
    return inf  # so many dice are surely the stronger


def suffer(play: AnyPlay, *, name: str | None) -> Asking[Result]:
    name, doses = _chosen(play, name, "damage", "does damage")
    hurt, choices = play.game.damage, [dose["damage"] for dose in doses]
    assert hurt
    damage = parse(max(choices, key=_mean) if len(choices) > 1 else choices[0]).expr
    play.subject = name
    amount = max(0, (yield from throw(Throw(damage.thrown_by(play.who, "damage"), why=name))).value)
    turns.take(play, f"suffer {name}")
    play.announce(f"{amount} damage", "bad" if amount else "neutral")
    if amount:
        play.note(f"{name} does {amount} damage")
        yield from perform(play, hurt.action, {hurt.option: amount})
    play.subject = name
    return {"damage": amount}


def shake_off(play: AnyPlay, *, name: str | None) -> Asking[Result]:
    """Of several doses, the oldest sets the test; those that end on the same test go with it."""
    name, (dose, *_) = _chosen(play, name, "ends_on", "ends on a test")
    test, terms = play.game.test, (dose["ends_on"], dose.get("difficulty"))
    assert test
    options = {test.option: terms[0]} | ({} if terms[1] is None else {test.difficulty: terms[1]})
    result = yield from perform(play, test.action, options)
    turns.take(play, f"shake_off {name}")
    if ended := play.tone == "good":
        _end(play, name, lambda each: (each["ends_on"], each.get("difficulty")) == terms)
    play.subject = f"Shaking off {name}"
    return result | {"ended": ended}


def _borne(play: AnyPlay) -> list[str]:
    return list(
        dict.fromkeys(name_of(*each) for sheet in play.mine_or_all for each in sheet.conditions.items())
    )


def _known(play: AnyPlay) -> list[str]:
    names = (*play.state.known_conditions, *_borne(Play(play.game, play.state)), *play.game.condition_names())
    return list(dict.fromkeys(names))


def _naming(term: str) -> Field:
    def suggest(play: AnyPlay) -> list[str]:
        return list(_with(play, play.who, term)) if play.who else []

    return Field("name", Maybe(Words()), None, "Condition", suggest=suggest, closed=True)


def declare(game: AnyGame) -> Iterator[Action]:
    terms = (field for field in conditions.record(game).fields.values() if not field.quiet)
    name = Field("name", Words(), label="Condition", suggest=_known)
    remembered = replace(name, recalls=lambda play: play.state.known_conditions)
    yield from under(
        CONDITIONS,
        action(add_condition, "Add a condition", remembered, *terms),
        action(remove_condition, "End a condition", replace(name, suggest=_borne, closed=True)),
        who="group",
    )
    if game.damage:
        hurting = action(suffer, "Take a condition's damage", _naming("damage"), results=numbers("damage"))
        yield replace(hurting, needs=must_live, menu=CONDITIONS, for_players=True)
    if game.test:
        results = (*game.own_actions[game.test.action].results.fields.values(), Field("ended", Flag()))
        shaking = action(shake_off, "Shake off a condition", _naming("ends_on"), results=results)
        yield replace(shaking, needs=must_be_able, menu=CONDITIONS, for_players=True)
