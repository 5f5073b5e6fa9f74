"""What is printed on faces, as distance fields: any weight of stroke, and its bevel, come from one tile."""

import os
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np

from device.errors import Problem
from device.hardware.camera.polar import Floats, Image

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame.font

TILE, HEIGHT = 96, 40  # a tile's side, and a numeral's height in it
FONT_FILES = """
    NimbusSans-Regular.otf NimbusSans-Bold.otf NimbusSansNarrow-Regular.otf NimbusSansNarrow-Bold.otf
    URWGothic-Book.otf URWGothic-Demi.otf URWBookman-Light.otf C059-Roman.otf NimbusRoman-Bold.otf
    P052-Bold.otf LiberationSans-Regular.ttf LiberationSans-Bold.ttf LiberationSerif-Regular.ttf
    DejaVuSans.ttf DejaVuSerif.ttf OpenSans-Semibold.ttf OpenSans-CondBold.ttf Roboto-Regular.ttf
    RobotoCondensed-Regular.ttf Lato-Medium.ttf Carlito-Regular.ttf Caladea-Bold.ttf Quicksand-Medium.ttf
    Comfortaa-Bold.ttf LeagueSpartan-Regular.otf LeagueSpartan-Medium.otf Cabin-Regular.otf Play-Regular.ttf
    Jura-Bold.otf Oxygen-Sans.ttf ComicNeue-Bold.otf GilliusADF-Regular.otf GilliusADFNo2-Regular.otf
    routed-gothic.ttf routed-gothic-narrow.ttf B612-Regular.otf
"""
SIGN_FONT, SIGNS = "DejaVuSans.ttf", "☠☢☣☤☥☘☀☂★☆☎☮☯☸☻♔♕♘♚♛♜♞♠♣♥♻⚒⚓⚔⚖⚙⚛⚜⚠⚡✈✠✪✯✵✹✿❀❄❖❦☃☄☪☫☬"
BUILT_IN_FONT = (None,)
Fonts = tuple[str | None, ...]


def training_fonts() -> Fonts:
    installed = {path.name: str(path) for path in Path("/usr/share/fonts").rglob("*.[ot]tf")}
    if missing := [name for name in FONT_FILES.split() if name not in installed]:
        raise Problem(f"Fonts are missing ({', '.join(missing)}): install those in training/fonts.txt.")
    return (*(installed[name] for name in FONT_FILES.split()), *BUILT_IN_FONT)


@cache
def _character(font: str | None, character: str) -> Image:
    pygame.font.init()
    surface = pygame.font.Font(font, 120).render(character, True, "white", "black")
    ink = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
    ink = ink.reshape(surface.get_height(), -1, 3)[..., 0].copy()
    x, y, width, height = cv2.boundingRect(ink)
    size = (max(2, round(width * 2 * HEIGHT / height)), 2 * HEIGHT)
    return cv2.resize(ink[y : y + height, x : x + width], size, interpolation=cv2.INTER_AREA)


def _field(ink: Image) -> Floats:
    """From ink at twice the tile's size: the depth inside the ink, in tile pixels."""
    inside = (ink > 127).astype(np.uint8)
    depth = cv2.distanceTransform(inside, cv2.DIST_L2, 3) - cv2.distanceTransform(1 - inside, cv2.DIST_L2, 3)
    return cv2.resize(depth / 2, (TILE, TILE), interpolation=cv2.INTER_AREA)


