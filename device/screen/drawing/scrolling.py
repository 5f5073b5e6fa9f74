"""Showing part of something long: lists that follow a cursor, and pages that follow "More"."""

from collections.abc import Callable, Sequence

from device.screen.drawing.block import Block, stack, within
from device.screen.drawing.prose import label
from device.screen.drawing.theme import GOLD, PANEL, Theme

# Screenfuls are counted from the last multiple of this, so a long list costs no more than a short one.
STRETCH = 30


def clamp(cursor: int, count: int) -> int:
    return max(0, min(cursor, count - 1))


def window(
    count: int, cursor: int, height_of: Callable[[int], int], chosen: int, room: int, stride: int
) -> range:
    """The items to show. The cursor's is `chosen` tall.

    The list turns by screenfuls of `stride` pixels and otherwise keeps still, which spares the panel's wire.
    """
    first, used = cursor - cursor % STRETCH, 0
    for index in range(first, cursor + 1):
        used += height_of(index)
        if used > stride:
            first, used = index, height_of(index)
    used += chosen - height_of(cursor)
    while used > room and first < cursor:
        used -= height_of(first)
        first += 1
    end = cursor + 1
    while end < count and used + height_of(end) <= room:
        used += height_of(end)
        end += 1
    while end == count and first and used + height_of(first - 1) <= room:
        first -= 1
        used += height_of(first)
    return range(first, end)


def scrollbar(
    theme: Theme, block: Block, shown: range, count: int, height: int, x: int | None = None
) -> None:
    """In the margin to the right of `block`, unless everything is shown."""
    if len(shown) < count:
        thickness = theme.px(2)
        x = block.width + (theme.margin - thickness) // 2 if x is None else x
        thumb = min(height, max(theme.px(10), height * len(shown) // count))
        block.box(x, 0, thickness, height, PANEL)
        block.box(x, (height - thumb) * shown.start // (count - len(shown)), thickness, thumb, GOLD)


def scrolled(
    theme: Theme,
    count: int,
    cursor: int,
    item: Callable[[int, bool], Block],
    width: int,
    height: int,
    gap: int = 0,
    stride: int | None = None,
) -> Block:
    """A list. `item(index, chosen)` is asked only for the items near the cursor."""
    if not count:
        return Block(width)
    cursor = clamp(cursor, count)
    chosen = within(item(cursor, True), width, height)
    shown = window(
        count,
        cursor,
        lambda index: item(index, False).height + gap,
        chosen.height + gap,
        height + gap,
        (stride or height) + gap,
    )
    block = stack((chosen if index == cursor else item(index, False) for index in shown), width, gap)
    scrollbar(theme, block, shown, count, height)
    return block


Group = Sequence[Block]  # printed lines that stay together if they can


def _columns(groups: Sequence[Group], width: int, height: int, gap: int) -> list[Block]:
    columns = [Block(width)]
    for group in groups:
        tall = sum(line.height for line in group)
        for number, line in enumerate(group):
            need = line.height if number else gap + (tall if tall <= height * 2 // 3 else line.height)
            if columns[-1].height and columns[-1].height + need > height:
                columns.append(Block(width))
            columns[-1].add(within(line, width, height), 0 if number else gap)
    return columns


def paged(
    theme: Theme,
    groups: Callable[[int], Sequence[Group]],
    page: int,
    width: int,
    height: int,
    across: int = 1,
    likely_long: bool = False,
) -> Block:
    """One page of `groups(column_width)`, `across` columns at a time, with "2/3" beside it if need be."""
    gutter, gap = 2 * theme.margin, theme.px(3 if theme.wide else 1)
    face = theme.face(12, "bold")
    for widest in ("", "0/0", "00/00", "0000/0000")[likely_long:]:
        aside = face.width(widest)
        room = width - (aside + theme.px(6) if aside else 0)
        narrow = (room - gutter * (across - 1)) // across
        columns = _columns(groups(narrow), narrow, height, gap)
        pages = -(-len(columns) // across)
        if pages == 1 or face.width(f"{pages}/{pages}") <= aside:
            break
    page %= pages
    block = Block(width, height if pages > 1 else max(column.height for column in columns))
    for number, column in enumerate(columns[page * across : (page + 1) * across]):
        block.put(column, number * (narrow + gutter))
    block.pages = pages
    if pages > 1:
        count = within(label(face, f"{page + 1}/{pages}", GOLD, aside), aside, height)
        block.put(count, width - count.width, height - count.height)
        bar = height - count.height - theme.px(2)
        scrollbar(theme, block, range(page, page + 1), pages, bar, width - aside // 2 - theme.px(1))
    return block
