"""How turns pass. However the order changes, each place in it has one turn a round.

Time passes at every place, even for one who is passed over, and once a round for those outside the order.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.common import durations
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.state import Scene, State, without
from rules.errors import Refusal


class Place(Struct, frozen=True):
    name: str
    now: bool = False
    next: bool = False
    done: bool = False


def scene_of(play: AnyPlay) -> Scene:
    if not play.state.scene:
        raise Refusal("No turn order is set")
    return play.state.scene


def change(play: AnyPlay, **values: Any) -> None:
    scene = scene_of(play)
    play.change_table(scene=replace(scene, **{"acted": scene.over} | values))


def with_carried(play: AnyPlay, name: str | None) -> list[str]:
    return [each for each in (name, name and play.game.carried(name, play.sheets)) if each]


def _carried(game: AnyGame, state: State) -> set[str | None]:
    return {game.carried(name, state.sheets) for name in state.sheets}


def _is_fit(game: AnyGame, sheet: Any) -> bool:
    return bool(sheet.present) and game.takes_turns(sheet)


def players(game: AnyGame, state: State) -> set[str]:
    """Those who take their turns when they come."""
    fit = {name for name, sheet in state.sheets.items() if _is_fit(game, sheet)}
    return fit - _carried(game, state)


def lineup(game: AnyGame, state: State) -> list[Place]:
    """This round's turns as they fall, without those who are away."""
    if not (scene := state.scene):
        return []
    over = without(scene.over, without(scene.over, scene.order))
    places = [
        *(Place(name, done=True) for name in over),
        *(Place(name, now=True) for name in filter(None, [scene.turn])),
        *map(Place, scene.due),
    ]
    playing, names = players(game, state), [place.name for place in places]
    this_round = [at for at in range(len(names) - len(scene.due), len(names)) if names[at] in playing]
    for at in (this_round or [names.index(name) for name in scene.order if name in playing])[:1]:
        places[at] = replace(places[at], next=True)
    return [place for place in places if not state.sheets[place.name].away]


def places_for(play: AnyPlay, names: Iterable[str]) -> list[str]:
    """Further places come after everyone's first."""
    counts = {name: play.sheets[name].places for name in names}
    return [name for at in range(max(counts.values(), default=0)) for name in counts if counts[name] > at]


def join(play: AnyPlay, names: Iterable[str]) -> None:
    """Those who have no place in the scene go last."""
    if scene := play.state.scene:
        change(play, order=(*scene.order, *places_for(play, without(names, scene.order))))


def arrange(play: AnyPlay, order: tuple[str, ...]) -> None:
    """The turn under way goes on, and nobody gains or loses one by the change."""
    scene = scene_of(play)
    if scene.turn not in order:
        finish(play)
    change(play, order=order, place=-1, running=False, queue=())
    if scene.turn and scene.turn in order:
        _stand_at(play, scene.turn)
    else:
        begin_next(play)


def _timekeeper(play: AnyPlay, name: str) -> Any:
    """For the dead only conditions run out: no rule of the game acts on them."""
    return durations if play.game.is_dead(play.sheets[name]) else play.game


def finish(play: AnyPlay) -> None:
    scene = scene_of(play)
    if scene.turn:
        for name in with_carried(play, scene.turn):
            _timekeeper(play, name).end_turn(play, name)
        play.game.settle(play)
        change(play, acted=(*scene.over, scene.turn), running=False)


def _plays(play: AnyPlay, name: str) -> bool:
    return _is_fit(play.game, play.sheets[name]) and name not in _carried(play.game, play.state)


def begin_next(play: AnyPlay) -> None:
    while any(_plays(play, name) for name in scene_of(play).order):
        if not scene_of(play).due:
            _new_round(play)
        scene = scene_of(play)
        name, resumed = scene.due[0], scene.due[0] in scene.delayed
        taken = tuple(each for each in scene.taken if each[0] in scene.delayed)
        queue, delayed = (tuple(without(each, [name])) for each in (scene.queue, scene.delayed))
        change(play, queue=queue, delayed=delayed, taken=taken)
        if name in _carried(play.game, play.state):
            change(play, acted=(*scene.over, name))
            continue
        _stand_at(play, name)
        for each in () if resumed else with_carried(play, name):
            _timekeeper(play, each).start_turn(play, each)
        if _plays(play, name):
            return
        finish(play)
    raise Refusal("Nobody in the order can take a turn")


def _stand_at(play: AnyPlay, name: str) -> None:
    scene = scene_of(play)
    places = [at for at, each in enumerate(scene.order) if each == name]
    change(play, place=places[min(scene.over.count(name), len(places) - 1)], running=True)


def _new_round(play: AnyPlay) -> None:
    scene = scene_of(play)
    within = {each for name in scene.order for each in with_carried(play, name)}
    for name in [name for name in play.sheets if name not in within]:
        durations.start_turn(play, name)
        durations.end_turn(play, name)
    change(play, round=scene.round + 1, acted=(), delayed=(), queue=())


def take(play: AnyPlay, what: str) -> None:
    """Notes that the one who acts has done this in the turn under way. Outside a scene nothing is counted."""
    if scene := play.state.scene:
        change(play, taken=(*scene.taken, (play.who, what)))


def times_taken(state: State, name: str, what: str) -> int:
    return state.scene.taken.count((name, what)) if state.scene else 0


def start_turn(play: AnyPlay) -> None:
    """This and the next are actions, for a table that counts its turns off by hand."""
    if scene := play.state.scene:
        change(play, taken=tuple(each for each in scene.taken if each[0] != play.who))
    play.game.start_turn(play, play.who)


def end_turn(play: AnyPlay) -> None:
    play.game.end_turn(play, play.who)
