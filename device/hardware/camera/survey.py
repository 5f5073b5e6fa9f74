"""The dice of one picture as solids: what kind each is, given what was asked for, and how it lies."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from device.hardware.camera.detection import Detection
from device.hardware.camera.judge import MATCH_WEIGHT, UNLIKE, odds, shaped
from device.hardware.camera.kinds import share_out
from device.hardware.camera.labels import Expected
from device.hardware.camera.matching import Album, Matches
from device.hardware.camera.mount import Fit
from device.hardware.camera.pose import Placement
from device.hardware.camera.reader import CERTAIN, View
from device.hardware.camera.vocabulary import FACES_OF, KINDS, MOST_DICE, SHAPE_OF, Face
from rules.dice.faces import FATE

UNASKED = 0.002  # how likely a kind of die is that the game did not ask for
LEGIBLE, PLAIN_SHAPE = 0.98, 0.99


class PlacedDie(NamedTuple):
    lie: Placement
    fit: Fit
    faces: tuple[Face, ...]  # that it may show
    kind: float  # the chance that it is of that kind
    matches: Matches  # of the face that was seen first
    hidden: bool  # it is half out of the picture, or hardly like a die


class Survey(Struct, frozen=True):
    view: View
    expected: Expected
    dice: list[PlacedDie]
    trimmed: bool  # something that looked like one die too many is left out

    @property
    def fits(self) -> list[Fit]:
        return [die.fit for die in self.dice if not die.hidden]


def _faces(kind: int, expected: Expected) -> tuple[Face, ...]:
    """A Fate die is a cube like any d6. Its minus is taken for a 1 unless Fate dice may be in play."""
    fate = kind == 6 and FATE in expected.sides
    return FACES_OF[kind] + (FACES_OF[FATE] if fate else ())


def _kind_chances(detection: Detection, matches: Matches, expected: Expected) -> list[float]:
    """By its outline, by whether such a die has that number, and by the taught dice that it is like."""
    outlines = [shaped(detection, kind) for kind in KINDS]
    if sum(outline > PLAIN_SHAPE for outline in outlines) == 1:
        return [max(outline, 1e-8) for outline in outlines]
    chances = np.array(
        [
            (shaped(detection, kind) + 1e-4)
            * np.exp(max(odds(detection, matches, _faces(kind, expected)).values()) - MATCH_WEIGHT * UNLIKE)
            for kind in KINDS
        ]
    )
    return list(np.maximum(chances / chances.sum(), 1e-8))


def _spares(view: View, expected: Expected) -> list[Detection]:
    """If dice are missing, the best guess takes in what is half hidden or hardly like a die."""
    if not expected.counted and view.dice:
        return [one for one in view.cut if one.symbols.max() > LEGIBLE]
    wanted = len(expected.solids) if expected.counted else bool(expected.sides)
    return [*view.cut, *view.maybes, *(view.faint if expected.counted else ())][
        : max(0, wanted - len(view.dice))
    ]


def _trimmed(view: View, expected: Expected) -> View:
    """If there are too many dice, the best guess leaves out those that are least like one."""
    spare = sorted(view.dice, key=lambda one: -one.evidence)[len(expected.solids) :]
    if not expected.counted or not spare or spare[0].evidence > CERTAIN:
        return view
    return replace(view, dice=[one for one in view.dice if all(one is not other for other in spare)])


def survey(view: View, expected: Expected, album: Album) -> Survey:
    view = view.with_blanks() if FATE in expected.sides else view
    found, view = len(view.dice), _trimmed(view, expected)
    detections, asked = [*view.dice, *_spares(view, expected)], Counter(expected.solids)
    matches = [album.matches(one) for one in detections]
    if expected.counted and len(asked) == 1 and len(detections) == asked.total():
        kinds = [(kind, 1.0) for kind in expected.solids]
    else:
        chances = np.array([_kind_chances(*pair, expected) for pair in zip(detections, matches, strict=True)])
        if expected.counted and len(detections) == asked.total() <= MOST_DICE:
            shared = share_out(chances[:, [KINDS.index(kind) for kind in asked]], list(asked.values()))
            kinds = [(list(asked)[kind], chance) for kind, chance in shared]
        else:
            rows = (row * [1 if kind in asked else UNASKED for kind in KINDS] for row in chances)
            kinds = [(KINDS[row.argmax()], float(row.max() / row.sum())) for row in rows]
    dice = []
    for n, (seen, (kind, chance)) in enumerate(zip(detections, kinds, strict=True)):
        lie = Placement(seen, SHAPE_OF[kind], view.scene.place(seen.middle))
        dice.append(
            PlacedDie(lie, Fit(lie.pose), _faces(kind, expected), chance, matches[n], n >= len(view.dice))
        )
    return Survey(view, expected, dice, found > len(view.dice))
