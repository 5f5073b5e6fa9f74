"""A question or a notice, its detail, and the answers."""

from functools import lru_cache

from msgspec.structs import replace

from device.screen.drawing.block import Block, beside, padded, stack
from device.screen.drawing.model import QuestionView
from device.screen.drawing.prose import fitted, lines, sentence, shape
from device.screen.drawing.rows import buttons, list_row, row_list
from device.screen.drawing.scrolling import Group, paged
from device.screen.drawing.theme import TONES, WASHES, Theme, ink_for

MOST_LISTED = 6


def question(theme: Theme, view: QuestionView, width: int, height: int) -> Block:
    """Answers are a list if all then fits on one page, and otherwise buttons, which take less room."""
    if len(view.answers) <= MOST_LISTED:
        tall = sum(list_row(theme, row, width, height).height for row in view.answers)
        if tall <= height * 3 // 5:
            answers = padded(row_list(theme, view.answers, view.cursor, width, tall), 0, 0)
            answers.height = tall
            block = _above(theme, view, answers, width, height)
            if block.pages == 1 and block.whole:
                return block
    return _above(
        theme, view, buttons(theme, view.answers, view.cursor, width, 2, height // 2), width, height
    )


def _above(theme: Theme, view: QuestionView, answers: Block, width: int, height: int) -> Block:
    room = height - (answers.height + theme.gap if answers.height else 0)
    asked = replace(view, answers=(), cursor=0)
    body = _asked(theme, asked, False, width, room)
    block = Block(width, height)
    block.put(body if body.pages == 1 else _asked(theme, asked, True, width, room))
    block.put(answers, 0, height - answers.height)
    return block


@lru_cache(maxsize=16)
def _asked(theme: Theme, view: QuestionView, tight: bool, width: int, room: int) -> Block:
    gap, pad = theme.gap, theme.margin + theme.px(2)
    down = gap if tight else pad
    colour = ink_for(view.tone)
    mark = Block(0) if view.tone == "neutral" else shape(view.tone, theme.px(16), TONES[view.tone])
    sizes = ((32, 26, 20, 16) if theme.wide else (22, 19, 16, 14))[2 * tight :]
    size = ((20, 16) if theme.wide else (16, 13))[tight]
    tall = (room // 2 if view.lines else room) - 2 * down
    span = width - 3 * pad - mark.width
    words = fitted(theme, sizes, theme.grand(view.question), view.question, colour, span, tall)
    banner = Block(0)
    if words.whole and words.height:
        banner = padded(beside([mark, words], pad), pad, down, width)
        banner.back(WASHES[view.tone], theme.px(5))

    def groups(column: int) -> list[Group]:
        # A question too long for its banner is paged with the detail.
        first = lines(theme.face(14, "bold"), "" if words.whole else view.question, colour, column)
        return [first, *(sentence(theme, line, column, size, False) for line in view.lines)]

    body = paged(theme, groups, view.page, width - 2 * pad, room - banner.height - gap)
    return stack([banner, padded(body, pad, 0)], width, gap)
