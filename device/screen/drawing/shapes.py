"""Small pictures: the icons, the dice and the gauges. Drawn large and shrunk, for smooth edges."""

from math import cos, sin, tau

import pygame

from device.screen.drawing.typeface import Colour

Points = list[tuple[float, float]]  # within the unit square


def _ring(corners: int, radius: float = 0.5, middle: float = 0.5, dent: float = 1) -> Points:
    reach = [radius * (dent if corner % 2 else 1) for corner in range(corners)]
    return [
        (0.5 + r * sin(tau * i / corners), middle - r * cos(tau * i / corners)) for i, r in enumerate(reach)
    ]


def _stroke(x1: float, y1: float, x2: float, y2: float, half: float = 0.08) -> Points:
    side = pygame.Vector2(y1 - y2, x2 - x1).normalize() * half
    return [
        (x + side.x * s, y + side.y * s) for x, y, s in ((x1, y1, 1), (x2, y2, 1), (x2, y2, -1), (x1, y1, -1))
    ]


def _square(inset: float, bevel: float = 0) -> Points:
    low, high = inset + bevel, 1 - inset - bevel
    corners = ((low, low), (high, low), (high, high), (low, high))
    return [
        (x - bevel * cos(tau * (turn + step / 5) / 4), y - bevel * sin(tau * (turn + step / 5) / 4))
        for turn, (x, y) in enumerate(corners)
        for step in range(6)
    ]


def _emblem() -> list[Points]:
    """A d20's edges."""
    outer, inner = _ring(6, 0.49), _ring(3, 0.3)
    edges = [(outer[i - 1], outer[i]) for i in range(6)] + [(inner[i - 1], inner[i]) for i in range(3)]
    edges += [(inner[i], outer[(2 * i + turn) % 6]) for i in range(3) for turn in (-1, 0, 1)]
    return [_stroke(*start, *end, 0.008) for start, end in edges]


_TICK = [_stroke(0.2, 0.48, 0.45, 0.73), _stroke(0.36, 0.74, 0.82, 0.26)]

# Each icon is layers of polygons: the first is painted, the second cut out of it, the third painted again.
ICONS: dict[str, list[list[Points]]] = {
    "good": [[_ring(10, 0.56, 0.55, 0.5)]],
    "neutral": [[_ring(32, 0.42)], [_ring(32, 0.22)]],
    "warn": [[[(0.5, 0.04), (1, 0.92), (0, 0.92)]]],
    "bad": [[_ring(4, 0.52)]],
    "up": [[[(0.5, 0.15), (1, 0.82), (0, 0.82)]]],
    "down": [[[(0.5, 0.85), (1, 0.18), (0, 0.18)]]],
    "ok": [[_ring(32, 0.45)]],
    "back": [[[(0.12, 0.5), (0.85, 0.02), (0.85, 0.98)]]],
    "turn": [[[(0.95, 0.5), (0.1, 0), (0.1, 1)]]],
    "next": [[[(0.95, 0.5), (0.1, 0), (0.1, 1)]], [[(0.64, 0.5), (0.26, 0.28), (0.26, 0.72)]]],
    "changed": [
        [_stroke(0.5, 0.04, 0.5, 0.96), _stroke(0.1, 0.27, 0.9, 0.73), _stroke(0.1, 0.73, 0.9, 0.27)]
    ],
    "go": [[_stroke(0.35, 0.14, 0.73, 0.55), _stroke(0.35, 0.86, 0.73, 0.45)]],
    "ticked": [[_square(0, 0.2)], _TICK],
    "unticked": [[_square(0, 0.2)], [_square(0.12, 0.1)]],
    "refused": [[_ring(32)], [_ring(32, 0.36)], [_stroke(0.2, 0.8, 0.8, 0.2, 0.07)]],
    "emblem": [_emblem()],
    "foe": [
        [
            _stroke(0.05, 0.95, 0.95, 0.05, 0.07),
            _stroke(0.95, 0.95, 0.05, 0.05, 0.07),
            _stroke(0.08, 0.56, 0.44, 0.92, 0.06),
            _stroke(0.92, 0.56, 0.56, 0.92, 0.06),
        ]
    ],
}

