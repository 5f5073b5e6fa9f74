"""Names one die's face, and decides whether that is safe to play on without asking.

`python -m training.sweeps` sweeps each limit here.
"""

import math
from collections import defaultdict

from msgspec import Struct

from device.hardware.camera.detection import Detection
from device.hardware.camera.matching import Matches
from device.hardware.camera.vocabulary import FACES_OF, PERCENTILE, PRINTED, SHAPE_OF, SHAPES, Face
from rules.dice.faces import FATE

SURE_PIPS, SURE_NUMERAL, SURE_SLANTED = 0.95, 0.9, 0.97
SLANTED = 0.35  # the lean from which a numeral needs SURE_SLANTED
SURE_SHAPE, SURE_KIND = 0.2, 0.97  # by the die's own look, and given the other dice and what was asked for
SURE_TOP = 0.99
STEEPEST_D4 = 0.6  # its corners are 109 degrees apart, so past this lean a low camera may see another on top
MOST_TIP = 0.25  # as a share of the angle between neighbouring faces
MOST_GLARE_PIPS, MOST_GLARE = 0.15, 0.1  # wider than a white pip, or a white stroke
SMALLEST_PIPS, SMALLEST_NUMERAL = 24, 40  # pixels across a die
# Matches with taught faces: a meaningless one, the one assumed for an untaught face, and a good one.
UNLIKE, UNTAUGHT, FAMILIAR = 0.5, 0.67, 0.65
TWIN = 0.78  # an untaught face that is this like a taught one may be it
MATCH_WEIGHT, FLOOR = 20, 0.003  # the floor lets teaching overrule the network
SLIM_LEAD, FAIR_LEAD, CLEAR_LEAD = 0.03, 0.08, 0.15  # over the next best match

BETWEEN_FACES = {"d4": 90, "cube": 90, "d8": 70.5, "d10": 54, "d12": 63.4, "d20": 41.8}  # degrees
WHICH_WAY_UP, EMBLEM = "Not sure which face is on top", "What does this emblem stand for?"


class Reading(Struct, frozen=True):
    """One die's top face, and all that bears on whether it is right."""

    face: Face
    detection: Detection
    matches: Matches
    faces: tuple[Face, ...]  # all those that it might have shown
    kind: float = 1  # the chance that it is that kind of die
    top: float = 1  # the chance that this is its top, however the camera may be mounted
    tip: float = 0  # degrees from lying flat


def printed(detection: Detection, faces: tuple[Face, ...]) -> dict[Face, float]:
    """The chance that the network sees each of those faces. What none of them bears counts for less."""
    chances = defaultdict[Face, float](float)
    meanings = {symbol: face for face in faces for symbol in PRINTED[face]}
    for symbol, face in meanings.items():
        chances[face] += detection.chance(symbol)
    possible = sum(chances.values()) + detection.chance("none") + detection.chance("emblem")
    whole = 1 - (1 - possible) * (0.7 if possible > 0.5 else 0)
    return {face: chances[face] / whole for face in faces}


def bears(detection: Detection, face: Face) -> float:
    """The chance that a person would give this face that name."""
    unreadable = detection.chance("emblem") + detection.chance("none")
    return printed(detection, FACES_OF[face.sides])[face] + 0.3 * unreadable + 0.01


def shaped(detection: Detection, sides: int) -> float:
    return float(detection.shapes[SHAPES.index(SHAPE_OF[sides])])


def odds(detection: Detection, matches: Matches, faces: tuple[Face, ...]) -> dict[Face, float]:
    """Log odds of each face of one kind of die, from the network and the taught dice."""
    # An untaught face must not lose to a taught one that only resembles it.
    assumed = min(UNTAUGHT, max(matches.scores.values(), default=0))
    emblems = matches.emblems.intersection(faces) or {max(faces, key=lambda face: face.face)}
    return {
        face: math.log(chance + detection.chance("emblem") * (0.5 if face in emblems else 0.02) + FLOOR)
        + MATCH_WEIGHT * max(UNLIKE, matches.scores.get(face, assumed))
        for face, chance in printed(detection, faces).items()
    }


def doubt(reading: Reading) -> str:
    """Why to ask about this die, or nothing."""
    return _badly_seen(reading) or _unclear_face(reading) or _unclear_kind(reading)


def _badly_seen(reading: Reading) -> str:
    detection = reading.detection
    bold = detection.pipped or reading.face.sides == FATE
    if detection.spot.size < (SMALLEST_PIPS if bold else SMALLEST_NUMERAL):
        return "The die is too small in the picture"
    if detection.glare > (MOST_GLARE_PIPS if bold else MOST_GLARE):
        return "Glare hides part of a face"
    if detection.contested or reading.tip > MOST_TIP * BETWEEN_FACES[SHAPE_OF[reading.face.sides]]:
        return "A die may be cocked"
    steep = detection.tetrahedral and detection.slant > STEEPEST_D4 and not _is_familiar(reading)
    return WHICH_WAY_UP if steep or reading.top < SURE_TOP else ""


def _is_familiar(reading: Reading) -> bool:
    return reading.matches.scores.get(reading.face, 0) >= FAMILIAR


def _unclear_kind(reading: Reading) -> str:
    known = _is_familiar(reading)
    if (
        shaped(reading.detection, reading.face.sides) < (0.05 if known else SURE_SHAPE)
        or reading.kind < SURE_KIND
    ):
        return "Not sure what kind of die that is"
    # No real photos exist to prove these on, so each face is confirmed until it has been taught.
    return "New dice: please confirm" if reading.face.sides in (PERCENTILE, FATE) and not known else ""


def _unclear_face(reading: Reading) -> str:
    face, detection, scores = reading.face, reading.detection, reading.matches.scores
    chances = printed(detection, reading.faces)
    clear, match = chances.pop(face), scores.get(face, 0)
    rival = max((scores.get(other, 0) for other in chances), default=0)
    if rival > (max(match, FAMILIAR) if face in scores else TWIN):
        return "It looks like another face that was taught"
    if match >= FAMILIAR:
        lead, misread = match - rival, max(chances.values())
        if lead >= SLIM_LEAD and clear > (0.8 if lead >= CLEAR_LEAD and match > TWIN else 0.9):
            return ""
        if face in reading.matches.emblems and lead >= FAIR_LEAD and misread < (0.7 if match > TWIN else 0.1):
            return ""
        if all(other in scores for other in chances):  # only then does a lead rule the others out
            if (lead >= SLIM_LEAD and clear > 0.8) or (lead >= FAIR_LEAD and clear > 0.5):
                return ""
            if lead >= CLEAR_LEAD and misread < 0.7:
                return ""
    if detection.emblem:
        return EMBLEM
    slanted = detection.tetrahedral or abs(detection.lean) > SLANTED
    least = SURE_PIPS if detection.pipped else SURE_SLANTED if slanted else SURE_NUMERAL
    return "A face is hard to read" if clear < least else ""
