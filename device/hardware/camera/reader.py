"""From a picture to the dice in it."""

import math
from pathlib import Path
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from device.hardware.camera.detection import Detection, colour_gap
from device.hardware.camera.faces import SQUARE, FaceReader
from device.hardware.camera.finder import PLAIN, Finder
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.polar import Image, Spot
from device.hardware.camera.scene import Scene

FAINT, MAYBE, DIE, CERTAIN = -4.0, 1.0, 3.0, 5.0  # evidence, as log odds
FELLOW = 4.0  # the evidence of having the size and colour of a die that is certain
SIZE_RATIO, ODD_SIZE = 1.9, 4.0  # between dice in one tray, and the evidence that passing it costs
DWARFED = 3
SPECK = 18  # pixels; below this, a mark on a die can pass for a whole one
CLOSE_CROP = 0.4  # a die this much of the picture's width is its subject, even if the edges trim it


class View(Struct, frozen=True):
    """`maybes` might be dice, and `cut` are dice that the frame's edge cuts through.

    `faint` are taken for dice only if some are missing. Each list has the likeliest first.
    """

    scene: Scene
    dice: list[Detection]
    maybes: list[Detection]
    cut: list[Detection]
    faint: list[Detection] = []

    def with_blanks(self) -> "View":
        """A blank cube counts as a die only when Fate dice are in play."""
        maybes = [one for one in self.maybes if not _is_blank(one)]
        return replace(self, dice=[*self.dice, *filter(_is_blank, self.maybes)], maybes=maybes)


def _is_blank(detection: Detection) -> bool:
    return detection.chance("blank") > 0.5


def _overlap(one: Spot, other: Spot) -> bool:
    return one.distance(other) < 0.55 * max(one.size, other.size)


def _out_of_scale(spot: Spot, dice: list[Spot]) -> bool:
    return bool(dice) and not any(1 / SIZE_RATIO < spot.size / die.size < SIZE_RATIO for die in dice)


def _evidence(likelihood: float, detection: Detection) -> float:
    """Clutter may fool the finder, or have a die's outline, but it seldom bears a face that can be read."""
    odds = math.prod((chance + 0.001) / (1.001 - chance) for chance in (likelihood, detection.is_die))
    return math.log(odds) + 3 * math.log(detection.symbols[1:].max() + 0.01)


def _is_fellow(one: Detection, dice: list[Detection]) -> bool:
    """Dice come in sets. This vouches for one that shows an emblem or a blank, or lies in a huddle."""
    alike = (die for die in dice if die.evidence > CERTAIN and 0.85 < one.spot.size / die.spot.size < 1.18)
    return one.is_die > 0.5 and any(colour_gap(one.colour, die.colour) < 1 for die in alike)


def _contests(rival: Detection, die: Detection) -> bool:
    """When the top is unreadable, a side face can pass for a whole small die."""
    if not _overlap(rival.spot, die.spot) or rival.is_die < 0.98 or rival.symbols @ die.symbols > 0.3:
        return False
    return 1.3 < rival.spot.size / die.spot.size < DWARFED


def _lies_within(small: Spot, large: Spot) -> bool:
    return large.size > DWARFED * small.size and _overlap(small, large)


def _is_tray(spot: Spot, dice: list[Spot]) -> bool:
    """A square tray with dice in it looks like one great pipped die. So does one with a single small die."""
    inside = [die for die in dice if die.size > SPECK and _lies_within(die, spot)]
    return len(inside) > 1 or any(spot.size > 2 * DWARFED * die.size for die in inside)


def _is_mark(spot: Spot, others: list[Spot]) -> bool:
    return spot.size < SPECK and any(_lies_within(spot, other) for other in others)


def _is_stray(spot: Spot, dice: list[Spot]) -> bool:
    """Out of scale with the dice so far, unless one of those may be the tray that it lies in."""
    return _out_of_scale(spot, dice) and not any(_is_tray(die, [spot]) for die in dice)


def _without_trays_and_marks(found: list[tuple[float, Detection]]) -> list[tuple[float, Detection]]:
    dice = [one.middle for evidence, one in found if evidence > DIE and not (one.emblem or _is_blank(one))]
    things = [one.spot for evidence, one in found if evidence > FAINT]
    return [pair for pair in found if not (_is_tray(pair[1].spot, dice) or _is_mark(pair[1].spot, things))]


class Reader:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.finder, self.faces = Finder(weights), FaceReader(weights)

    def _candidates(self, image: Image) -> list[tuple[float, Detection]]:
        found, certain, leans = [], list[Spot](), list[float]()
        for likelihood, spot in self.finder(image):
            if likelihood < PLAIN and _is_stray(spot, certain):
                continue
            if any(_overlap(spot, die) and 1 / DWARFED < spot.size / die.size < 1.5 for die in certain):
                continue
            detection = self.faces(image, spot, from_above=len(leans) > 1 and fmean(leans) < SQUARE)
            found.append((_evidence(likelihood, detection), detection))
            if found[-1][0] > CERTAIN and not detection.emblem:  # a huddle of dice can pass for one
                certain.append(detection.middle)
                leans.append(abs(detection.lean))
                certain = [die for die in certain if not _is_tray(die, certain)]
        height, width = image.shape[:2]
        if len(certain) < 2 and all(die.size > CLOSE_CROP * min(width, height) for die in certain):
            whole = self.faces(image, Spot(width / 2, height / 2, 0.8 * min(width, height)))
            found.append((_evidence(0.3, whole), whole))
        return sorted(_without_trays_and_marks(found), key=lambda pair: -pair[0])

    def look(self, image: Image) -> View:
        height, width = image.shape[:2]
        view, kept = View(Scene(), [], [], []), list[Spot]()
        for evidence, detection in (candidates := self._candidates(image)):
            x, y, size = spot = detection.middle
            evidence -= ODD_SIZE * _out_of_scale(spot, [die.spot for die in view.dice])
            if evidence < FAINT or any(_overlap(spot, other) for other in kept):
                continue
            evidence += FELLOW * (evidence < CERTAIN and _is_fellow(detection, view.dice))
            contested = any(_contests(rival, detection) for _, rival in candidates if rival is not detection)
            detection = replace(detection, evidence=evidence, contested=contested)
            kept.append(spot)
            if evidence < MAYBE:
                view.faint.append(detection)
            elif min(x, y, width - x, height - y) > 0.38 * size or size > CLOSE_CROP * min(width, height):
                (view.dice if evidence > DIE and not _is_blank(detection) else view.maybes).append(detection)
            else:
                view.cut.append(detection)
        return replace(
            view, scene=Scene.of(image, [one.middle for one in view.dice + view.maybes + view.cut])
        )
