"""Text as blocks: one line, a paragraph, the largest size that fits, and sentences with a tone's shape."""

from functools import lru_cache

from device.screen.drawing.block import Block, Cut, Words, beside, padded, stack, within
from device.screen.drawing.model import Line
from device.screen.drawing.theme import ETCHED, GOLD, INK, MUTED, PANEL, RULE, TONES, WASHES, Theme, ink_for
from device.screen.drawing.typeface import Colour, Face, Weight, clean, measure, shorten, splits_a_word, wrap
from rules.engine.display import Tone


def _set(face: Face, text: str, colour: Colour, cut: Cut = "") -> Block:
    block = Block(measure(face, text), face.height)
    block.put(Words(face, text, colour, cut))
    return block


@lru_cache(maxsize=1024)
def label(face: Face, text: str, colour: Colour, width: int = 10_000, cut: Cut = "lost") -> Block:
    """One line, no wider than its text. `cut` says what it means if it has to be shortened."""
    if len(text) <= 1000 and measure(face, text) <= width:
        return _set(face, clean(text).replace("\n", " "), colour)
    return _set(face, shorten(face, text, max(width, 0)), colour, cut)


def lines(face: Face, text: str, colour: Colour, width: int) -> list[Block]:
    return [label(face, line, colour, width) for line in wrap(face, text, width)]


@lru_cache(maxsize=512)
def paragraph(
    face: Face, text: str, colour: Colour, width: int, height: int, centred: bool = False, cut: Cut = "lost"
) -> Block:
    most = max(height // face.height, 0)
    wrapped = wrap(face, text, width, most=most + 1)
    shown = [label(face, line, colour, width, cut) for line in wrapped[:most]]
    if len(wrapped) > most > 0:
        shown[-1] = _set(face, shorten(face, " ".join(wrapped[most - 1 :]), width), colour, cut)
    block = Block(max((line.width for line in shown), default=0))
    for line in shown:
        block.add(line, x=(block.width - line.width) // 2 if centred else 0)
    block.whole &= bool(shown) or not wrapped or cut != "lost"
    return block


@lru_cache(maxsize=512)
def fitted(
    theme: Theme,
    sizes: tuple[int, ...],
    weight: Weight,
    text: str,
    colour: Colour,
    width: int,
    height: int,
    centred: bool = False,
) -> Block:
    """In the first of `sizes` that fits with no word broken, or else in the last."""
    for size in sizes:
        if theme.px(size) > height and size != sizes[-1]:
            continue
        face = theme.face(size, weight)
        most = max(height // face.height, 0)
        if measure(face, text) > most * width * 1.1 and size != sizes[-1]:
            continue
        wrapped = wrap(face, text, width, most=most + 1)
        if len(wrapped) <= most and not splits_a_word(text, wrapped):
            break
    return paragraph(face, text, colour, width, height, centred)


def strike(theme: Theme, words: Block, line: int, colour: Colour) -> Block:
    struck = padded(words, 0, 0)
    for top in range(0, words.height, line):
        struck.box(0, top + line * 5 // 9, words.width, theme.px(1), colour)
    return struck


def shape(name: str, size: int, colour: Colour) -> Block:
    block = Block(size, size)
    block.icon(name, size, colour, 0, size - 1)
    return block


@lru_cache(maxsize=64)
def keycap(theme: Theme, key: str, colour: Colour = MUTED, ground: Colour = RULE) -> Block:
    """A keypad key."""
    letter = label(theme.face(11, "bold"), key, colour, theme.px(20))
    cap = Block(max(theme.px(13), letter.width + theme.px(4)), letter.height)
    cap.centre(letter)
    cap.back(ground, theme.px(2))
    return cap


@lru_cache(maxsize=256)
def sentence(theme: Theme, line: Line, width: int, size: int, marked: bool = True) -> tuple[Block, ...]:
    """A block for each printed line. An unmarked sentence shows a shape only if it has a tone."""
    face, bold = theme.face(size), theme.face(size, "bold")
    marked = marked or line.tone != "neutral"
    inset = theme.px(size) if marked else 0
    printed = lines(bold, line.lead, ink_for(line.tone) if marked else GOLD, width - inset)
    colour = INK if line.lead or not marked else ink_for(line.tone)
    space = theme.px(5)
    indent = printed[-1].width + space if printed else 0
    for number, text in enumerate(wrap(face, line.text, width - inset, indent)):
        words = label(face, text, colour, width - inset)
        printed.append(beside([printed.pop(), words], space) if indent and not number else words)
    blocks = tuple(padded(block, inset, 0, width) for block in printed)
    if marked and blocks:
        blocks[0].icon(line.tone, theme.px(size * 0.7), TONES[line.tone], 0, face.height)
    return blocks


@lru_cache(maxsize=64)
def notice(theme: Theme, text: str, tone: Tone, width: int, height: int) -> Block:
    """A tinted strip with its tone's shape. Nothing, for no text."""
    if not clean(text):
        return Block(0)
    pad, size = theme.px(5), theme.px(10)
    inset = pad if tone == "neutral" else 2 * pad + size
    down = theme.px(4 if theme.wide else 2)
    sizes = (15, 13, 12) if theme.wide else (13, 12, 11)
    words = fitted(theme, sizes, "plain", text, INK, width - inset - pad, height - 2 * down)
    strip = padded(words, inset, down, width)
    if tone != "neutral":
        strip.icon(tone, size, TONES[tone], pad, min(words.height, theme.face(sizes[0]).height), down)
    strip.back(WASHES[tone], theme.px(3))
    return within(strip, width, height)


def heading(theme: Theme, text: str, width: int) -> list[Block]:
    """Gold words, with a rule running on from the last of them."""
    printed = [padded(line, 0, 0, width) for line in lines(theme.face(13, "bold"), text, GOLD, width)]
    if printed:
        left = measure(theme.face(13, "bold"), wrap(theme.face(13, "bold"), text, width)[-1]) + theme.px(6)
        printed[-1].box(left, printed[-1].height * 5 // 9, width - left, theme.px(0.7), RULE)
    return printed


def panel(theme: Theme, blocks: list[Block], width: int, height: int) -> Block:
    """A wide screen's side panel, around blocks made two margins narrower."""
    block = Block(width, height)
    content = stack(blocks, width - 2 * theme.margin, theme.gap)
    block.put(content, theme.margin, theme.margin)
    size = theme.px(104)
    if content.height + size + 3 * theme.margin <= height:
        block.icon("emblem", size, ETCHED, (width - size) // 2, size, height - size - 2 * theme.margin)
    block.back(PANEL, theme.px(5))
    return block
