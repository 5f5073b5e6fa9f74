"""Puts the dice in a view together as one throw, and holds it against what the game asked for."""

from collections import Counter

from msgspec import Struct

from device.hardware.camera.faces import Sighting
from device.hardware.camera.judge import Call, call
from device.hardware.camera.labels import Expected
from device.hardware.camera.memory import Memory
from device.hardware.camera.reader import View
from device.hardware.camera.vocabulary import MOST_DICE, PERCENTILE, join_d100

LEGIBLE = 0.98


class Die(Struct, frozen=True):
    """A die as the game counts them: a d100 is two sightings, tens first."""

    sides: int
    face: int
    doubt: str
    sightings: tuple[Sighting, ...]

    def __str__(self) -> str:
        return f"d{self.sides}:{self.face}{'?' if self.doubt else ''}"


class Verdict(Struct, frozen=True):
    dice: list[Die]
    doubt: str


def _single(one: Call, doubt: str = "") -> Die:
    return Die(one.face.sides, one.face.face, doubt or one.doubt, (one.sighting,))


def _paired(calls: list[Call]) -> list[Die]:
    """Each percentile die takes the nearest d10."""
    tens = [one for one in calls if one.face.sides == PERCENTILE]
    rest = [one for one in calls if one.face.sides != PERCENTILE]
    choice = len(tens) > 1 or sum(one.face.sides == 10 for one in rest) > 1
    dice = []
    for ten in tens:
        units = [n for n, one in enumerate(rest) if one.face.sides == 10]
        if not units:
            dice.append(_single(ten, "A d100 needs its d10 too"))
            continue
        unit = rest.pop(min(units, key=lambda n: rest[n].sighting.spot.distance(ten.sighting.spot)))
        doubt = "Which dice make the d100?" if choice else ten.doubt or unit.doubt
        dice.append(Die(PERCENTILE, join_d100(ten.face, unit.face), doubt, (ten.sighting, unit.sighting)))
    return dice + [_single(one) for one in rest]


def _count_doubt(dice: list[Die], expected: Expected) -> str:
    seen, asked = Counter(die.sides for die in dice), Counter(expected.sides)
    if not dice:
        return "No dice in view"
    if strays := [sides for sides in seen if asked and sides not in asked]:
        return f"A d{strays[0]} was not asked for"
    if len(dice) > MOST_DICE:
        return f"More than {MOST_DICE} dice"
    if not expected.counted or seen == asked:
        return ""
    if len(dice) == len(expected.sides):
        return "Those are not the dice asked for"
    return f"Saw {len(dice)} {'die' if len(dice) == 1 else 'dice'}, not {len(expected.sides)}"


def decide(view: View, expected: Expected, memory: Memory) -> Verdict:
    kinds = {*expected.sides, *([10] if PERCENTILE in expected.sides else [])}
    wanted = len(expected.sides) + expected.sides.count(PERCENTILE) if expected.counted else 1
    # If dice are missing, the best guess takes in what is half hidden or hardly like a die.
    spares = [*view.cut, *view.maybes][: max(0, wanted - len(view.dice))] if kinds else []
    if not expected.counted and view.dice:
        spares = [one for one in view.cut if one.symbols.max() > LEGIBLE]
    sightings = [*view.dice, *spares]
    calls = [call(one, memory.matches(one), kinds, alone=len(sightings) == 1) for one in sightings]
    calls[len(view.dice) :] = [
        Call(c.face, "A die is hard to see", c.sighting) for c in calls[len(view.dice) :]
    ]
    dice = sorted(_paired(calls), key=lambda die: die.sightings[0].spot.x)

    doubt = _count_doubt(dice, expected)
    if doubt and not _count_doubt(asked := [die for die in dice if die.sides in expected.sides], expected):
        dice = asked
    if not doubt and not expected.counted and (view.cut or view.maybes):
        doubt = "A die is at the picture's edge" if view.cut else "There may be another die"
    return Verdict(dice, doubt or next((die.doubt for die in dice if die.doubt), ""))
