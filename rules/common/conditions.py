"""The table's own conditions: their terms, what they do to a test, and how they are shown.

A second dose stands beside the first, under a key of its own. Both run, and the stronger counts.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from msgspec.structs import replace

from rules.common.fields import all_skills, flag
from rules.dice.notation import Notation, common_dice
from rules.engine.display import Badge, Tone
from rules.engine.game import AnyGame
from rules.engine.modifiers import Tally
from rules.engine.play import AnyPlay
from rules.errors import Mistake, unknown
from rules.schema.kinds import Choice, Maybe, People, Person, Several, Slug, Whole, Words, bare
from rules.schema.records import Field, Record
from rules.words import fold, same_as, signed, spoken

EDGES = {"none": 0, "advantage": 1, "disadvantage": -1}
COMMON_NAMES = ("Blessed", "Poisoned", "Blinded", "Inspired", "Entangled", "Drunk", "Cursed", "Hidden")
_SPANS = {
    "removed": "until removed",
    "turns": "some turns",
    "next_turn": "until someone's next turn",
    "rest": "until a rest",
}


class Condition(TypedDict):
    """What is not required exists only in games that have such things."""

    modifier: int
    edge: NotRequired[str]
    tests: list[str]
    lasts: str
    turns: int | None
    until: str | None  # whose turns are counted, if not the bearer's
    item: NotRequired[str | None]
    damage: NotRequired[str | None]
    ends_on: NotRequired[str | None]
    difficulty: NotRequired[Any]
    dose_of: str | None
    counting: bool  # it was there when the turn under way began
    spare: bool  # given in mid-turn, it has one more turn left than `turns` says


def turns_left(condition: Condition) -> int:
    return (condition["turns"] or 1) + condition["spare"]


class _Terms(Record, frozen=True):
    """Naming a number of turns, or whose turn, says how long it lasts as well."""

    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        values = super().complete(given)
        return values | {"lasts": values["lasts"] or _implied_span(values)}

    def patch(self, current: Mapping[str, Any], raw: object, people: People = ()) -> dict[str, Any]:
        new = super().patch(current, raw, people)
        retimed = new["lasts"] == current["lasts"] and any(
            new[key] != current[key] for key in ("turns", "until")
        )
        emptied = not (new["turns"] or new["until"])
        if not new["lasts"] or (retimed and (emptied or new["lasts"] in ("removed", "rest"))):
            new["lasts"] = _implied_span(new)
        return new | {"spare": new["spare"] and new["turns"] == current["turns"]}


def _implied_span(terms: Mapping[str, Any]) -> str:
    return "next_turn" if terms["until"] else "turns" if terms["turns"] else "removed"


def record(game: AnyGame) -> Record:
    def worn(play: AnyPlay) -> list[str]:
        return list(game.items(play.me)) if play.who else []

    terms = game.condition_terms
    fields = [
        Field("modifier", Whole(-100, 100), 0, f"Modifier{f' ({terms.unit})' if terms.unit else ''}"),
        *[Field("edge", Choice(EDGES), "none")] * terms.edges,
        Field("tests", Several(Slug()), [], "Only on these tests", suggest=tags),
        Field("lasts", Maybe(Choice(_SPANS, "duration")), None),
        Field("turns", Maybe(Whole(1, 1000)), None),
        Field("until", Maybe(Person()), None, "Whose turns"),
        *[Field("item", Maybe(Words()), None, "Only while this item is on", suggest=worn)] * terms.items,
    ]
    if game.damage:
        fields.append(Field("damage", Maybe(Notation()), None, "Damage each turn", suggest=common_dice))
    if game.test:
        options = game.own_actions[game.test.action].options.fields
        fields.append(Field("ends_on", Maybe(options[game.test.option].kind), None, "Ends on a test of"))
        if hard := options.get(game.test.difficulty):
            fields.append(
                Field("difficulty", Maybe(bare(hard.kind)), None, f"That test's {hard.title.lower()}")
            )
    kept = (Field("dose_of", Maybe(Words()), None), flag("counting"), flag("spare"))
    return _Terms.of(*fields, *(replace(field, quiet=True) for field in kept))


def tags(play: AnyPlay) -> list[str]:
    """What a condition can touch."""
    return [*play.game.stats, *play.game.other_tests, *all_skills(play)]


def check(game: AnyGame, sheet: Any) -> None:
    tested = (*game.stats, *game.other_tests)
    for name, condition in sheet.conditions.items():
        for tag in () if game.skill_field else condition["tests"]:  # a skill can be any word
            if tag not in tested:
                raise unknown("test", tag, tested, "conditions", name, "tests")
        item = condition.get("item")
        if item and same_as(item, game.items(sheet)) not in game.items(sheet):
            hint = unknown("item", item, game.items(sheet)).message
            raise Mistake(
                f"the condition '{name}' needs an item that is worn: {hint}", "conditions", name, "item"
            )


def name_of(key: str, condition: Condition) -> str:
    return condition["dose_of"] or key


def holding(game: AnyGame, sheet: Any) -> dict[str, list[Condition]]:
    """The doses of each condition, less those of an item that is off."""
    doses: dict[str, list[Condition]] = {}
    for key, condition in sheet.conditions.items():
        item = condition.get("item")
        if not item or game.items(sheet)[same_as(item, game.items(sheet))]:
            doses.setdefault(name_of(key, condition), []).append(condition)
    return doses


def apply(play: AnyPlay, name: str, tally: Tally, *tags: str | None) -> None:
    """Adds those of someone's conditions that touch a test with these tags."""
    for label, doses in holding(play.game, play.sheets[name]).items():
        touching = [dose for dose in doses if not dose["tests"] or {*map(fold, dose["tests"])} & {*tags}]
        tally.add(label, max((dose["modifier"] for dose in touching), key=abs, default=0))
        tally.lean(label, max((EDGES[dose.get("edge", "none")] for dose in touching), key=abs, default=0))


