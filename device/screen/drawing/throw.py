"""The throw: what to throw and why, the dice so far, what ok would enter, and the odds."""

from device.screen.drawing.block import Block, beside, stack, within
from device.screen.drawing.dice import GAP, SIZES, dice_tray
from device.screen.drawing.model import ThrowView
from device.screen.drawing.odds import odds_chart, odds_key
from device.screen.drawing.picture import photo
from device.screen.drawing.prose import fitted, heading, notice, panel, shape
from device.screen.drawing.theme import CHOSEN, GOLD, INK, MUTED, Theme


def throw(theme: Theme, view: ThrowView, width: int, height: int) -> Block:
    if not (theme.wide and view.odds):
        return _column(theme, view, width, height)
    side = width * 3 // 8
    inner = side - 2 * theme.margin
    title = stack(heading(theme, "Chances", inner), inner)
    room = height - 2 * theme.margin - title.height - theme.gap
    chart = within(odds_chart(theme, view.odds, inner, room), inner, room)
    column = _column(theme, view, width - side - theme.margin, height)
    return beside([column, panel(theme, [title, chart], side, height)], theme.margin)


def _column(theme: Theme, view: ThrowView, width: int, height: int) -> Block:
    """The dice take the room that the words leave. Short of room, the words shrink; last, the odds go."""
    gap, odds = theme.gap, () if theme.wide else view.odds
    for tight, shown in ((False, odds), (True, odds), (True, ())):
        room = height - theme.px(SIZES[-1] + (2 * GAP if tight else 20)) - 3 * gap
        sizes = (13,) if shown != odds else (15, 13) if tight else (28, 22) if theme.wide else (20, 17, 15)
        tall = 3 * theme.face(15).height if tight or theme.wide else theme.face(20).height
        ask = fitted(theme, sizes, "bold", view.ask, INK, width, min(tall, room), True)
        message = notice(theme, view.message, view.message_tone, width, room - ask.height)
        room -= ask.height + message.height
        key = within(odds_key(theme, shown, width, tight), width, room)
        sizes = (12, 11) if tight else (17, 14) if theme.wide else (14, 13)
        why = fitted(theme, sizes, "plain", view.why, MUTED, width, room - key.height, True)
        if ask.whole and message.whole and key.whole and why.whole:
            break
    block = Block(width)
    block.whole = shown == odds or bool(message.height)  # the odds come back when the message goes
    for words in (ask, why):
        block.add(words, x=(width - words.width) // 2)
    below = stack([message, key], width, gap)
    room = height - block.height - below.height - gap * (bool(block.height) + bool(below.height))
    block.add(_stage(theme, view, width, room), gap)
    block.add(below, gap)
    return block


def _stage(theme: Theme, view: ThrowView, width: int, height: int) -> Block:
    stage, gap = Block(width, height), theme.px(8)
    picker = _picker(theme, view.picker, height)
    seen = photo(view.picture, width // 4, min(height, width // 3))
    room = width - sum(block.width + gap for block in (picker, seen) if block.width)
    dice = dice_tray(theme, view.dice, room, height - 2 * theme.px(GAP - 1), 110 if theme.wide else 72)
    stage.centre(beside([seen, dice, picker], gap))
    return stage


def _picker(theme: Theme, text: str, height: int) -> Block:
    """Its size never depends on its text, so the dice keep still while it turns."""
    if not text:
        return Block(0)
    arrow, pad = theme.px(9), theme.px(3)
    plate = Block(theme.px(92 if theme.wide else 72), min(height, theme.px(76 if theme.wide else 58)))
    arrows = plate.height >= theme.px(52)
    room = plate.height - (2 * (arrow + pad) if arrows else 2 * theme.px(1))
    plate.centre(
        fitted(theme, (40, 28, 20, 14, 12, 11), "bold", text, INK, plate.width - 2 * pad, room, True)
    )
    if arrows:
        plate.put(shape("up", arrow, GOLD), (plate.width - arrow) // 2, pad)
        plate.put(shape("down", arrow, GOLD), (plate.width - arrow) // 2, plate.height - pad - arrow)
    plate.back(CHOSEN, theme.px(5), GOLD, theme.px(1))
    return plate
