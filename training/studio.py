"""The stock that samples are made from: rendered dice, table tops and real photos."""

from pathlib import Path

import cv2
import numpy as np

from device.hardware.camera.polar import OUTSIDE, Image, Spot
from training import glyphs
from training.photos import TRAINED_ON, Frame, Placed, decoys, empty_tray, placed_faces, training_frames
from training.render import STYLES, Sprite, draw_die
from training.textures import Random, table_top

MIX = {"pips": 8, "bold pips": 4, "fate": 6, "d4": 18, "bar": 1, "d6": 8, "d8": 7, "d10": 7}
MIX |= {"percentile": 3, "d12": 6, "d20": 32}
EMBLEMS = {"pips": 0.17, "bold pips": 0.17, "d4": 0, "fate": 0}  # the share of top faces; else 0.03
REAL_MIX = {"d4": 0.36, "cube": 0.12, "d8": 0.1, "d10": 0.14, "d20": 0.28}
ALIKE = ("3", "5", "6", "8", "9", "13", "15", "16", "18", "19", "1", "7")  # drawn twice as often
POOL, TOP_SIDE, TOPS = 2500, 192, 1200


def window(
    frame: Frame, x: float, y: float, scale: float, turn: float, side: int, border: int = cv2.BORDER_CONSTANT
) -> tuple[Image, list[Spot]]:
    """A square of a photo about a point, scaled and turned, and where its dice then are."""
    fine = int(np.clip(round(1 / scale), 1, 3))
    move = cv2.getRotationMatrix2D((x, y), turn, scale * fine)
    move[:, 2] += ((side * fine - 1) / 2 - x, (side * fine - 1) / 2 - y)
    image = cv2.warpAffine(frame.image, move, (side * fine,) * 2, borderMode=border, borderValue=OUTSIDE)
    spots = [Spot(*((move @ (*spot[:2], 1) + 0.5) / fine - 0.5), spot.size * scale) for spot, _ in frame.dice]
    return cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA), spots


def _symbols(kind: str) -> list[str]:
    symbols = STYLES[kind].symbols
    alike = [each for each in symbols if each in ALIKE and len(symbols) > 6]
    return [*symbols, *alike, *["blank"] * 2 * (kind == "fate")]  # a blank is hard to tell from clutter


class Studio:
    """Draws from a pool of renders that slides on by `fresh` new ones each step."""

    def __init__(self, photos: Path | None, seed: int, fresh: int, fonts: glyphs.Fonts) -> None:
        self._seed, self._fresh, self._fonts = seed, fresh, fonts
        self._sets = [training_frames(photos, name) for name in TRAINED_ON] if photos else []
        self._empty = [empty_tray(photos)] if photos else []
        placed = placed_faces(photos) if photos else []
        self._placed = [[one for one in placed if one.shape == shape] for shape in REAL_MIX]
        self._sprites: dict[int, Sprite] = {}
        self._tops: dict[int, Frame] = {}
        self._step = 0

    def begin(self, step: int) -> Random:
        self._step = step
        self._sprites = {n: kept for n, kept in self._sprites.items() if n >= step * self._fresh}
        self._tops.pop(step - 1, None)
        return np.random.default_rng([self._seed, 0, step])

    def sprite(self, rng: Random) -> Sprite:
        number = self._step * self._fresh + int(rng.integers(POOL))
        if number not in self._sprites:
            own = np.random.default_rng([self._seed, 1, number])
            kind = str(own.choice(list(MIX), p=np.array(list(MIX.values())) / 100))
            emblem = own.random() < EMBLEMS.get(kind, 0.03)
            symbol = "emblem" if emblem else str(own.choice(_symbols(kind)))
            self._sprites[number] = draw_die(kind, symbol, own, self._fonts)
        return self._sprites[number]

    def frame(self, rng: Random, share: float) -> Frame | None:
        """A real photo, that share of the time. Crowded frames come up more often."""
        if not self._sets or rng.random() >= share:
            return None
        frames = self._sets[int(rng.random() < 0.3)]
        crowds = np.array([len(frame.dice) for frame in frames])
        return frames[rng.choice(len(frames), p=crowds / crowds.sum())]

    def placed(self, rng: Random, share: float) -> Placed | None:
        """A face of a real numbered die, that share of the time."""
        faces = self._placed[rng.choice(len(REAL_MIX), p=list(REAL_MIX.values()))]
        return faces[rng.integers(len(faces))] if faces and rng.random() < share else None

    def _scenery(self, rng: Random, real: float) -> Frame:
        if frame := self.frame(rng, real):
            others = [*self._empty, self._sets[1][rng.integers(len(self._sets[1]))], frame]
            return others[rng.choice(3, p=(0.15, 0.35, 0.5))]
        number = self._step + int(rng.integers(TOPS))
        if number not in self._tops:
            top = table_top(np.random.default_rng([self._seed, 2, number]), TOP_SIDE)
            self._tops[number] = Frame(top, [], decoys(top, [], (24, 48)))
        return self._tops[number]

    def floor(self, rng: Random, side: int, real: float = 0.2, decoy: float = 0) -> Image:
        """A surface with no dice on it. With `decoy`, something about that large catches the eye."""
        frame = self._scenery(rng, real)
        x, y = rng.uniform(0.15, 0.85, 2) * frame.image.shape[1::-1]
        scale = rng.uniform(0.5, 1.8)
        if decoy and frame.decoys:
            x, y, size = frame.decoys[rng.integers(len(frame.decoys))]
            x, y = (x, y) + rng.normal(0, 0.12, 2) * size
            scale = decoy / size * np.exp(rng.normal(0, 0.25))
        border = cv2.BORDER_CONSTANT if decoy and len(frame.image) > TOP_SIDE else cv2.BORDER_REFLECT
        if frame.dice:  # a mirror image would bring in dice that nothing lists
            border = cv2.BORDER_CONSTANT
        image, spots = window(frame, x, y, scale, rng.uniform(0, 360), side, border)
        if all(max(abs(s.x - side / 2), abs(s.y - side / 2)) > side / 2 + s.size * 0.4 for s in spots):
            return image
        return self.floor(rng, side, real, decoy)
