"""Throws that no photos show: rendered dice that training never drew, and real dice pasted into one tray."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image, Spot
from device.hardware.camera.reader import Reader
from device.hardware.camera.solids import tipped
from device.hardware.camera.vocabulary import FACES_OF, PRINTED, Face
from rules.dice.faces import FATE
from training.glyphs import Fonts
from training.photos import photos_in
from training.render import STYLES, draw_die
from training.scene import dazzle, lay, photograph, some_shadow
from training.scoring import Shot
from training.textures import Random, table_top

SEED = 1006
SIDES = {"pips": 6, "fate": FATE, "d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12, "d20": 20}
POLYHEDRAL = ("d4", "d6", "d8", "d10", "d12", "d20")


def leaning(degrees: complex) -> complex:
    return complex(np.sin(np.radians(abs(degrees))) * np.exp(1j * np.angle(degrees)))


def _scatter(rng: Random, count: int, side: float, size: float) -> list[complex]:
    places: list[complex] = []
    while len(places) < count:
        place = complex(*rng.uniform(0.9 * size, side - 0.9 * size, 2))
        places += [place] * all(abs(place - other) > 1.3 * size for other in places)
    return places


class Rig:
    """A tray, a light, a lens and a set of dice, all drawn from `number`.

    `tilt` is how a flat die's top leans in the middle of the picture, in degrees: -45j for a camera that
    looks down at 45 degrees and is held upright.
    """

    def __init__(
        self,
        reader: Reader,
        fonts: Fonts,
        number: int,
        kinds: Sequence[str],
        tilt: complex = 0,
        size: int = 0,
    ) -> None:
        self._reader, self._fonts, self._number, self._kinds = reader, fonts, number, kinds
        self._rng = rng = np.random.default_rng([SEED, 0, number])
        self._size, self._shadow = size or rng.uniform(64, 110), some_shadow(rng)
        self._up = tipped(leaning(tilt))[:, 2]
        self._side = int(self._size * (1.4 + 1.7 * np.sqrt(len(kinds))))
        self._floor = cv2.resize(table_top(rng, 128), (self._side,) * 2, interpolation=cv2.INTER_CUBIC)

    def throw(self, tip: float = 0, emblem: Face | None = None, shows: Face | None = None) -> Shot:
        """Each die is `tip` degrees from flat. `emblem` is the face that bears one."""
        rng, image, dice = self._rng, self._floor.copy(), []
        for kind, place in zip(
            self._kinds, _scatter(rng, len(self._kinds), self._side, self._size), strict=True
        ):
            faces = FACES_OF[SIDES[kind]]
            dice.append(face := shows or faces[rng.integers(len(faces))])
            symbol = (
                "emblem" if face == emblem else next(s for s in PRINTED[face] if s in STYLES[kind].symbols)
            )
            aside = (place - self._side * (0.5 + 0.5j)) / self._size / 20  # the lens is 20 dice away
            cocked = tipped(leaning(tip * np.exp(2j * np.pi * rng.random())))
            x, y, _ = tipped(aside) @ cocked @ self._up
            look = np.random.default_rng([SEED, 1, self._number, list(SIDES).index(kind)])
            spot = Spot(place.real, place.imag, self._size)
            lay(image, draw_die(kind, symbol, rng, self._fonts, look, complex(x, y)), spot, self._shadow)
            if rng.random() < 0.02:
                dazzle(rng, image, spot)
        image = photograph(np.random.default_rng([SEED, 2, self._number]), image, 1.1)
        name = f"{self._number} {self._kinds}"
        return Shot(self._reader.look(image), tuple(dice), tuple(dice), name, name)

    def throws(self, count: int) -> list[Shot]:
        return [self.throw() for _ in range(count)]

    def lessons(self, each: int) -> list[Shot]:
        return [self.throw(shows=face) for face in FACES_OF[SIDES[self._kinds[0]]] * each]


def pasted(reader: Reader, folder: Path, throws: Sequence[Sequence[int]]) -> Iterator[Shot]:
    """The burks dice, cut out of their photos, turned at random, and laid together in their own tray."""
    rng, cutouts = np.random.default_rng(SEED), dict[int, list[tuple[Face, Image, Spot]]]()
    for photo in photos_in(folder, "burks-polyhedral"):
        image = load_photo(photo.path)
        middle = Spot(image.shape[1] / 2, image.shape[0] / 2, 0)
        spot = min((die.middle for die in reader.look(image).dice), key=middle.distance, default=middle)
        if 0 < spot.distance(middle) < 100:
            cutouts.setdefault(photo.dice[0].sides, []).append((photo.dice[0], image, spot))
    size = np.median([spot.size for _, _, spot in cutouts[20]])
    empty = load_photo(folder / "burks-polyhedral/unlabelled/empty-tray.jpg")
    corner = complex(*empty.shape[1::-1]) / 2 - 2.7 * size * (1 + 1j)
    for sides in throws:
        image, dice = empty.copy(), []
        for kind, place in zip(sides, _scatter(rng, len(sides), 5.4 * size, size), strict=True):
            face, source, spot = cutouts[kind][rng.integers(len(cutouts[kind]))]
            move, to = cv2.getRotationMatrix2D(spot[:2], rng.uniform(0, 360), 1), corner + place
            move[:, 2] += (to.real - spot.x, to.imag - spot.y)
            disc = cv2.circle(
                np.zeros(image.shape[:2], np.float32), (int(to.real), int(to.imag)), int(0.72 * size), 1, -1
            )
            disc = cv2.blur(disc, (9, 9))
            image = cv2.blendLinear(cv2.warpAffine(source, move, image.shape[1::-1]), image, disc, 1 - disc)
            dice.append(face)
        yield Shot(reader.look(image), tuple(dice), tuple(dice))