def _one(stroke: int, flag: int) -> Image:
    """A stem, and a flag that reaches that far to its left. Moulds give it a longer one than fonts do."""
    ink = np.zeros((2 * HEIGHT, flag + stroke), np.uint8)
    ink[:, flag:] = 255
    if flag:
        cv2.line(ink, (flag + stroke // 2, stroke // 3), (stroke // 2, flag * 6 // 5), (255,), max(2, stroke))
    return ink


@lru_cache(maxsize=20000)
def numeral(font: str | None, text: str, flag: int | None, gap: int, mark: str) -> Floats:
    """`flag` is that of a 1, if it is not the font's.

    `mark` tells 6 from 9: "dot", "bar", "under" (a dot below) or nothing.
    """
    stroke = int((_character(font, "0")[HEIGHT] > 127).sum()) // 2
    parts = []
    for character in text:
        parts.append(
            _one(stroke, flag) if character == "1" and flag is not None else _character(font, character)
        )
        parts.append(np.zeros((2 * HEIGHT, gap + 6 * (flag == 0 and "1" in text)), np.uint8))
    word = np.hstack(parts[:-1])[:, : 2 * TILE - 8]
    ink = np.zeros((2 * TILE, 2 * TILE), np.uint8)
    left, foot = TILE - word.shape[1] // 2, TILE + HEIGHT - (9 if mark in ("bar", "under") else 0)
    right, dot = left + word.shape[1], max(6, stroke * 2 // 3)
    ink[foot - 2 * HEIGHT : foot, left:right] = word
    if mark == "bar":
        ink[foot + 9 : foot + 9 + max(7, stroke * 3 // 4), left + 2 : right - 2] = 255
    elif mark:
        centre = (right + dot + gap // 2, foot - dot) if mark == "dot" else (TILE, foot + dot + 8)
        cv2.circle(ink, centre, dot, (255,), -1)
    return _field(ink)


@cache
def pips(count: int, spread: int, radius: int, narrow: bool) -> Floats:
    pairs = [(1, 1), (1, -1), (1, 0)][: count // 2]
    points = [(0, 0)] * (count % 2) + [(side * x, side * y) for x, y in pairs for side in (1, -1)]
    ink = np.zeros((2 * TILE, 2 * TILE), np.uint8)
    across = spread * (0.85 if narrow and count == 6 else 1)
    for x, y in points:
        size = radius * 3 // 2 if narrow and count == 1 else radius
        cv2.circle(ink, (round(TILE + x * across), TILE + y * spread), size, (255,), -1)
    return _field(ink)


@cache
def fate_mark(mark: str, reach: int, stroke: int) -> Floats:
    ink = np.zeros((2 * TILE, 2 * TILE), np.uint8)
    if mark == "blank":
        return np.full((TILE, TILE), -20, np.float32)
    for tall, wide in ((stroke, reach), (reach, stroke))[: 1 + (mark == "plus")]:
        ink[TILE - tall : TILE + tall, TILE - wide : TILE + wide] = 255
    return _field(ink)


def _sign(rng: np.random.Generator, font: str | None) -> Image:
    """A dingbat or a maker's name, sometimes in a ring or cut out of a disc."""
    ink = np.zeros((2 * TILE, 2 * TILE), np.uint8)
    wide = tall = int(rng.integers(90, 150))
    text = str(rng.choice(list(SIGNS)))
    if rng.random() < 0.2:
        text, tall = "".join(rng.choice(list("ACDEFGHKMNRSTVWXY"), rng.integers(2, 6))), tall // 2
    sign = cv2.resize(_character(font, text), (wide, tall), interpolation=cv2.INTER_AREA)
    ink[TILE - tall // 2 :, TILE - wide // 2 :][:tall, :wide] = sign
    if rng.random() < 0.3:
        ink ^= cv2.circle(
            np.zeros_like(ink), (TILE, TILE), wide * 5 // 9, (255,), int(rng.choice((-1, 6, 10)))
        )
    return ink


@cache
def emblem(seed: int, fonts: Fonts) -> Floats:
    """A maker's logo or a skull, in place of a number."""
    rng = np.random.default_rng(seed)
    if (font := next((font for font in fonts if font and font.endswith(SIGN_FONT)), None)) and seed % 3:
        return _field(_sign(rng, font))
    ink = np.zeros((2 * TILE, 2 * TILE), np.uint8)
    for _ in range(rng.integers(3, 7)):
        points = rng.integers(TILE - 50, TILE + 50, (rng.integers(3, 6), 2)).astype(np.int32)
        cv2.polylines(ink, [points], True, (255,), int(rng.integers(3, 12)))
        cv2.circle(ink, points[0].tolist(), int(rng.integers(5, 22)), (int(rng.integers(2)) * 255,), -1)
    return _field(np.maximum(ink, ink[:, ::-1]) if seed % 2 else ink)


def three_corners(tiles: list[Floats], size: float, reach: float) -> Floats:
    """A tetrahedron's face: a numeral by each corner or, if `reach` is positive, by the far edge."""
    placed = []
    for third, tile in enumerate(tiles):
        move = cv2.getRotationMatrix2D((TILE / 2, TILE / 2), 120 * third, size)
        move[:, 2] += move[:, :2] @ (0, reach / size)
        placed.append(cv2.warpAffine(tile, move, (TILE, TILE), borderValue=(-20,)) * size)
    return np.maximum.reduce(placed)
