"""What the face network learns from."""

from collections.abc import Sequence

import cv2
import numpy as np

from device.hardware.camera.faces import WIDER
from device.hardware.camera.polar import (
    CHIP,
    CHIP_SPOT,
    OUTSIDE,
    Floats,
    Image,
    Spot,
    cut_chip,
    foreshortening,
    unroll,
)
from device.hardware.camera.solids import FOLDS, SYMMETRY
from device.hardware.camera.vocabulary import CORNERS, SHAPES, SYMBOLS
from training.photos import Frame, Placed
from training.render import Sprite
from training.scene import beside, blot, crop_closely, dazzle, glint, lay, photograph, some_shadow
from training.studio import Studio
from training.textures import Random, write

UNKNOWN, NOWHERE = np.nan, complex(np.nan, np.nan)
Sample = tuple[Floats, list[float]]
REAL_PIPS, REAL_NUMERALS = 0.09, 0.08  # the shares of dice that come from photos
WIDE_CUBES = 0.4  # the reader takes a cube's lean from a wider look


def target(
    shape: str,
    symbol: str | None,
    upright: float = UNKNOWN,
    offset: complex = NOWHERE,
    zoom: float = UNKNOWN,
    slant: float = UNKNOWN,
    lean: complex = NOWHERE,
    spin: float = UNKNOWN,
    corners: Sequence[float] = (UNKNOWN,) * 4,
) -> list[float]:
    """What FaceNet.loss reads. `corners` has the direction of each of a tetrahedron's."""
    spins = [np.exp(1j * fold * spin) if fold == SYMMETRY.get(shape) else NOWHERE for fold in FOLDS]
    pairs = [part for pair in (offset, lean, *spins) for part in (pair.real, pair.imag)]
    return [
        SHAPES.index(shape),
        SYMBOLS.index(symbol) if symbol else -1,
        upright,
        *corners,
        zoom,
        slant,
        *pairs,
    ]


def near_miss(studio: Studio, rng: Random) -> Image:
    """Dice, but not one whole die in the middle: a single pip or numeral, a gap, a huddle."""
    chip, shadow = studio.floor(rng, CHIP), some_shadow(rng)
    count, sizes, reach = (
        (1, (2.4, 4.5), (0, 0.4)),
        (rng.integers(1, 4), (1, 1), (0.62, 1)),
        (rng.integers(1, 6), (0.2, 0.38), (0, 1.5)),
    )[rng.integers(3)]
    for _ in range(count):
        spot = CHIP_SPOT._replace(size=CHIP_SPOT.size * rng.uniform(*sizes))
        lay(chip, studio.sprite(rng), beside(rng, spot, *reach), shadow)
    return chip


def clutter(studio: Studio, rng: Random) -> Image:
    """Anything else that the finder may take for a die."""
    sort = rng.integers(14)
    chip = studio.floor(rng, CHIP, real=0.5, decoy=CHIP_SPOT.size * (sort > 4))
    if sort == 0:
        blot(rng, chip, beside(rng, CHIP_SPOT, 0, 0.1))
    elif sort == 1:
        for foot in range(int(rng.integers(20, 60)), CHIP, int(rng.integers(18, 60))):
            at = (int(rng.integers(-40, 40)), foot)
            write(rng, chip, at, rng.uniform(8, 26), [int(rng.choice((0, 255)))] * 3)
    if rng.random() < 0.2:  # by the frame's edge
        chip[:, : rng.integers(45)] = OUTSIDE
        chip[: max(0, rng.integers(-45, 45))] = OUTSIDE
    return chip


def no_die_sample(rng: Random, chip: Image) -> Sample:
    x, y, size = CHIP_SPOT + rng.normal(0, (1.5, 1.5, 4))
    rings = unroll(photograph(rng, chip, 1.5), Spot(x, y, size), rng.uniform(0, 2 * np.pi))
    return rings, target("none", "none")


def _miss(rng: Random, rough: bool) -> tuple[complex, float]:
    """How far off a look is, in dice and in log size. A rough one is the finder's."""
    miss = complex(*rng.normal(0, rng.choice((0.06, 0.06, 0.12)) if rough else 0.02, 2))
    return miss, rng.normal(0.03, 0.16) if rough else rng.normal(0, 0.07)


def _real_pips(frame: Frame, rng: Random) -> Sample:
    (x, y, size), face = frame.dice[rng.integers(len(frame.dice))]
    miss, zoom = _miss(rng, rng.random() < 0.4)
    chip = cut_chip(
        frame.image, Spot(x + miss.real * size * 0.6, y + miss.imag * size * 0.6, size * np.exp(zoom))
    )
    if rng.random() < 0.25:
        glint(rng, chip, CHIP_SPOT)
    chip = photograph(rng, cv2.flip(chip, int(rng.integers(-1, 2))), 1.0)
    return unroll(chip, CHIP_SPOT, rng.uniform(0, 2 * np.pi)), target("cube", f"pips{face}")


