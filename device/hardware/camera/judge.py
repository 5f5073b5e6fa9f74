"""Names one die's face, and decides whether that is safe to play on without asking."""

import math
from collections.abc import Collection

from msgspec import Struct

from device.hardware.camera.faces import Sighting
from device.hardware.camera.vocabulary import FACES, MEANINGS, PERCENTILE, SHAPES, SYMBOLS, Face

SURE_PIPS, SURE_NUMERAL, SURE_SHAPE = 0.95, 0.985, 0.8
MOST_LEAN_PIPS, MOST_LEAN = 0.95, 0.7
FAR_ASIDE, MOST_LEAN_ASIDE = 0.33, 0.35
MOST_GLARE_PIPS, MOST_GLARE = 0.15, 0.1  # wider than a white pip, or a white stroke
SMALLEST_PIPS, SMALLEST_NUMERAL = 24, 40  # pixels across a die
UNASKED = 0.002  # how likely a kind of die is that the game did not ask for
# Matches with taught faces: a meaningless one, the one assumed for an untaught face, and a good one.
UNLIKE, UNTAUGHT, FAMILIAR = 0.5, 0.67, 0.65
TWIN = 0.78  # an untaught face that is this like a taught one may be it
MATCH_WEIGHT, FLOOR = 20, 0.003  # the floor lets teaching overrule the network
SLIM_LEAD, FAIR_LEAD, CLEAR_LEAD = 0.03, 0.08, 0.15  # over the next best match


class Call(Struct, frozen=True):
    """`doubt` is empty when the call is sure."""

    face: Face
    doubt: str
    sighting: Sighting


def _chances(sighting: Sighting, kinds: Collection[int]) -> dict[Face, tuple[float, float]]:
    """For each face, the chance of its symbol and the chance of its shape."""
    chances = dict.fromkeys(FACES, (0.0, 0.0))
    symbols = dict(zip(SYMBOLS, sighting.symbols.tolist(), strict=True))
    shapes = dict(zip(SHAPES, sighting.shapes.tolist(), strict=True))
    for (shape, symbol), faces in MEANINGS.items():
        printed = symbols[symbol]
        if symbol == "6" and shape in ("cube", "d8"):  # with no 9 on the die, a 9 is a 6
            printed += symbols["9"]
        face = faces[-1] if faces[-1].sides in kinds and faces[0].sides not in kinds else faces[0]
        chances[face] = (chances[face][0] + printed, shapes[shape])
    return chances


def odds(sighting: Sighting, matches: dict[Face, float], kinds: Collection[int]) -> dict[Face, float]:
    """Log odds of every face, from the network, the taught dice and what was asked for."""
    # An untaught face must not lose to a taught one that only resembles it.
    assumed, scores = min(UNTAUGHT, max(matches.values(), default=0)), {}
    for face, (printed, shaped) in _chances(sighting, kinds).items():
        wanted = UNASKED if kinds and face.sides not in kinds else 1
        match = max(UNLIKE, matches.get(face, assumed))
        scores[face] = math.log((printed + FLOOR) * (shaped + 1e-5) * wanted) + MATCH_WEIGHT * match
    return scores


def call(sighting: Sighting, matches: dict[Face, float], kinds: Collection[int], alone: bool) -> Call:
    """`alone` is whether this is the throw's only die."""
    scores = odds(sighting, matches, kinds)
    face = max(scores, key=scores.__getitem__)
    return Call(face, _badly_seen(sighting, face) or _doubt(sighting, face, matches, kinds, alone), sighting)


def _badly_seen(sighting: Sighting, face: Face) -> str:
    pipped = sighting.pipped
    if sighting.spot.size < (SMALLEST_PIPS if pipped else SMALLEST_NUMERAL):
        return "The die is too small in the picture"
    if sighting.glare > (MOST_GLARE_PIPS if pipped else MOST_GLARE):
        return "Glare hides part of a face"
    if sighting.contested or sighting.lean > (MOST_LEAN_PIPS if pipped else MOST_LEAN):
        return "A die may be cocked"
    # Far out in a wide lens's view, the face beside the top one can be the squarer to the lens.
    if face.sides in (10, 20, PERCENTILE) and sighting.aside > FAR_ASIDE and sighting.lean > MOST_LEAN_ASIDE:
        return "A die is too far to one side"
    return ""


def _doubt(
    sighting: Sighting, face: Face, matches: dict[Face, float], kinds: Collection[int], alone: bool
) -> str:
    chances = _chances(sighting, kinds)
    printed, shaped = chances[face]
    match = matches.get(face, 0)
    rival = max((score for other, score in matches.items() if other != face), default=0)
    if rival > (max(match, FAMILIAR) if face in matches else TWIN):
        return "It looks like another face that was taught"
    if match >= FAMILIAR and shaped > 0.05:
        lead, others = (
            match - rival,
            [other for other in FACES if other.sides == face.sides and other != face],
        )
        if all(other in matches for other in others):  # only then does a lead rule the others out
            if (lead >= SLIM_LEAD and printed > 0.8) or (lead >= FAIR_LEAD and printed > 0.5):
                return ""
            if lead >= CLEAR_LEAD and max(chances[other][0] for other in others) < 0.7:
                return ""
        emblem = match > TWIN and sighting.symbols[SYMBOLS.index("emblem")] > 0.8
        if lead >= SLIM_LEAD and (printed > 0.95 or emblem):
            return ""
    if printed < (SURE_PIPS if sighting.pipped else SURE_NUMERAL):
        return "A face is hard to read"
    if shaped < SURE_SHAPE:
        return "Not sure what kind of die that is"
    # No real photos exist to prove these on, so each is confirmed until it has been taught.
    unproven = not sighting.pipped and (not alone or face.sides in (4, PERCENTILE))
    return "New dice: please confirm" if unproven and match < FAMILIAR else ""
