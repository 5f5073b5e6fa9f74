"""A laid-out piece of screen. Views build trees of these and touch no pixels; the painter draws them.

Blocks are cached and shared, so one is never changed after the function that built it returns.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal

import pygame
from msgspec import Struct

from device.screen.drawing import shapes
from device.screen.drawing.typeface import Colour, Face

Cut = Literal["", "shortened", "lost"]  # "shortened" can be read in full elsewhere; "lost" cannot


class Words(Struct, frozen=True):
    face: Face
    text: str
    colour: Colour
    cut: Cut = ""


class Box(Struct):
    width: int
    height: int
    colour: Colour
    radius: int = 0


class Art(Struct, frozen=True):
    """The picture that `make(*args)` returns, which the painter may keep."""

    make: Callable[..., pygame.Surface]
    args: tuple[Hashable, ...]


class Block:
    __slots__ = ("height", "pages", "pieces", "whole", "width")

    def __init__(self, width: int, height: int = 0) -> None:
        self.width = width
        self.height = height
        self.pieces: list[tuple[int, int, Piece]] = []
        self.pages = 1
        self.whole = True  # no text in it is lost

    def put(self, piece: "Piece", x: int = 0, y: int = 0) -> None:
        self.pieces.append((x, y, piece))
        if isinstance(piece, Block):
            self.pages = max(self.pages, piece.pages)
            self.whole &= piece.whole
        elif isinstance(piece, Words):
            self.whole &= piece.cut != "lost"

    def add(self, block: "Block", gap: int = 0, x: int = 0) -> None:
        """Grows downwards to hold `block`. An empty one takes no gap."""
        y = self.height + (gap if self.height and block.height else 0)
        self.put(block, x, y)
        self.height = y + block.height

    def centre(self, block: "Block", x: int | None = None) -> None:
        """Puts `block` half way down, and half way across unless `x` is given."""
        self.put(
            block, (self.width - block.width) // 2 if x is None else x, (self.height - block.height) // 2
        )

    def box(self, x: int, y: int, width: int, height: int, colour: Colour, radius: int = 0) -> None:
        if width > 0 and height > 0:
            self.put(Box(width, height, colour, radius), x, y)

    def back(self, colour: Colour, radius: int = 0, edge: Colour | None = None, rim: int = 0) -> None:
        """Lays a panel behind everything."""
        self.pieces.insert(
            0, (rim, rim, Box(self.width - 2 * rim, self.height - 2 * rim, colour, radius - rim))
        )
        if rim:
            self.pieces.insert(0, (0, 0, Box(self.width, self.height, edge or colour, radius)))

    def icon(self, name: str, size: int, colour: Colour, x: int, line: int, y: int = 0) -> None:
        """A shape, centred on a line of height `line` that starts at `y`."""
        self.put(Art(shapes.icon, (name, size, colour)), x, y + (line - size + 1) // 2)


Piece = Block | Words | Box | Art | pygame.Surface


def stack(blocks: Iterable[Block], width: int, gap: int = 0) -> Block:
    pile = Block(width)
    for block in blocks:
        pile.add(block, gap)
    return pile


def beside(blocks: Iterable[Block], gap: int) -> Block:
    """Side by side, each half way down the tallest."""
    blocks = list(blocks)
    line = Block(0, max((block.height for block in blocks), default=0))
    for block in blocks:
        x = line.width + (gap if line.width and block.width else 0)
        line.centre(block, x)
        line.width = x + block.width
    return line


def flow(blocks: Iterable[Block], width: int, gap: int) -> list[list[Block]]:
    """Shares blocks out into lines, as words are."""
    lines: list[list[Block]] = []
    used = 0
    for block in blocks:
        if not lines or used + block.width > width:
            lines.append([])
            used = 0
        lines[-1].append(block)
        used += block.width + gap
    return lines


def padded(block: Block, across: int, down: int, width: int | None = None) -> Block:
    outer = Block(block.width + 2 * across if width is None else width, block.height + 2 * down)
    outer.put(block, across, down)
    return outer


def lost() -> Block:
    """Stands for something that had no room, so that the legibility check sees it."""
    nothing = Block(0)
    nothing.whole = False
    return nothing


def within(block: Block, width: int, height: int) -> Block:
    fits = block.width <= width and block.height <= max(height, 0)
    return block if fits else lost()