def _real_numeral(face: Placed, rng: Random) -> Sample:
    rough = rng.random() < 0.25
    (miss, zoom), turn = _miss(rng, rough), rng.uniform(0, 2 * np.pi)
    spot = face.spot.moved(miss * (0.4 if rough else 1))
    chip = cut_chip(face.image, spot._replace(size=spot.size * np.exp(zoom)))
    if rng.random() < 0.12:
        glint(rng, chip, CHIP_SPOT)
    tetrahedron = face.symbol in CORNERS
    lean = 0j if tetrahedron else face.lean + complex(*rng.normal(0, 0.07, 2))
    rings = unroll(photograph(rng, chip, 1.0), CHIP_SPOT, turn, lean)
    up = -np.pi / 2 - turn if tetrahedron else UNKNOWN  # these cameras were all held upright
    corners = [up if corner == face.symbol else UNKNOWN for corner in CORNERS]
    return rings, target(face.shape, face.symbol, up, corners=corners)


def _staged(studio: Studio, rng: Random, sprite: Sprite, spot: Spot, spin: float) -> Image:
    chip, shadow = studio.floor(rng, CHIP), some_shadow(rng)
    for _ in range(rng.choice((0, 0, 0, 0, 1, 2))):
        neighbour = sprite if rng.random() < 0.5 else studio.sprite(rng)  # edges merge within a set
        lay(chip, neighbour, beside(rng, spot, 0.85, 1.2), shadow, rng.uniform(0, 2 * np.pi))
    lay(chip, sprite, spot, shadow, spin)
    face = CHIP_SPOT._replace(size=spot.size)
    if rng.random() < 0.12:
        glint(rng, chip, face)
    if rng.random() < 0.04:
        dazzle(rng, chip, face)
    if rng.random() < 0.13 and sprite.shape != "d4":
        crop_closely(rng, chip, face)
    if rng.random() < 0.12:
        for edge in (chip, chip[::-1], chip.swapaxes(0, 1), chip.swapaxes(0, 1)[::-1]):
            edge[: max(0, int(CHIP / 2 - spot.size * rng.uniform(0.42, 0.7)))] = OUTSIDE
    return photograph(rng, chip, 1.0)


def die_sample(studio: Studio, rng: Random) -> Sample:
    """A die unrolled near one of its faces, and the truth about the face that is nearest."""
    if frame := studio.frame(rng, REAL_PIPS):
        return _real_pips(frame, rng)
    if placed := studio.placed(rng, REAL_NUMERALS):
        return _real_numeral(placed, rng)
    sprite, rough = studio.sprite(rng), rng.random() < 0.35
    tetrahedron = sprite.faces[0].symbol in CORNERS
    (miss, zoom), (spin, turn) = _miss(rng, rough), rng.uniform(0, 2 * np.pi, 2)
    wide = sprite.shape == "cube" and not rough and rng.random() < WIDE_CUBES
    zoom += np.log(WIDER) * wide
    face = sprite.faces[0 if rng.random() < 0.75 else rng.integers(len(sprite.faces))]
    aim = miss + (0 if rough and rng.random() < 0.7 else face.place)
    face, *others = sorted(sprite.faces, key=lambda face: abs(face.place - aim))
    between = not tetrahedron and any(abs(o.place - aim) < abs(face.place - aim) + 0.04 for o in others)
    size, spun, back = CHIP_SPOT.size * np.exp(-zoom), np.exp(1j * spin), np.exp(-1j * turn)
    at = complex(*CHIP_SPOT[:2]) - aim * spun * size
    chip = _staged(studio, rng, sprite, Spot(at.real, at.imag, size), spin)
    flatten = not (rough or wide or tetrahedron) and rng.random() < 0.75
    assumed = face.lean * spun + complex(*rng.normal(0, 0.07, 2)) if flatten else 0j

    def seen(arrow: complex) -> complex:
        arrow *= spun
        return complex(complex(*np.linalg.solve(foreshortening(assumed), (arrow.real, arrow.imag))) * back)

    rings, offset = unroll(chip, CHIP_SPOT, turn, assumed), seen(face.place - aim) * size / CHIP_SPOT.size
    if tetrahedron:
        ways = {one.symbol: float(np.angle(seen(one.lean))) for one in sprite.faces if abs(one.lean) > 0.15}
        corners = [ways.get(corner, UNKNOWN) for corner in CORNERS]
        upright = ways.get(face.symbol, UNKNOWN)
        return rings, target("d4", face.symbol, upright, offset, -zoom, abs(face.lean), corners=corners)
    if between:
        return rings, target(sprite.shape, None, offset=offset, zoom=-zoom)
    upright = float(np.angle(seen(face.upright))) if face.symbol.isdigit() else UNKNOWN
    lean, spin = face.lean * spun * back, face.spin + spin - turn
    return rings, target(sprite.shape, face.symbol, upright, offset, -zoom, UNKNOWN, lean, spin)
