"""Colours, grain and table tops."""

import colorsys

import cv2
import numpy as np

from device.hardware.camera.polar import Floats, Image

Random = np.random.Generator


def colour(rng: Random) -> Floats:
    saturation = rng.uniform(0, 0.15) if rng.random() < 0.3 else rng.uniform(0.3, 1)
    value = rng.uniform(0.03, 0.25) if rng.random() < 0.2 else rng.uniform(0.3, 1)
    return np.array(colorsys.hsv_to_rgb(rng.random(), saturation, value), np.float32)


def grain(rng: Random, side: int, across: int, down: int | None = None) -> Floats:
    """Smooth noise with that many bumps each way."""
    coarse = rng.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def plastic(rng: Random, side: int, base: Floats) -> Floats:
    """Plain, swirled, speckled or glittering."""
    body = np.broadcast_to(base, (side, side, 3))
    for _ in range(rng.choice(3, p=(0.45, 0.35, 0.2))):
        speckled = rng.random() < 0.45
        noise = grain(rng, side, int(rng.integers(16, 56) if speckled else rng.integers(2, 8)))
        if not speckled and rng.random() < 0.4:
            noise = np.sin(noise * rng.uniform(1, 5))
        share = np.clip((noise - rng.uniform(-0.2, 1)) * rng.uniform(0.5, 4), 0, 1) * rng.uniform(0.2, 0.9)
        other = colour(rng) if rng.random() < 0.6 else np.clip(base * rng.uniform(0.3, 1.8), 0, 1)
        body = body + (other - body) * share[..., None]
    return body


def write(rng: Random, image: Image, at: tuple[int, int], height: float, ink: list[int]) -> None:
    letters = list("abcdefghmnrstuDGJPS:._ 012345678901234567890")
    text = "".join(rng.choice(letters, rng.integers(6, 16)))
    cv2.putText(image, text, at, cv2.FONT_HERSHEY_SIMPLEX, height / 24, ink, 1 + (height > 14), cv2.LINE_AA)


def _keys(rng: Random, image: Image, at: tuple[int, int], ink: list[int]) -> None:
    """A keypad, which looks much like a row of dice."""
    key, print_ink = int(rng.integers(14, 50)), [255 - part for part in ink]
    for row, column in np.ndindex(3, 4):
        x, y = at[0] + (column - 2) * key * 6 // 5, at[1] + (row - 1) * key * 6 // 5
        cv2.rectangle(image, (x, y), (x + key, y + key), ink, -1)
        label = str(rng.choice([*"ACEFHKMNRWXY#*+<?%", "fn", "alt", "ctrl", "esc"]))
        cv2.putText(image, label, (x + key // 3, y + key * 2 // 3), 0, key / 70, print_ink, 1, cv2.LINE_AA)


def _surface(rng: Random, side: int, base: Floats) -> Image:
    """Felt, wood or card."""
    top = base * (1 + grain(rng, side, 3) * rng.uniform(0, 0.2))[..., None]
    for _ in range(rng.integers(3)):
        bumps = rng.integers(4, side // 2, 2) if rng.random() < 0.6 else (3, rng.integers(10, side // 2))
        tint = (0.5 + colour(rng)) * rng.uniform(2, 22 if rng.random() < 0.8 else 45)
        top = top + grain(rng, side, int(bumps[0]), int(bumps[1]))[..., None] * tint
    return np.clip(top, 0, 255).astype(np.uint8)


def table_top(rng: Random, side: int) -> Image:
    """With mats, walls, cups, cables, labels, screws and print on it."""
    base = colour(rng) * 255
    image = _surface(rng, side, base)
    for _ in range(rng.choice((0, 0, 1, 3))):
        mat = np.zeros((side, side), np.uint8)
        for _ in range(rng.integers(1, 4)):
            box = (
                rng.uniform(0, side, 2).tolist(),
                np.exp(rng.uniform(2.5, 5.3, 2)).tolist(),
                rng.uniform(0, 90),
            )
            cv2.fillConvexPoly(mat, cv2.boxPoints(box).astype(np.int32), (1,))
        cv2.copyTo(_surface(rng, side, colour(rng) * 255), mat, image)
    for _ in range(rng.choice((0, 1, 3, 6, 12))):
        ink = (colour(rng) * 255 if rng.random() < 0.6 else base * rng.uniform(0.4, 1.4)).astype(int).tolist()
        a, b = (tuple(point) for point in rng.integers(0, side, (2, 2)).tolist())
        match rng.integers(8):
            case 0:
                cv2.line(image, a, b, ink, int(rng.integers(1, 24)), cv2.LINE_AA)
            case 1:
                cv2.rectangle(image, a, b, ink, int(rng.choice((-1, 2, 5, 12))), cv2.LINE_AA)
            case 2:
                cv2.circle(image, a, int(rng.integers(2, 26)), ink, -1, cv2.LINE_AA)
            case 3:
                for radius in rng.integers(25, 70) + rng.integers(0, 25, 3):
                    cv2.circle(image, a, int(radius), ink, int(rng.integers(1, 6)), cv2.LINE_AA)
            case 4:
                if rng.random() < 0.5:
                    corner = (a[0] + int(rng.integers(30, 110)), a[1] - int(rng.integers(15, 45)))
                    cv2.rectangle(image, (a[0] - 5, a[1] + 8), corner, [255 - part for part in ink], -1)
                write(rng, image, a, rng.uniform(6, 30), ink)
            case 5:
                _keys(rng, image, a, ink)
            case 6:
                for speck in rng.integers(0, side, (rng.integers(2, 30), 2)).tolist():
                    cv2.circle(image, speck, int(rng.integers(1, 4)), ink, -1, cv2.LINE_AA)
            case _:
                corners = np.array(a) + rng.integers(-40, 40, (4, 2))
                cv2.fillConvexPoly(image, cv2.convexHull(corners.astype(np.int32)), ink, cv2.LINE_AA)
    return cv2.GaussianBlur(image, (0, 0), rng.uniform(0.4, 1.6))
