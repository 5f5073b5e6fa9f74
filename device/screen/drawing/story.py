"""An evening in short: a title, and sentences under headings."""

from functools import lru_cache

from device.screen.drawing.block import Block, padded
from device.screen.drawing.model import StoryView
from device.screen.drawing.prose import heading, lines, sentence
from device.screen.drawing.scrolling import Group, paged
from device.screen.drawing.theme import INK, Theme


@lru_cache(maxsize=4)
def story(theme: Theme, view: StoryView, width: int, height: int) -> Block:
    pad, size = theme.margin + theme.px(2), 16 if theme.wide else 13

    def groups(column: int) -> list[Group]:
        found: list[Group] = [lines(theme.face(size + 3, theme.grand(view.title)), view.title, INK, column)]
        for words, told in view.sections:
            first, *rest = [sentence(theme, line, column, size, False) for line in told] or [()]
            # A heading stays with its first line.
            found += [[*heading(theme, words, column), *first], *rest]
        return found

    return padded(paged(theme, groups, view.page, width - 2 * pad, height), pad, 0)
