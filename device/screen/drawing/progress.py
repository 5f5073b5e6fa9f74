"""Long work, and how far it has got."""

from device.screen.drawing.block import Block, stack
from device.screen.drawing.gauges import bar
from device.screen.drawing.model import ProgressView
from device.screen.drawing.prose import fitted
from device.screen.drawing.theme import INK, MUTED, Theme
from rules.engine.display import Track


def progress(theme: Theme, view: ProgressView, width: int, height: int) -> Block:
    inner = width * 4 // 5
    parts = [
        fitted(theme, (20, 16, 13), "bold", view.what, INK, inner, height // 2),
        bar(theme, Track("", view.done, view.total), inner, theme.px(8)),
        fitted(theme, (14,), "plain", f"{view.done:,} of {view.total:,}", MUTED, inner, height // 4),
    ]
    block = Block(width, height)
    block.centre(stack(parts, inner, theme.gap))
    return block
