"""The actions that start a scene, move its turns on, and end it."""

from collections.abc import Iterator
from typing import Any

from rules.common import condition_actions, turns
from rules.common.menus import CONDITIONS, FIGHT, under
from rules.common.sheet import MOST_PLACES
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.modifiers import Score
from rules.engine.play import AnyPlay
from rules.engine.report import Offer, Step
from rules.engine.requests import Asking, Result, throw
from rules.engine.state import LastChoices, Scene
from rules.engine.throws import Throw
from rules.errors import Refusal
from rules.schema.kinds import MOST_ENTRIES, Maybe, Person, Several, Whole, Words
from rules.schema.records import Field, Record
from rules.words import figure


def start_scene(play: AnyPlay, *, order: list[str]) -> Result:
    names = tuple(
        order or turns.places_for(play, (name for name, sheet in play.sheets.items() if sheet.present))
    )
    if play.state.scene:
        turns.arrange(play, names)
    else:
        _begin(play, names)
    return _announce(play)


def _begin(play: AnyPlay, order: tuple[str, ...]) -> None:
    if not play.state.scene:  # what someone did before the fight is not what they will do in it
        options_only = {name: LastChoices("", each.options) for name, each in play.state.last_choices.items()}
        play.change_table(last_choices=options_only)
        play.game.start_scene(play)
    play.change_table(scene=Scene(order, -1, 1, running=False))
    turns.begin_next(play)


def initiative(play: AnyPlay, **options: Any) -> Asking[Result]:
    """Foes of one template share a throw, and ties keep their seats. The dead keep a place, at the end."""
    present = [name for name, sheet in play.sheets.items() if sheet.present]
    living = [name for name in present if not play.game.is_dead(play.sheets[name])]
    if not turns.players(play.game, play.state):
        raise Refusal("Nobody here can take a turn")
    scores: dict[tuple[str, str, int], int] = {}
    places: list[tuple[str, int]] = []
    for name in living:
        sheet = play.sheets[name]
        for place in range(sheet.places):
            throwers = (
                ("copies", sheet.copy_of, place) if sheet.npc and sheet.copy_of else ("one", name, place)
            )
            if throwers not in scores:
                scores[throwers] = yield from play.game.initiative(play, name, **options)
            places.append((name, scores[throwers]))
    places.sort(key=lambda place: -place[1])
    order = [name for name, _ in places]
    play.note(", ".join(f"{name} ({figure(score)})" for name, score in places))
    _begin(play, (*order, *(name for name in present if name not in living)))
    return _announce(play) | {"order": order}


def throw_initiative(play: AnyPlay, name: str, score: Score) -> Asking[int]:
    """For a game's `initiative`."""
    landed = yield from throw(Throw(score.expr.thrown_by(name, "initiative"), score.how, score.why))
    return landed.value


def next_turn(play: AnyPlay) -> Result:
    turns.finish(play)
    turns.begin_next(play)
    return _announce(play)


def delay(play: AnyPlay, *, after: str | None) -> Result:
    """The turn goes on later in this round; what happens at its start does not happen again."""
    scene, who = turns.scene_of(play), play.who
    queue, playing = scene.due, turns.players(play.game, play.state) - {who}
    if who != scene.turn:
        queue.remove(who)
    if after and (after == who or after not in (*queue, scene.turn)):
        raise Refusal(f"{who} cannot go after {after}, who has no other turn to come in this round")
    at = len(queue) if after is None else queue.index(after) + 1 if after in queue else 0
    if who == scene.turn and not playing & {*queue[:at]}:
        raise Refusal(f"Nobody would go before {who} in this round")
    turns.change(play, queue=(*queue[:at], who, *queue[at:]))
    if who == scene.turn:
        turns.change(play, delayed=(*scene.delayed, who), running=False)
        turns.begin_next(play)
    play.note(f"{who} waits until {f'after {after}' if after else 'the end of the round'}")
    return _announce(play)


def add_place(play: AnyPlay, *, after: str | None) -> Result:
    order = turns.scene_of(play).order
    if order.count(play.who) >= MOST_PLACES:
        raise Refusal(f"Nobody can have more than {MOST_PLACES} places")
    if after and after not in order:
        raise Refusal(f"{after} is not in the turn order")
    at = order.index(after) + 1 if after else len(order)
    queue = turns.scene_of(play).queue
    turns.arrange(play, (*order[:at], play.who, *order[at:]))
    turns.change(play, queue=queue)
    play.note(f"{play.who} has another turn each round, {f'after {after}' if after else 'at its end'}")
    return _announce(play)


def end_scene(play: AnyPlay) -> None:
    """Whatever is counted in turns ends with it."""
    turns.finish(play)
    play.game.end_scene(play)
    play.change_table(scene=None)
    play.announce("Scene over")
    foes = {name: sheet for name, sheet in play.sheets.items() if sheet.npc and not sheet.away}
    if fallen := tuple(name for name, sheet in foes.items() if sheet.defeated or play.game.is_dead(sheet)):
        whom = fallen[0] if len(fallen) == 1 else f"the {len(fallen)} defeated"
        play.offers.append(Offer(f"Clear away {whom}", Step("remove", fallen)))


def _announce(play: AnyPlay) -> Result:
    scene = turns.scene_of(play)
    play.subject = f"Round {scene.round}"
    play.announce(f"{scene.turn}'s turn" if scene.turn else "Between turns")
    for name in turns.with_carried(play, scene.turn):
        play.offers += condition_actions.due(play, name)
    return {"turn": scene.turn, "round": scene.round}


def _in_a_scene(play: AnyPlay) -> None:
    turns.scene_of(play)


def _has_the_turn(play: AnyPlay) -> None:
    if turns.scene_of(play).turn != play.who:
        raise Refusal(f"It is not {play.who}'s turn")


def _has_a_turn_left(play: AnyPlay) -> None:
    scene = turns.scene_of(play)
    if play.who not in (scene.turn, *scene.due):
        raise Refusal(f"{play.who} has no turn left in this round")


def declare(game: AnyGame) -> Iterator[Action]:
    turn = (Field("turn", Words()), Field("round", Whole()))
    names = Several(Person(), MOST_ENTRIES * MOST_PLACES, repeats=True)
    order, after = Field("order", names, [], "Order (none: as seated)"), Field("after", Maybe(Person()), None)
    ordered = (Field("order", Several(Words(), names.most, repeats=True)), *turn)
    yield from under(
        FIGHT,
        action(initiative, "Initiative", *game.initiative_options, results=ordered),
        action(start_scene, "Set turn order", order, results=turn),
        action(next_turn, "Next turn", results=turn, needs=_in_a_scene, story="turn"),
        action(end_scene, "End the scene", needs=_in_a_scene),
        who="nobody",
    )
    yield from under(
        CONDITIONS,
        action(next_turn, "End the turn", name="finish_turn", needs=_has_the_turn, for_players=True),
        action(delay, "Delay", after, needs=_has_a_turn_left, for_players=True),
        action(add_place, "Another turn each round", after, needs=_in_a_scene),
        results=Record.of(*turn, noun="result"),
        story="turn",
    )
