"""What surrounds every view: the title bar above, and what each button does below."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, flow, padded
from device.screen.drawing.gauges import wheel
from device.screen.drawing.model import Hint, Wheel
from device.screen.drawing.prose import fitted, keycap, label, shape
from device.screen.drawing.theme import BAR, FAINT, GOLD, INK, MUTED, NIGHT, RULE, Theme

KEYPAD = {"roll": "A", "rest": "B", "undo": "C", "next": "D"}
MOST_FOOTER_LINES = 3


@lru_cache(maxsize=32)
def header(
    theme: Theme, title: str, corner: str, wheels: tuple[Wheel, ...], brief: bool, width: int
) -> Block:
    inset = theme.margin + theme.px(3)
    aside = label(theme.face(15 if theme.wide else 13), corner, MUTED, width // 2)
    aside = beside([*(wheel(each, theme.px(16)) for each in wheels), aside], theme.px(3))
    room = width - 2 * inset - (aside.width + theme.px(8) if aside.width else 0)
    line = theme.face(20 if theme.wide else 16, "serif").height
    words = fitted(theme, (20, 16) if theme.wide else (16, 14), theme.grand(title), title, GOLD, room, line)
    if not words.whole and brief:
        words = label(theme.face(13, "bold"), title, GOLD, room, "shortened")
    if not words.whole:
        sizes = (15, 13) if theme.wide else (12, 11)
        words = fitted(theme, sizes, "bold", title, GOLD, room, 3 * theme.face(12).height)
    if not words.whole:
        words = fitted(theme, (11,), "bold", title, GOLD, room, 4 * theme.face(11).height)
    rule = theme.px(1)
    bar = Block(width, max(line, words.height) + theme.px(8 if theme.wide else 2))
    bar.centre(words, inset)
    bar.centre(aside, width - inset - aside.width)
    bar.back(BAR)
    bar.box(0, bar.height, width, rule, RULE)
    bar.height += rule
    return bar


def _hint(theme: Theme, buttons: list[str], text: str, hold: bool, width: int) -> Block:
    face = theme.face(14 if theme.wide else 12)
    size = theme.px(11 if theme.wide else 9)
    keys = [
        keycap(theme, KEYPAD[name], NIGHT, GOLD) if name in KEYPAD else shape(name, size, GOLD)
        for name in buttons
    ]
    lead = beside([label(face, "hold" if hold else "", FAINT), beside(keys, theme.px(1))], theme.px(3))
    return beside([lead, label(face, text, INK, width - lead.width - theme.px(3))], theme.px(3))


@lru_cache(maxsize=64)
def footer(theme: Theme, hints: tuple[Hint, ...], paging: bool, width: int) -> Block:
    """One line if all fit. Otherwise the four buttons come first, and holds and keypad keys below them."""
    live = {(hint.button, hint.hold): hint for hint in hints if not hint.paging}
    if paging:
        live |= {(hint.button, hint.hold): hint for hint in hints if hint.paging}
    order = ["up", "down", "ok", "back", *KEYPAD]
    inset, gap = theme.margin + theme.px(2), theme.px(8)
    room = width - 2 * inset
    taps: list[Block] = []
    others: list[Block] = []
    for button, hold in sorted(live, key=lambda key: (key[1], order.index(key[0]))):
        text = live[button, hold].label
        pair = [live.get((arrow, hold)) for arrow in ("up", "down")]
        twins = button in ("up", "down") and all(hint and hint.label == text for hint in pair)
        if not (twins and button == "down"):
            block = _hint(theme, ["up", "down"] if twins else [button], text, hold, room)
            (others if hold or button in KEYPAD else taps).append(block)
    lines = flow(taps + others, room, gap)
    apart = flow(taps, room, gap) + flow(others, room, gap)
    if len(apart) == len(lines):
        lines = apart
    body = Block(room)
    for line in lines[:MOST_FOOTER_LINES]:
        spare = (room - sum(block.width for block in line)) // max(len(line) - 1, 1)
        printed = beside(line, min(spare, theme.px(28 if theme.wide else 18)))
        body.add(printed, theme.px(1), (room - printed.width) // 2)
    body.whole &= len(lines) <= MOST_FOOTER_LINES
    return padded(body, inset, theme.px(5 if theme.wide else 2) if lines else 0)