def badges(game: AnyGame, sheet: Any) -> Iterator[Badge]:
    for name, doses in holding(game, sheet).items():
        worth = max((dose["modifier"] or EDGES[dose.get("edge", "none")] for dose in doses), key=abs)
        hurts = worth < 0 or any(dose.get("damage") for dose in doses)
        tone: Tone = "warn" if hurts else "good" if worth else "neutral"
        yield Badge(name, tone, "; also ".join(_told(game, dose) for dose in doses), f"conditions.{name}")


def _told(game: AnyGame, condition: Condition) -> str:
    modifier, edge = condition["modifier"], condition.get("edge", "none")
    amount = signed(modifier) + game.condition_terms.short_unit if modifier else ""
    effect = " and ".join(filter(None, (amount, edge if EDGES[edge] else "")))
    touches = ", ".join(map(spoken, condition["tests"])) or "all tests"
    damage, span = condition.get("damage"), _span(condition)
    if stat := condition.get("ends_on"):
        passing = f"a successful {game.stats.get(stat, spoken(stat)).lower()} test"
        span = f"until {passing}" if condition["lasts"] == "removed" else f"{span} or until {passing}"
    return ", ".join(
        filter(None, (effect and f"{effect} on {touches}", damage and f"{damage} damage a turn", span))
    )


def _span(condition: Condition) -> str:
    turns, whose = turns_left(condition), f"{condition['until']}'s" if condition["until"] else "their"
    if condition["lasts"] == "turns" and condition["counting"]:
        return "until the end of this turn" if turns == 1 else f"for this turn and {turns - 1} more"
    if condition["lasts"] == "turns":
        return f"until the end of {whose} next turn" if turns == 1 else f"for {whose} next {turns} turns"
    if condition["lasts"] == "next_turn":
        return (
            f"until {whose} next turn"
            if turns == 1
            else f"until the last of {whose} next {turns} turns begins"
        )
    if condition["lasts"] == "removed" and condition.get("item"):
        return f"while {condition.get('item')} is on"
    return _SPANS[condition["lasts"]]
