"""Rendered pictures of a tray, and a folder that shows them to the fake camera.

    view = FakeView(tmp_path)                      # Camera(inbox, view.source, profile) sees an empty tray
    view.show(tray("d6:3 d6:5 d20:17", seed=1))    # a throw; another seed lays the dice elsewhere
    view.show(tray())                              # picked up again

A d6 is pipped, and d100:47 is a percentile die and a d10.
"""

import os
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from device.hardware.camera.labels import parse_dice
from device.hardware.camera.polar import Spot
from device.hardware.camera.vocabulary import FATE_MARKS, split_d100
from rules.dice.faces import FATE
from training.glyphs import BUILT_IN_FONT
from training.render import draw_die
from training.scene import lay
from training.textures import grain
from training.trials import leaning

WIDTH, HEIGHT, DIE = 960, 720, 80
FELT = (60, 95, 45)
# Seeds of dice in plain colours, which are easy to read.
LOOKS = {"pips": 14, "fate": 14, "d4": 4, "d6": 4, "d8": 10, "d10": 15, "percentile": 7, "d12": 15, "d20": 4}


@cache
def _felt():
    weave = grain(np.random.default_rng(0), WIDTH, 300)[:HEIGHT, :, None] * 2
    return (weave + FELT).astype(np.uint8)


def felt():
    return _felt().copy()


def put(image, kind, symbol, x, y, turn=0, tilt=0, size=DIE, look=None):
    """Draws one die, turned by that many degrees. Kinds and symbols are those of training.render.STYLES.

    Its top leans by `tilt` degrees: -45j is how it looks to an upright camera at 45 degrees.
    """
    lean, look = leaning(tilt) * np.exp(-1j * np.radians(turn)), LOOKS[kind] if look is None else look
    sprite = draw_die(
        kind, symbol, np.random.default_rng(0), BUILT_IN_FONT, np.random.default_rng(look), lean
    )
    lay(image, sprite, Spot(x, y, size), (0.05, 0.08, 0.4), np.radians(turn))
    return image


def _printed(sides, face):
    if sides == FATE:
        return [("fate", FATE_MARKS[face + 1])]
    if sides == 100:
        tens, units = split_d100(face)
        return [("percentile", f"{tens.face % 100:02}"), *_printed(*units)]
    kind, symbol = {4: ("d4", f"corner{face}"), 6: ("pips", f"pips{face}"), 10: ("d10", str(face % 10))}.get(
        sides, (f"d{sides}", str(face))
    )
    return [(kind, symbol)]


def tray(dice="", seed=0, tilt=0):
    """Up to 30 dice, as in "d6:3 d20:17", from left to right. The seed turns and scatters them."""
    rng, image = np.random.default_rng(seed), felt()
    printed = [die for face in parse_dice(dice) for die in _printed(*face)]
    first = int(rng.integers(31 - len(printed)))
    for place, (kind, symbol) in enumerate(printed, first):
        put(
            image,
            kind,
            symbol,
            80 + place * 27,
            105 + place % 5 * 125 + rng.uniform(-15, 15),
            rng.uniform(0, 360),
            tilt,
        )
    return image


def with_hand(image, x=WIDTH // 2, y=HEIGHT // 2):
    """An arm reaches in from the bottom, with its palm over that point."""
    image, skin = image.copy(), (130, 160, 215)
    cv2.line(image, (x, y + 80), (x + 60, HEIGHT + 100), skin, 130)
    cv2.circle(image, (x, y), 105, skin, -1)
    for finger in range(-2, 2):
        cv2.line(image, (x + finger * 48 + 24, y), (x + finger * 70 + 35, y - 210), skin, 40)
    return image


class FakeView:
    def __init__(self, folder: Path):
        self.folder = folder / "camera"
        self.folder.mkdir(exist_ok=True)
        self.source = f"folder:{self.folder}"
        self._shown = 0
        self.show(tray())

    def show(self, image):
        self._shown += 1
        draft = self.folder / "draft"
        draft.write_bytes(cv2.imencode(".png", image)[1].tobytes())
        os.utime(draft, (self._shown, self._shown))
        draft.replace(self.folder / "view.png")
