"""Lays rendered dice on a table top, and spoils the picture as cheap cameras do."""

import cv2
import numpy as np

from device.hardware.camera.polar import Image, Spot
from training.render import Sprite
from training.textures import Random, colour, write


def lay(
    image: Image, sprite: Sprite, spot: Spot, shadow: tuple[float, float, float], turn: float = 0
) -> None:
    """Draws the die in place. `shadow` is its offset across and down, in dice, and its darkness."""
    pixels, scale = sprite.pixels, spot.size / sprite.spot.size
    reach = int(len(pixels) * scale * 0.85) + 2
    left, top = max(0, int(spot.x) - reach), max(0, int(spot.y) - reach)
    patch = image[top : max(0, int(spot.y) + reach), left : max(0, int(spot.x) + reach)]
    if not patch.size:
        return
    if scale < 0.75:
        pixels = cv2.GaussianBlur(pixels, (0, 0), 0.38 / scale)
    move = cv2.getRotationMatrix2D(sprite.spot[:2], -np.degrees(turn), scale)
    move[:, 2] += (spot.x - left - sprite.spot.x, spot.y - top - sprite.spot.y)
    size = patch.shape[1::-1]
    die = cv2.warpAffine(pixels, move, size)
    alpha = die[..., 3].astype(np.float32) / 255
    soft = int(spot.size * 0.08) * 2 + 1
    shift = np.array([[1, 0, shadow[0] * spot.size], [0, 1, shadow[1] * spot.size]])
    lit = 1 - cv2.blur(cv2.warpAffine(alpha, shift, size), (soft, soft)) * shadow[2]
    floor = cv2.multiply(patch, cv2.merge([lit] * 3), dtype=cv2.CV_8U)
    patch[:] = cv2.blendLinear(cv2.cvtColor(die, cv2.COLOR_BGRA2BGR), floor, alpha, 1 - alpha)


def some_shadow(rng: Random) -> tuple[float, float, float]:
    return rng.uniform(-0.15, 0.15), rng.uniform(-0.15, 0.15), rng.uniform(0, 0.65)


def beside(rng: Random, spot: Spot, nearest: float, farthest: float) -> Spot:
    way, reach = rng.uniform(0, 2 * np.pi), spot.size * rng.uniform(nearest, farthest)
    size = spot.size * rng.uniform(0.85, 1.15)
    return Spot(spot.x + reach * np.cos(way), spot.y + reach * np.sin(way), size)


def blot(rng: Random, image: Image, spot: Spot) -> None:
    """A screw, a counter or a crumb: a pip with no die round it."""
    radius = max(1, int(spot.size * rng.uniform(0.06, 0.55)))
    cv2.circle(image, (int(spot.x), int(spot.y)), radius, (colour(rng) * 255).tolist(), -1, cv2.LINE_AA)


def glint(rng: Random, image: Image, spot: Spot) -> None:
    """The thin, wavy reflection of a strip light on polished plastic, which can pass for a stroke."""
    shine = np.zeros(image.shape[:2], np.uint8)
    for _ in range(rng.integers(1, 4)):
        ways = rng.uniform(0, 7) + np.cumsum(rng.normal(rng.normal(0, 0.3), 0.4, rng.integers(2, 10)))
        path = np.cumsum(np.column_stack([np.cos(ways), np.sin(ways)]), axis=0) * 0.06
        points = (path - path.mean(axis=0) + rng.normal(0, 0.17, 2)) * spot.size + spot[:2]
        cv2.polylines(shine, [points.astype(np.int32)], False, (int(rng.integers(90, 256)),), 1, cv2.LINE_AA)
    share = cv2.GaussianBlur(shine.astype(np.float32) / 255, (3, 3), 0.6)
    image[:] = cv2.blendLinear(np.full_like(image, 255), image, share, 1 - share)


def crop_closely(rng: Random, image: Image, spot: Spot) -> None:
    """Close crops come captioned, or with bands blanked out, above and below the top face."""
    ink = [int(rng.choice((0, 128, 255, rng.integers(256))))] * 3
    captioned = rng.random() < 0.55
    for way in (-1, 1):
        edge = spot.y + way * spot.size * rng.uniform(0.19, 0.42)
        if not captioned:
            image[slice(None, max(0, int(edge))) if way < 0 else slice(max(0, int(edge)), None)] = ink
            continue
        height = spot.size * rng.uniform(0.07, 0.1)
        for line in range(2):
            foot = edge + way * line * height * 1.5 + height * (way > 0)
            write(rng, image, (int(spot.x - spot.size * rng.uniform(0.3, 0.6)), int(foot)), height, [255] * 3)


def dazzle(rng: Random, image: Image, spot: Spot) -> None:
    """Glare that may hide a pip or half a numeral: the network must learn to doubt such a face."""
    glare = np.zeros(image.shape[:2], np.float32)
    centre = (rng.normal(0, 0.14, 2) * spot.size + spot[:2]).astype(int).tolist()
    axes = (rng.uniform(0.05, 0.2, 2) * spot.size).astype(int).tolist()
    cv2.ellipse(glare, centre, axes, rng.uniform(0, 180), 0, 360, (rng.uniform(0.6, 1),), -1)
    glare = cv2.GaussianBlur(glare, (0, 0), rng.uniform(1, 3))
    image[:] = cv2.blendLinear(np.full_like(image, 255), image, glare, 1 - glare)


def photograph(rng: Random, image: Image, blur: float) -> Image:
    """Another lens, white balance, exposure, sensor and compression."""
    if rng.random() < 0.7:
        image = cv2.GaussianBlur(image, (0, 0), 0.3 + blur * rng.random() ** 2)
    if rng.random() < 0.2:
        image = cv2.addWeighted(image, 2, cv2.GaussianBlur(image, (0, 0), 1.2), -1, 0)
    saturation = 0 if rng.random() < 0.08 else rng.uniform(0.5, 1.4)
    mix = (saturation * np.eye(3) + (1 - saturation) / 3)[:, rng.permutation(3)]
    haze = rng.uniform(-0.12, 0.3) * rng.random()
    gain = np.exp(rng.normal(0, 0.25) + rng.normal(0, 0.06, (3, 1)) * (saturation > 0)) * (1 - haze)
    image = cv2.transform(image, np.hstack([mix * gain, np.full((3, 1), haze * 200)]))
    if rng.random() < 0.5:
        strength = int(rng.integers(2, 14))
        noise = rng.integers(0, strength, image.shape, np.uint8)
        image = cv2.addWeighted(image, 1, noise, 1, -strength / 2)
    if rng.random() < 0.5:
        packed = cv2.imencode(".jpg", image, (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))))[1]
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return image
