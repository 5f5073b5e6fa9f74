"""Reads the top of each die, puts them together as one throw, and holds it against what was asked for."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from device.hardware.camera.judge import EMBLEM, Reading, doubt, odds
from device.hardware.camera.labels import Expected
from device.hardware.camera.matching import likeness
from device.hardware.camera.memory import Memory
from device.hardware.camera.mount import Fit, Top, distinct
from device.hardware.camera.pose import Placement
from device.hardware.camera.reader import View
from device.hardware.camera.survey import PlacedDie, Survey, survey
from device.hardware.camera.vocabulary import MOST_DICE, PERCENTILE, Face, join_d100
from rules.dice.faces import read_as

SAME_EMBLEM = 0.7


class Die(Struct, frozen=True):
    """A die as it is read: a d100 is two solids, tens first."""

    sides: int
    face: int
    doubt: str
    readings: tuple[Reading, ...]
    lies: tuple[Placement, ...]

    def __str__(self) -> str:
        return f"{Face(self.sides, self.face)}{'?' if self.doubt else ''}"

    def has_emblem_of(self, other: "Die") -> bool:
        """Whether naming the other's emblem names this one's too."""
        if not (self.doubt and other.doubt == EMBLEM and self.sides == other.sides != PERCENTILE):
            return False
        own = self.readings[0].detection
        return own.chance("emblem") > 0.05 and likeness(own, other.readings[0].detection)[0] > SAME_EMBLEM


class Verdict(Struct, frozen=True):
    dice: list[Die]
    doubt: str


def _read(die: PlacedDie, top: Top, memory: Memory) -> Die:
    detection, _ = die.lie.top(memory.faces, top.option, top.guessed)
    matches = die.matches if detection.chip is die.lie.seen.chip else memory.album.matches(detection)
    scores = odds(detection, matches, die.faces)
    face = max(scores, key=scores.__getitem__)
    detection, proven = die.lie.top(memory.faces, top.option, top.proven)
    reading = Reading(face, detection, matches, die.faces, die.kind, proven, top.tip)
    return Die(*face, "A die is hard to see" if die.hidden else doubt(reading), (reading,), (die.lie,))


def _paired(dice: list[Die]) -> list[Die]:
    """Each percentile die takes the nearest d10."""
    tens = [die for die in dice if die.sides == PERCENTILE]
    rest = [die for die in dice if die.sides != PERCENTILE]
    choice = len(tens) > 1 or sum(die.sides == 10 for die in rest) > 1
    pairs = []
    for ten in tens:
        if not (units := [n for n, die in enumerate(rest) if die.sides == 10]):
            pairs.append(replace(ten, doubt="A d100 needs its d10 too"))
            continue
        unit = rest.pop(min(units, key=lambda n: rest[n].lies[0].seen.spot.distance(ten.lies[0].seen.spot)))
        unclear = "Which dice make the d100?" if choice else ten.doubt or unit.doubt
        face = join_d100(ten.readings[0].face, unit.readings[0].face)
        pairs.append(Die(PERCENTILE, face, unclear, ten.readings + unit.readings, ten.lies + unit.lies))
    return pairs + rest


def _emblems_guessed(dice: list[Die]) -> list[Die]:
    """A maker's emblem stands for the six or the one. If only the six is also seen as pips, it is the one."""
    plain = {die.face for die in dice if die.sides == 6 and not die.doubt}
    if 6 not in plain or 1 in plain:
        return dice
    unknown = [die.doubt == EMBLEM and die.sides == 6 and not die.readings[0].matches.emblems for die in dice]
    return [replace(die, face=1) if guess else die for die, guess in zip(dice, unknown, strict=True)]


def _count_doubt(dice: list[Die], expected: Expected) -> str:
    seen, asked = Counter(read_as(die.sides) for die in dice), Counter(map(read_as, expected.sides))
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


def conclude(surveyed: Survey, memory: Memory, others: Sequence[Sequence[Fit]] = ()) -> Verdict:
    """`others` are the dice in other pictures of the same scene, which help to tell which way is up."""
    view, expected = surveyed.view, surveyed.expected
    mount = memory.mount(view).given(distinct(others, surveyed.fits))
    tops = mount.tops([die.fit for die in surveyed.dice])
    dice = _paired([_read(die, top, memory) for die, top in zip(surveyed.dice, tops, strict=True)])
    dice = sorted(_emblems_guessed(dice), key=lambda die: die.lies[0].seen.spot.x)

    unclear = _count_doubt(dice, expected)
    asked = [die for die in dice if read_as(die.sides) in map(read_as, expected.sides)]
    if unclear and not _count_doubt(asked, expected):
        dice = asked
    if not unclear and (surveyed.trimmed or (not expected.counted and (view.cut or view.maybes))):
        unclear = "A die is at the picture's edge" if view.cut else "There may be another die"
    return Verdict(dice, unclear or next((die.doubt for die in dice if die.doubt), ""))


def decide(view: View, expected: Expected, memory: Memory) -> Verdict:
    """A picture by itself."""
    return conclude(survey(view, expected, memory.album), memory)
