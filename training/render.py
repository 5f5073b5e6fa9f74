"""Draws one die by casting parallel rays at its planes."""

from collections.abc import Callable

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.polar import Floats, Image, Spot
from device.hardware.camera.solids import solid, tipped
from device.hardware.camera.vocabulary import CORNERS, FATE_MARKS, PIPS
from training import glyphs
from training.glyphs import HEIGHT, TILE, Fonts
from training.textures import Random, colour, grain, plastic

SIDE, TETRAHEDRON_SIDE = 88, 120  # a tetrahedron fills less of its square, and its faces are steep
UNSLANTED = ("pips", "bold pips", "fate", "d4")


class Style(Struct, frozen=True):
    solid: str
    shape: str
    symbols: tuple[str, ...]
    heights: tuple[float, float]  # of a numeral, in radii of the face


def _counting(last: int) -> tuple[str, ...]:
    return tuple(str(n) for n in range(1, last + 1))


STYLES = {
    "pips": Style("cube", "cube", PIPS, (0.8, 0.86)),
    "bold pips": Style("cube", "cube", PIPS, (0.8, 0.86)),
    "fate": Style("cube", "cube", FATE_MARKS, (0.8, 0.86)),
    "d4": Style("tetrahedron", "d4", CORNERS, (1.6, 1.8)),
    "bar": Style("bar", "d4", _counting(4), (0.9, 1.4)),
    "d6": Style("cube", "cube", _counting(6), (0.8, 1.5)),
    "d8": Style("d8", "d8", _counting(8), (1.1, 1.8)),
    "d10": Style("d10", "d10", ("0", *_counting(9)), (1.0, 1.7)),
    "percentile": Style("d10", "d10", tuple(f"{n}0" for n in range(10)), (0.8, 1.25)),
    "d12": Style("d12", "d12", _counting(12), (0.8, 1.3)),
    "d20": Style("d20", "d20", _counting(20), (0.9, 1.65)),
}


class Shown(Struct, frozen=True):
    """A face in view. A tetrahedron lists its corners instead, all at its middle."""

    symbol: str
    place: complex  # from the sprite's spot, in dice
    lean: complex
    upright: complex  # towards the top of the numeral
    spin: float  # of the face's own shape, in radians


class Sprite(Struct, frozen=True):
    pixels: Image  # BGRA
    spot: Spot  # among the faces that are squarest to the lens
    shape: str
    faces: list[Shown]  # the top one first


def _view(top: Floats, lean: complex, rng: Random) -> Floats:
    """The rotation that turns `top` to the lens, spins it and leans it. Rows: right, down, to the lens."""
    right = np.cross(top, rng.standard_normal(3))
    right /= np.linalg.norm(right)
    return np.asarray(tipped(lean) @ np.array([right, np.cross(right, top), top]))


def some_lean(rng: Random, kind: str) -> complex:
    steepest = 66 if kind == "d4" else 56
    degrees = rng.uniform(0, steepest if rng.random() < (0.85 if kind == "d4" else 0.6) else 18)
    return complex(np.sin(np.radians(degrees)) * np.exp(2j * np.pi * rng.random()))


def _print(kind: str, symbol: str, top: int, look: Random, fonts: Fonts) -> tuple[list[str], list[Floats]]:
    """A symbol and a tile for each face. They are shuffled, so that no maker's layout can be learned."""
    style = STYLES[kind]
    form = solid(style.solid)
    font, ones = fonts[look.integers(len(fonts))], look.random()
    flag = 0 if ones < 0.3 else int(np.interp(ones, (0.3, 0.5), (18, 46))) if ones < 0.5 else None
    gap, mark = int(look.choice((4, 10))), str(look.choice(("dot", "bar", "under"), p=(0.5, 0.42, 0.08)))
    if len(style.symbols) < 9 and look.random() < 0.5:
        mark = ""
    spread = int(look.integers(21, 30)) * 2
    pip_look = (spread, int(spread * look.uniform(0.26, 0.45)), bool(look.random() < 0.2))
    logo, fate_look = int(look.integers(900)), (int(look.integers(42, 68)), int(look.integers(6, 17)))

    def tile(text: str) -> Floats:
        if text == "emblem":
            return glyphs.emblem(logo, fonts)
        if kind == "fate":
            return glyphs.fate_mark(text, *fate_look)
        if kind == "bold pips":  # some makers also draw the two in from its corners
            return glyphs.pips(
                int(text[-1]), spread * 3 // 5 if text == "pips2" else spread, spread * 9 // 20, pip_look[2]
            )
        if text in PIPS:
            return glyphs.pips(int(text[-1]), *pip_look)
        return glyphs.numeral(font, text, flag, gap, mark if text in ("6", "9") else "")

    others = [str(text) for text in look.permutation([text for text in style.symbols if text != symbol])]
    texts = (others * 3)[: len(form.normals) - 1]
    texts.insert(top, symbol)
    if kind != "d4":
        return texts, [tile(text) for text in texts]
    at_edges, reach, faces = bool(look.random() < 0.45), look.uniform(0.9, 1.08), []
    size = look.uniform(0.36, 0.5) if at_edges else look.uniform(0.42, 0.58)
    for normal, up in zip(form.normals, form.ups, strict=True):
        ways = [cv2.Rodrigues(normal * third * 2 * np.pi / 3)[0] @ up for third in range(3)]
        corners = [texts[int((form.normals @ way).argmin())] for way in ways]
        faces.append(
            glyphs.three_corners(
                [tile(text[-1]) for text in corners], size, reach * (12.5 if at_edges else -23)
            )
        )
    return texts, faces


