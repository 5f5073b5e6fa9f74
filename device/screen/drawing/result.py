"""The result: a headline for the whole table, then why, what changed, and what may come next."""

from functools import lru_cache

from msgspec.structs import replace

from device.screen.drawing.banner import banner
from device.screen.drawing.block import Block, padded, stack
from device.screen.drawing.dice import SIZES, dice_lines, dice_tray, holds
from device.screen.drawing.gauges import wheel
from device.screen.drawing.model import Die, Line, ResultView
from device.screen.drawing.prose import heading, lines, sentence
from device.screen.drawing.rows import buttons
from device.screen.drawing.scrolling import Group, paged
from device.screen.drawing.theme import Theme, ink_for

# The banner's height and the size of the detail, from the grandest down. The last is for results with pages.
SMALL_STYLES = ((110, 16), (76, 16), (56, 14), (44, 14), (38, 13))
WIDE_STYLES = ((170, 18), (120, 18), (92, 16), (70, 16), (54, 14))


def result(theme: Theme, view: ResultView, width: int, height: int) -> Block:
    """The offers shrink to one line if the detail would otherwise be more than two pages long."""
    told = replace(view, offers=(), cursor=0)
    for most in (3 if height > theme.px(230) else 2, 1):
        offers = buttons(theme, view.offers, view.cursor, width, most, height * 2 // 5)
        story = _story(theme, told, width, height - (offers.height + theme.gap if offers.height else 0))
        if story.pages <= 2 and story.whole:
            break
    block = Block(width, height)
    block.put(story)
    block.put(offers, 0, height - offers.height)
    return block


@lru_cache(maxsize=16)
def _story(theme: Theme, view: ResultView, width: int, height: int) -> Block:
    styles = WIDE_STYLES if theme.wide else SMALL_STYLES
    for units, size in styles[3 if view.wheel else 0 :]:
        block = _on_one_page(theme, view, theme.px(units), size, width, height)
        if block:
            return block
    return _on_pages(theme, view, theme.px(units), size, width, height)


def _on_one_page(
    theme: Theme, view: ResultView, tall: int, size: int, width: int, height: int
) -> Block | None:
    gap, inset = theme.gap, theme.px(4)
    room = height - tall - gap
    counts = len(view.reasons), len(view.changes) + len(view.thrown)
    if (max(counts) if theme.wide else sum(counts)) * theme.face(size).height > room:
        return None
    detail = _detail(theme, view, size, width - 2 * inset)
    if detail.height > room:
        return None
    band, dice = banner(theme, view.headline, view.tone, view.dice, width, tall)
    room -= detail.height + gap
    if not band.whole or (dice and not holds(theme, len(dice), width, room)):
        return None
    block = stack([band], width)
    tray = dice_tray(theme, dice, width, room, 56 if theme.wide else 38)
    if view.wheel and not dice and room >= theme.px(24):
        tray = wheel(view.wheel, min(room, theme.px(90)))
    block.add(tray, gap, (width - tray.width) // 2)
    block.add(detail, gap, inset)
    return block


def _parts(theme: Theme, view: ResultView, size: int, width: int) -> list[list[Group]]:
    def part(title: str, told: tuple[Line, ...], marked: bool) -> list[Group]:
        groups: list[Group] = [sentence(theme, line, width, size, marked) for line in told]
        if theme.wide and groups:
            groups[0] = [*heading(theme, title, width), *groups[0]]
        return groups

    parts = [part("Why", view.reasons, False), part("What changed", view.changes, True)]
    first, second = parts[::-1] if view.changes_first else parts
    return [first, second + part("Dice", view.thrown, False)]


@lru_cache(maxsize=16)
def _detail(theme: Theme, view: ResultView, size: int, width: int) -> Block:
    """One part above the other, or on a wide screen beside it."""
    split = theme.wide and view.reasons and view.changes
    narrow = width // 2 - theme.margin if split else width
    why, changed = (
        stack((stack(group, narrow) for group in groups), narrow, theme.px(1))
        for groups in _parts(theme, view, size, narrow)
    )
    if not split:
        return stack([why, changed], width, theme.px(2))
    block = Block(width, max(why.height, changed.height))
    block.put(why)
    block.put(changed, width - narrow)
    return block


def _on_pages(theme: Theme, view: ResultView, tall: int, size: int, width: int, height: int) -> Block:
    """Dice that the banner cannot hold come last. A headline that it cannot hold is printed first."""
    gap, inset = theme.gap, theme.px(4)
    most = height - gap - theme.px(SIZES[-1] + 4)
    dice: tuple[Die, ...] = view.dice
    band = Block(0)
    for grown in (tall, tall + theme.px(16), tall + theme.px(34)):
        if grown <= most:
            tried, left = banner(theme, view.headline, view.tone, view.dice, width, grown)
            if tried.whole:
                band, dice = tried, left
                break

    def groups(column: int) -> list[Group]:
        first = lines(
            theme.face(14, "bold"), "" if band.height else view.headline, ink_for(view.tone), column
        )
        why, changed = _parts(theme, view, size, column)
        return [first, *why, *changed, dice_lines(theme, dice, column)]

    room = height - (band.height + gap if band.height else 0)
    detail = paged(
        theme, groups, view.page, width - 2 * inset, room, 2 if theme.wide else 1, likely_long=True
    )
    return stack([band, padded(detail, inset, 0)], width, gap)
