"""The palette, and the measures of one screen size."""

from functools import cache

from device.screen.drawing.typeface import Colour, Face, Weight
from rules.engine.display import Tone

NIGHT: Colour = (19, 14, 12)
BAR: Colour = (34, 25, 20)
PANEL: Colour = (39, 30, 25)
ETCHED: Colour = (60, 46, 36)
CHOSEN: Colour = (70, 49, 28)
RULE: Colour = (88, 70, 55)
FAINT: Colour = (176, 158, 136)
MUTED: Colour = (205, 187, 160)
INK: Colour = (250, 240, 220)
GOLD: Colour = (242, 186, 84)

TONES: dict[Tone, Colour] = {
    "good": (146, 216, 130),
    "neutral": (214, 200, 176),
    "warn": (255, 176, 72),
    "bad": (255, 132, 116),
}
WASHES: dict[Tone, Colour] = {
    "good": (27, 54, 31),
    "neutral": (52, 41, 32),
    "warn": (70, 44, 14),
    "bad": (76, 24, 22),
}

shared_face = cache(Face)  # each holds its font file open


def ink_for(tone: Tone) -> Colour:
    return INK if tone == "neutral" else TONES[tone]


class Theme:
    """Lengths are given in units: a pixel on the small panels, and more on large screens.

    A large screen holds about 560 by 340 units. Lying down it is `wide`, and has layouts of its own.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        short, long = sorted(size)
        large = long >= 720 and short >= 400
        self.scale = min(long / 560, short / 340) if large else short / 240
        self.wide = large and size[0] >= 1.25 * size[1]
        self.margin = self.px(10 if large else 4)
        self.gap = self.px(6 if large else 3)
        self._faces: dict[tuple[Weight, int], Face] = {}

    def px(self, units: float) -> int:
        return round(units * self.scale) or 1

    def face(self, units: int, weight: Weight = "plain") -> Face:
        face = self._faces.get((weight, units))
        if face is None:
            face = self._faces[weight, units] = shared_face(weight, max(self.px(units), 4))
        return face

    def grand(self, text: str) -> Weight:
        """The weight for a heading: the serif, unless it lacks one of these letters."""
        return "serif" if text.isascii() or self.face(72, "serif").covers(text) else "bold"