def _cutting(look: Random, kind: str) -> Callable[[Floats], Floats]:
    """A mould's numerals are no font's: they are a little bent, and paint can all but close a 6."""
    if kind in UNSLANTED or look.random() < 0.5:
        return np.asarray
    bends = [cv2.resize(look.normal(0, 0.9, (7, 7)), (TILE, TILE), None, 0, 0, cv2.INTER_CUBIC) for _ in "xy"]
    ys, xs = (np.mgrid[:TILE, :TILE] + bends).astype(np.float32)
    weight = look.uniform(0, 1.1)
    return lambda tile: cv2.remap(tile, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) + weight


def _ink_colour(look: Random, body: Floats) -> Floats:
    while True:
        usual = ((0.95, 0.95, 0.95), (0.05, 0.05, 0.05), (0.25, 0.65, 0.8), colour(look))
        ink = np.array(usual[look.choice(4, p=(0.45, 0.25, 0.12, 0.18))], np.float32)
        if np.linalg.norm(ink - body) > 0.45 and abs((ink - body).mean()) > look.uniform(0, 0.3):
            return ink


def _light(rng: Random, normals: Floats, albedo: Floats) -> Floats:
    lamps = rng.standard_normal((3, 3)) * rng.uniform(0.2, 1) + (0, 0, 1)
    lamps /= np.linalg.norm(lamps, axis=1, keepdims=True)
    facing = np.maximum(normals @ lamps.T.astype(np.float32), 1e-3)
    ambient = rng.uniform(0.2, 0.95)
    shade = ambient + (1 - ambient) * 1.2 * facing[..., 0]
    gloss = np.exp((facing - 1) * rng.uniform(15, 200)) @ (rng.random(3) ** 3 * 0.8).astype(np.float32)
    return np.asarray(albedo * shade[..., None] + gloss[..., None])