# A die's outline, and the face that is turned up.
_D10: Points = [(0.5, 0), (0.99, 0.42), (0.99, 0.62), (0.5, 1), (0.01, 0.62), (0.01, 0.42)]
DICE: dict[int, tuple[Points, Points]] = {
    4: ([(0.5, 0.02), (1, 0.92), (0, 0.92)], [(0.5, 0.16), (0.88, 0.85), (0.12, 0.85)]),
    6: (_square(0.06, 0.16), _square(0.14, 0.11)),
    8: (_ring(4), [(0.5, 0), (0.86, 0.64), (0.14, 0.64)]),
    10: (_D10, [(0.5, 0), (0.84, 0.62), (0.5, 0.84), (0.16, 0.62)]),
    12: (_ring(10), _ring(5, 0.38)),
    20: (_ring(6), [(0.5, 0.1), (0.86, 0.72), (0.14, 0.72)]),
}
ROUND_DIE = (_ring(40), _ring(40, 0.42))
SUM_PLATE: tuple[Points, Points] = (
    [(0.12, 0.16), (0.88, 0.16), (1, 0.5), (0.88, 0.84), (0.12, 0.84), (0, 0.5)],
    [(0.16, 0.22), (0.84, 0.22), (0.94, 0.5), (0.84, 0.78), (0.16, 0.78), (0.06, 0.5)],
)


class _Sketch:
    def __init__(self, size: int, edge: Colour) -> None:
        self.size = size
        self.span = size * (4 if size < 100 else 2)
        self.surface = pygame.Surface((self.span, self.span), pygame.SRCALPHA)
        self.surface.fill((*edge, 0))  # shrinking mixes in the colour of clear pixels

    def paint(self, points: Points, colour: tuple[int, ...], shrink: float = 1) -> None:
        reach = self.span - 1
        spots = [((0.5 + (x - 0.5) * shrink) * reach, (0.5 + (y - 0.5) * shrink) * reach) for x, y in points]
        pygame.draw.polygon(self.surface, colour, spots)

    def shrunk(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, (self.size, self.size))


def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    sketch = _Sketch(size, colour)
    for depth, layer in enumerate(ICONS[name]):
        for points in layer:
            sketch.paint(points, (*colour, 0) if depth % 2 else colour)
    return sketch.shrunk()


def disc(size: int, colour: Colour) -> pygame.Surface:
    sketch = _Sketch(size, colour)
    pygame.draw.ellipse(sketch.surface, colour, sketch.surface.get_rect())
    return sketch.shrunk()


def wheel(size: int, filled: int, segments: int, colour: Colour, empty: Colour) -> pygame.Surface:
    """Filled clockwise from the top."""
    sketch = _Sketch(size, empty)
    rim = _ring(8 * max(segments, 1))
    for segment in range(segments):
        wedge = [(0.5, 0.5), *(rim[(8 * segment + step) % len(rim)] for step in range(9))]
        sketch.paint(wedge, colour if segment < filled else empty)
    for segment in range(segments if segments > 1 else 0):
        sketch.paint(_stroke(0.5, 0.5, *rim[8 * segment], max(0.02, 0.5 / size)), (*empty, 0))
    return sketch.shrunk()


def die(sides: int, size: int, edge: Colour, body: Colour, top: Colour) -> pygame.Surface:
    outline, upper = DICE.get(sides, ROUND_DIE) if sides else SUM_PLATE
    sketch = _Sketch(size, edge)
    sketch.paint(outline, edge)
    sketch.paint(outline, body, 0.9)
    sketch.paint(upper, top, 0.9)
    return sketch.shrunk()


def gauge(width: int, height: int, pips: int, filled: int, colour: Colour, empty: Colour) -> pygame.Surface:
    """`filled` of `pips` pips; or, with no pips, a bar with `filled` pixels."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    if not pips:
        pygame.draw.rect(surface, empty, (0, 0, width, height), border_radius=height // 3)
        pygame.draw.rect(surface, colour, (0, 0, filled, height), border_radius=height // 3)
    gap = max(1, height // 2)
    for pip in range(pips):
        left, right = (width + gap) * pip // pips, (width + gap) * (pip + 1) // pips - gap
        spot = (left, 0, right - left, height)
        pygame.draw.rect(surface, colour if pip < filled else empty, spot, border_radius=height // 3)
    return surface
