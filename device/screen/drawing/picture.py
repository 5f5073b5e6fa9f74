"""Camera frames and QR codes."""

import pygame

from device.events import Picture
from device.screen.drawing.block import Block, beside, stack
from device.screen.drawing.gauges import bar
from device.screen.drawing.model import PictureView
from device.screen.drawing.odds import share_of
from device.screen.drawing.prose import fitted, label
from device.screen.drawing.theme import FAINT, INK, PANEL, Theme
from rules.engine.display import Track


def photo(picture: Picture | None, width: int, height: int, crisp: bool = False) -> Block:
    """As large as fits, in proportion. A picture whose bytes do not match its size is left out."""
    if not picture or min(picture.width, picture.height, width, height) < 1:
        return Block(0)
    if len(picture.rgb) != picture.width * picture.height * 3:
        return Block(0)
    source = pygame.image.frombuffer(picture.rgb, (picture.width, picture.height), "RGB")
    zoom = min(width / picture.width, height / picture.height)
    crisp = crisp and zoom >= 1
    zoom = int(zoom) if crisp else zoom
    block = Block(max(1, int(picture.width * zoom)), max(1, int(picture.height * zoom)))
    resize = pygame.transform.scale if crisp else pygame.transform.smoothscale
    block.put(resize(source, (block.width, block.height)))
    return block


def picture_view(theme: Theme, view: PictureView, width: int, height: int) -> Block:
    gap = theme.margin
    side = width * 3 // 7 if theme.wide else width
    gauge = Block(0)
    if view.meter is not None:
        gauge = bar(theme, Track("", share_of(view.meter, 1000), 1000, tone="good"), side, theme.px(7))
    room = height - gauge.height - 2 * gap
    sizes = (20, 16, 13) if theme.wide else (14, 12)
    caption = fitted(
        theme, sizes, "plain", view.caption, INK, side, room if theme.wide else room // 3, not theme.wide
    )
    if not caption.whole:
        caption = fitted(theme, (12,), "plain", view.caption, INK, side, room * 2 // 3, not theme.wide)
    words = stack([gauge], side)
    words.add(caption, gap, 0 if theme.wide else (side - caption.width) // 2)
    stage = Block(width - side - gap, height) if theme.wide else Block(width, height - words.height - gap)
    shown = photo(view.picture, stage.width, stage.height, view.crisp)
    if not shown.width:
        stage.back(PANEL, theme.px(4))
        shown = label(theme.face(14), "No picture" if stage.height > theme.px(20) else "", FAINT)
    stage.centre(shown)
    return beside([stage, words], gap) if theme.wide else stack([stage, words], width, gap)
