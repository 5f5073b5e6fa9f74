"""Between a throw's handfuls and the dice that the camera sees: what to ask it for, and whose each is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from device.events import SeenDie
from device.hardware.camera.messages import PART
from device.screen.navigation import Navigator
from device.table.commands import Give, Typed
from rules.dice.faces import FATE, Handful, die_name, from_d6, read_as
from rules.engine.open_throw import OpenThrow

CAMERA = PART  # as a face's source


def roles(open_throw: OpenThrow) -> dict[int, str]:
    """A name for each handful that is due. It includes the thrower, as players have dice of their own."""
    wanted = open_throw.wanted()
    if open_throw.go() == wanted:
        return dict.fromkeys(wanted, "")
    return {
        place: f"{open_throw.thrower()}: {die_name(handful.sides)} {handful.name} {handful.round}"
        for place, handful in wanted.items()
    }


def to_expect(open_throw: OpenThrow) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The sides and the role of each die that is due."""
    wanted, names = open_throw.wanted(), roles(open_throw)
    places = [place for place, handful in wanted.items() for _ in range(handful.count)]
    return tuple(wanted[place].sides for place in places), tuple(names[place] for place in places)


def solids(sides: Iterable[int]) -> Counter[int]:
    return Counter(map(read_as, sides))


def are_all_due(open_throw: OpenThrow, dice: Sequence[SeenDie]) -> bool:
    return solids(die.sides for die in dice) == solids(to_expect(open_throw)[0])


def _value(handful: Handful, die: SeenDie) -> int:
    if die.sides == handful.sides:
        return die.face
    return from_d6(handful.sides, 2 * die.face + 3 if die.sides == FATE else die.face)


def give_seen(
    nav: Navigator, open_throw: OpenThrow, dice: Sequence[SeenDie], sources: Sequence[str] = ()
) -> None:
    """Each die goes to its role, or else to the first handful of its shape that has room."""
    wanted, names = open_throw.wanted(), roles(open_throw)
    room, faces = Counter({place: handful.count for place, handful in wanted.items()}), []
    for die, source in zip(dice, sources or [CAMERA] * len(dice), strict=True):
        fitting = [place for place in +room if read_as(wanted[place].sides) == read_as(die.sides)]
        place = next((place for place in fitting if names[place] == die.role), fitting[0])
        room[place] -= 1
        faces.append((source, typed := Typed(wanted[place].sides, _value(wanted[place], die), place=place)))
        if source == CAMERA:
            nav.peripherals.camera_dice.append((typed.sides, typed.value, die))
    for source, run in groupby(faces, lambda pair: pair[0]):
        nav.do(Give(tuple(typed for _, typed in run), source))
