"""The self-test: every button and key as a lamp, and the piezo's knocks against their threshold."""

from device.screen.drawing.block import Block, beside, padded, stack, within
from device.screen.drawing.model import SelfTestView
from device.screen.drawing.prose import label, notice
from device.screen.drawing.theme import FAINT, GOLD, INK, MUTED, NIGHT, PANEL, TONES, WASHES, Theme

FULL_SCALE = 65535
MOST_KNOCKS = 24


def self_test(theme: Theme, view: SelfTestView, width: int, height: int) -> Block:
    gap = theme.gap
    message = notice(theme, view.message, "neutral", width, height // 3)
    room = height - message.height - gap
    lamps = Block(width)
    lines = max(-(-len(view.buttons) // 2), -(-len(view.keys) // 4), 1)
    tall = min(theme.px(36 if theme.wide else 26), (room - theme.px(30)) // lines - gap)
    half = width // 2 - gap
    for x, names, across in ((0, view.buttons, 2), (width - half, view.keys, 4)):
        wide = (half + gap) // across - gap
        cells = [_lamp(theme, name, state, wide, tall) for name, state in names]
        grid = stack((beside(cells[at : at + across], gap) for at in range(0, len(cells), across)), half, gap)
        lamps.put(grid, x)
        lamps.height = max(lamps.height, grid.height)
    lamps = within(lamps, width, room)
    return stack([lamps, _knocks(theme, view, width, room - lamps.height - gap), message], width, gap)


def _lamp(theme: Theme, name: str, state: str, width: int, height: int) -> Block:
    """Solid while it is the latest, outlined once it has been pressed."""
    lamp = Block(width, max(height, 0))
    colour = {"now": NIGHT, "seen": TONES["good"]}.get(state, FAINT)
    size = 16 if theme.wide else 13 if height >= theme.px(16) else 10
    lamp.centre(within(label(theme.face(size, "bold"), name, colour, width - theme.px(2)), width, height))
    ground = {"now": GOLD, "seen": WASHES["good"]}.get(state, PANEL)
    lamp.back(ground, theme.px(3), colour, theme.px(1) if state == "seen" else 0)
    return lamp


def _knocks(theme: Theme, view: SelfTestView, width: int, height: int) -> Block:
    pad, face = theme.px(3), theme.face(14 if theme.wide else 11)
    last = f"Knock {view.knocks[-1]}" if view.knocks else "No knock yet"
    words = [label(face, last, INK, width // 2), label(face, f"Threshold {view.threshold}", GOLD, width // 2)]
    key = padded(stack(words, max(face.width("Threshold 00000"), *(line.width for line in words))), pad, 0)
    block = Block(width, max(height, 0))
    block.centre(within(key, width, height), width - key.width)
    span, tall = width - key.width - 2 * pad, height - 2 * pad
    knocks = view.knocks[-MOST_KNOCKS:]
    top = max(min(2 * view.threshold, FULL_SCALE), view.threshold, *knocks, 1)
    pitch = span // MOST_KNOCKS
    if tall > 0:
        for place, level in enumerate(knocks):
            rise = max(1, tall * level // top)
            colour = TONES["good"] if level >= view.threshold else MUTED
            block.box(pad + place * pitch, pad + tall - rise, pitch - theme.px(1), rise, colour)
        block.box(pad, pad + tall - tall * max(view.threshold, 0) // top, span, theme.px(1), GOLD)
    block.back(PANEL, theme.px(3))
    return block
