"""Turns a frame into pixels. Equal frames give equal pixels, and no display is needed."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator

import pygame
from msgspec import Struct

from device.screen.drawing import shapes, typeface
from device.screen.drawing.block import Art, Block, Box, Cut, Words
from device.screen.drawing.layout import lay_out
from device.screen.drawing.model import Frame
from device.screen.drawing.theme import NIGHT, Theme, shared_face
from device.screen.drawing.typeface import Colour, Face

DIMMED = (80, 80, 80)  # of 255
KEPT_SCREENS = 6  # the pictures of words and shapes that are kept, in screens' worth of pixels


class Text(Struct, frozen=True):
    """One printed line. `rect` is where it lies, and `area` the room that its layout was given."""

    text: str
    rect: pygame.Rect
    area: pygame.Rect
    cut: Cut
    face: Face
    colour: Colour


class Painter:
    def __init__(self, size: tuple[int, int]) -> None:
        if not pygame.font.get_init():
            shared_face.cache_clear()
            typeface.start()
        self.size = size
        self.surface = pygame.Surface(size, 0, 32)
        self._theme = Theme(size)
        self._screen = Block(*size)
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()  # least recently used first
        self._kept_pixels = 0

    def draw(self, frame: Frame) -> pygame.Surface:
        """The painter's one surface, which the next call draws over."""
        self._screen = lay_out(self._theme, frame, *self.size)
        self.surface.fill(NIGHT)
        self._paint(self._screen, 0, 0)
        if frame.dim:
            self.surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return self.surface

    @property
    def texts(self) -> list[Text]:
        """Every line of text in the last frame."""
        return list(_texts(self._screen, 0, 0, self.surface.get_rect()))

    @property
    def pages(self) -> int:
        """How many pages the last frame's view has at this size."""
        return self._screen.pages

    @property
    def whole(self) -> bool:
        """False if the last frame had no room for something that no other screen or page shows."""
        return self._screen.whole

    def _paint(self, block: Block, left: int, top: int) -> None:
        surface, kept = self.surface, self._kept
        for x, y, piece in block.pieces:
            x += left
            y += top
            if type(piece) is Block:
                self._paint(piece, x, y)
            elif type(piece) is Words and piece.text:
                picture = kept(piece) or self._keep(piece, piece.face.render(piece.text, piece.colour))
                surface.blit(picture, (x, y - piece.face.rise))
            elif type(piece) is Art:
                surface.blit(kept(piece) or self._keep(piece, piece.make(*piece.args)), (x, y))
            elif type(piece) is Box:
                self._fill(piece, x, y)
            elif isinstance(piece, pygame.Surface):
                surface.blit(piece, (x, y))

    def _fill(self, box: Box, x: int, y: int) -> None:
        """Corners are smooth discs, because pygame's own rounded rectangles are jagged."""
        surface, width, height, colour = self.surface, box.width, box.height, box.colour
        if width <= 0 or height <= 0:
            return
        radius = max(0, min(box.radius, width // 2, height // 2))
        span = 2 * radius
        if radius:
            key = (radius, colour)
            disc = self._kept(key) or self._keep(key, shapes.disc(span, colour))
            right, bottom = x + width - span, y + height - span
            surface.fblits([(disc, (x, y)), (disc, (right, y)), (disc, (x, bottom)), (disc, (right, bottom))])
            surface.fill(colour, (x + radius, y, width - span, radius))
            surface.fill(colour, (x + radius, y + height - radius, width - span, radius))
        surface.fill(colour, (x, y + radius, width, height - span))

    def _kept(self, key: Hashable) -> pygame.Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def _keep(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        while self._kept_pixels > KEPT_SCREENS * self.size[0] * self.size[1]:
            self._kept_pixels -= _weight(self._pictures.popitem(last=False)[1])
        self._kept_pixels += _weight(picture)
        self._pictures[key] = picture
        return picture


def _weight(picture: pygame.Surface) -> int:
    return picture.width * picture.height + 100


def _texts(block: Block, left: int, top: int, area: pygame.Rect) -> Iterator[Text]:
    area = area.clip((left, top, block.width, block.height))
    for x, y, piece in block.pieces:
        if isinstance(piece, Block):
            yield from _texts(piece, left + x, top + y, area)
        elif isinstance(piece, Words) and piece.text:
            rect = pygame.Rect(left + x, top + y, piece.face.width(piece.text), piece.face.height)
            yield Text(piece.text, rect, area, piece.cut, piece.face, piece.colour)
