"""Turn order. Whatever lasts some turns runs out as they pass."""

from collections.abc import Iterator
from typing import Any

from rules.common import conditions
from rules.engine.action import Action, action
from rules.engine.game import Game
from rules.engine.play import Play
from rules.engine.requests import Result
from rules.engine.state import LastChoices, Scene
from rules.errors import Refusal
from rules.schema.kinds import Field, Person, Several, Whole, Words

AnyPlay = Play[Any, Any]


def start_scene(play: AnyPlay, *, order: list[str]) -> Result:
    names = tuple(order or (name for name, sheet in play.sheets.items() if sheet.present))
    old = play.state.scene
    if old and old.turn in names:  # only the order changes
        return _announce(play, Scene(names, names.index(old.turn), old.round))
    _finish_turn(play)
    if not old:  # what someone did before the fight is not what they will do in it
        play.change_table(
            last_choices={
                name: LastChoices("", habit.options) for name, habit in play.state.last_choices.items()
            }
        )
    return _begin_next(play, Scene(names, -1, old.round if old else 1, running=False))


def next_turn(play: AnyPlay) -> Result:
    assert play.state.scene
    _finish_turn(play)
    return _begin_next(play, play.state.scene)


def end_scene(play: AnyPlay) -> None:
    """One last round passes, so that no dash or stun waits for the next fight."""
    scene = play.state.scene
    assert scene
    _finish_turn(play)
    finished = _with_carried(play, scene.turn) if scene.turn else []
    for name in dict.fromkeys(each for seated in scene.order for each in _with_carried(play, seated)):
        play.game.start_turn(play, name)
        if name not in finished:
            play.game.end_turn(play, name)
    play.change_table(scene=None)
    play.announce("Scene over")


def _in_a_scene(play: AnyPlay) -> None:
    if not play.state.scene:
        raise Refusal("No turn order is set")


def _with_carried(play: AnyPlay, name: str) -> list[str]:
    return [each for each in (name, play.game.carried(name, play.sheets)) if each]


def _finish_turn(play: AnyPlay) -> None:
    if play.state.scene and play.state.scene.turn:
        for name in _with_carried(play, play.state.scene.turn):
            play.game.end_turn(play, name)
        play.game.settle(play)


def _begin_next(play: AnyPlay, scene: Scene) -> Result:
    carried = {play.game.carried(name, play.sheets) for name in play.sheets}
    for steps in range(scene.place + 1, scene.place + 1 + len(scene.order)):
        rounds, place = divmod(steps, len(scene.order))
        name = scene.order[place]
        if name in carried:
            continue
        if play.sheets[name].present and not play.game.is_dead(play.sheets[name]):
            for each in _with_carried(play, name):
                play.game.start_turn(play, each)
            return _announce(play, Scene(scene.order, place, scene.round + rounds))
        conditions.expire_before_turn(play, name)
    raise Refusal("Nobody in the order can take a turn")


def _announce(play: AnyPlay, scene: Scene) -> Result:
    play.change_table(scene=scene)
    play.subject = f"Round {scene.round}"
    play.announce(f"{scene.turn}'s turn")
    return {"turn": scene.turn, "round": scene.round}


def declare(game: Game[Any, Any]) -> Iterator[Action]:
    turn = (Field("turn", Words()), Field("round", Whole()))
    order = Field("order", Several(Person()), [], "Order (none: as seated)")
    yield action(start_scene, "Set turn order", order, results=turn, who="nobody")
    yield action(next_turn, "Next turn", results=turn, who="nobody", needs=_in_a_scene)
    yield action(end_scene, "End the scene", who="nobody", needs=_in_a_scene)