def draw_die(
    kind: str, symbol: str, rng: Random, fonts: Fonts, look: Random | None = None, lean: complex | None = None
) -> Sprite:
    """`look` decides what the die is made like, and `rng` how it lies and is lit."""
    style, look = STYLES[kind], look or rng
    form, side = solid(style.solid), TETRAHEDRON_SIDE if kind == "d4" else SIDE
    if lean is None:
        lean = some_lean(rng, kind)
    top = 1 if kind == "bar" else int(look.integers(len(form.normals)))
    view = _view(form.normals[top] * (-1 if kind == "d4" else 1), lean, rng)
    normals, middles, ups = (
        (rows @ view.T).astype(np.float32) for rows in (form.normals, form.middles, form.ups)
    )
    if kind == "d10" or kind == "percentile":
        middles -= ups * look.uniform(-0.06, 0.08)
    elif kind in ("d8", "d20"):
        middles += ups * form.room * look.uniform(-0.08, 0.16)
    rights = np.cross(normals, ups)
    if (kind == "percentile" and look.random() < 0.55) or (kind == "d12" and look.random() < 0.2):
        ups, rights = (-ups, -rights) if kind == "d12" else (-rights, ups)
        if kind == "percentile" and look.random() < 0.5:
            ups, rights = -ups, -rights

    # A sphere trims the corners, as tumbling does.
    ball = look.uniform({"cube": 0.76, "bar": 0.76, "tetrahedron": 0.84}.get(style.solid, 0.92), 1.0)
    pixel = 2 * ball / (side - 3)
    ys, xs = (np.mgrid[:side, :side].astype(np.float32) - (side - 1) / 2) * pixel
    depths = form.depths.astype(np.float32)[:, None, None]
    shown = np.flatnonzero(normals[:, 2] > 1e-3)
    flat = depths - normals[:, 0, None, None] * xs - normals[:, 1, None, None] * ys
    heights = flat[shown] / normals[shown, 2, None, None]
    which, plane = heights.argmin(axis=0), heights.min(axis=0)
    rim = ball**2 - xs**2 - ys**2
    dome = np.sqrt(np.maximum(rim, 0))
    zs = np.minimum(plane, dome)
    gaps = flat - normals[:, 2, None, None] * zs
    solid_here = (gaps.min(axis=0) > -1e-4) & (rim > 0) & (zs >= -dome)
    points = np.dstack([xs, ys, zs])
    near = np.exp(np.maximum(gaps, 0) * (-1 / look.uniform(0.004, 0.045)))
    surface = np.tensordot(near, normals, (0, 0))
    surface += points * np.exp((np.sqrt(xs**2 + ys**2 + zs**2) - ball).clip(max=0) * 60)[..., None]
    surface /= np.linalg.norm(surface, axis=2, keepdims=True) + 1e-6

    texts, tiles = _print(kind, symbol, top, look, fonts)
    scale = HEIGHT / (form.room * look.uniform(*style.heights))
    squeeze = 1.0 if kind in UNSLANTED else look.uniform(0.9, 1.3)
    face = shown[which]
    local = points - middles[face]
    across = (local * rights[face]).sum(axis=2)
    down = -(local * ups[face]).sum(axis=2)
    if kind not in UNSLANTED and look.random() < 0.12:
        across += down * look.uniform(0.05, 0.22)
    us = np.clip(across * scale * squeeze + TILE / 2, 1, TILE - 2) + which * TILE
    vs = np.clip(down * scale + TILE / 2, 1, TILE - 2)
    cutting = _cutting(look, kind)
    atlas = np.hstack([cutting(tiles[index]) for index in shown])
    depth = cv2.remap(atlas, us.astype(np.float32), vs.astype(np.float32), cv2.INTER_LINEAR)
    depth = (depth + look.uniform(-0.6, 0.9)) / (scale * pixel)
    ink = np.clip(depth + 0.5, 0, 1) * (plane < dome + 0.02)
    cut = cv2.GaussianBlur(np.clip(depth, -0.5, 3) * look.uniform(0, 0.12), (3, 3), 0)
    surface[..., :2] += np.dstack([cv2.Sobel(cut, -1, 1, 0), cv2.Sobel(cut, -1, 0, 1)])
    surface /= np.linalg.norm(surface, axis=2, keepdims=True) + 1e-6

    base = colour(look)
    paint = _ink_colour(look, base)
    body = plastic(rng, side, base)
    if look.random() < 0.22:  # a clear die: facets glow, and the far side's print shows through
        glow = rng.uniform(0.6, 1.4, len(normals))[face] + grain(rng, side, 9) * 0.15
        ghost = cv2.GaussianBlur(np.roll(ink[::-1], rng.integers(-14, 14, 2), (0, 1)), (0, 0), 1.1)
        body = body * glow[..., None]
        body = body + (paint - body) * ghost[..., None] * rng.uniform(0, 0.35)
    edges = np.clip(near.sum(axis=0) - 1, 0, 1)[..., None]
    if look.random() < 0.25:  # worn or painted edges
        body = body + (colour(look) - body) * edges * look.uniform(0.2, 0.9)
    ink = ink * np.clip(1 - np.abs(grain(rng, side, 14)) * look.random() ** 2 * 0.45, 0.2, 1)
    lit = _light(rng, surface, body + (paint - body) * ink[..., None])
    if rng.random() < 0.3:  # a lamp catches some edges
        lit += edges * np.clip(grain(rng, side, 5) - 0.3, 0, 1)[..., None] * rng.uniform(0.3, 1)
    if rng.random() < 0.3:  # the shadow of a wall or a neighbour
        lit *= 1 - np.clip(grain(rng, side, 2) * 2, 0, 1)[..., None] * rng.uniform(0.1, 0.5)
    alpha = cv2.GaussianBlur(solid_here.astype(np.float32), (3, 3), 0.6)
    pixels = (np.dstack([lit, alpha]).clip(0, 1) * 255).astype(np.uint8)
    listed = [top, *(n for n in range(len(normals)) if n != top)]
    if kind == "d4":
        spot = 0j
        faces = [Shown(texts[n], 0, -_flat(normals[n]), 0, 0) for n in listed if normals[n, 2] < -0.08]
    else:
        squareness = np.exp(12 * normals[:, 2])
        spot = _flat(squareness @ middles / squareness.sum())
        faces = []
        for n in (n for n in listed if normals[n, 2] > 0.5 or n == top):
            tip = _flat(tipped(_flat(normals[n])).T @ view @ form.ups[n])
            place = (_flat(middles[n]) - spot) / form.size
            faces.append(Shown(texts[n], place, _flat(normals[n]), _flat(ups[n]), float(np.angle(tip))))
    spot = spot / pixel + (side - 1) / 2 * (1 + 1j)
    return Sprite(pixels, Spot(spot.real, spot.imag, form.size / pixel), style.shape, faces)


def _flat(vector: Floats) -> complex:
    return complex(vector[0], vector[1])
