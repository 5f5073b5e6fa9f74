"""Odds as a picture for a rulebook: dark on white, and large enough to print."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from io import BytesIO
from math import ceil
from pathlib import Path

import pygame

from device.cli.charts import columns, tenths
from device.cli.sweeps import Sweep
from device.screen.drawing import typeface
from device.screen.drawing.typeface import Colour, Face, clean, measure, shorten
from device.storage.files import write_whole
from rules.engine.display import Tone
from rules.engine.odds import Odds, percent
from rules.engine.throws import Outcome

WIDTH, MARGIN, TOP, GAP = 1800, 70, 190, 20
ROW, TALLEST = 72, 4000
MOST_BARS = 12  # more totals than this stand upright, side by side
MOST_IN_KEY = 24
PAPER, INK, FAINT = (255, 255, 255), (34, 30, 28), (222, 219, 214)
# From the darkest to the lightest of each tone, so that neighbours differ in grey too.
SHADES: dict[Tone, tuple[Colour, Colour]] = {
    "good": ((18, 78, 128), (150, 200, 232)),
    "neutral": ((88, 84, 96), (205, 201, 208)),
    "warn": ((196, 128, 16), (248, 214, 140)),
    "bad": ((150, 40, 30), (244, 170, 146)),
}


def save(path: Path, found: Sweep) -> None:
    typeface.start()
    only = next(iter(found.rows.values()))
    page = _stacked(found) if found.heading else _upright(only) if len(only) > MOST_BARS else _bars(only)
    title = Face("serif", 60)
    page.write(_fitted(title, found.title, WIDTH - 2 * MARGIN), MARGIN, MARGIN + 30, 0, face=title)
    data = BytesIO()
    pygame.image.save(page.surface, data, "png")
    write_whole(path, data.getvalue())


class _Page:
    def __init__(self, height: float) -> None:
        self.surface = pygame.Surface((WIDTH, ceil(height)))
        self.surface.fill(PAPER)
        self.face = Face("plain", 34)

    def write(
        self, text: str, x: float, y: float, side: float, colour: Colour = INK, face: Face | None = None
    ) -> None:
        """`side` says how much of it lies left of x; y is its middle."""
        words = (face or self.face).render(text, colour)
        self.surface.blit(words, (x - words.get_width() * side, y - words.get_height() / 2))

    def fill(self, colour: Colour, left: float, top: float, right: float, bottom: float) -> None:
        x, y = round(left), round(top)
        self.surface.fill(colour, (x, y, max(1, round(right) - x), max(1, round(bottom) - y)))

    def labels(self, texts: Sequence[str]) -> tuple[list[str], int]:
        """Cut to a third of the page, and where they end if they are set flush right."""
        cut = [_fitted(self.face, text, WIDTH // 3) for text in texts]
        return cut, MARGIN + max(measure(self.face, text) for text in cut)


def _fitted(face: Face, text: str, width: int) -> str:
    return clean(text) if measure(face, text) <= width else shorten(face, clean(text), width)


def _colours(outcomes: Sequence[Outcome]) -> Iterator[Colour]:
    for outcome in outcomes:
        alike = [each for each in outcomes if each.tone == outcome.tone]
        dark, light = SHADES[outcome.tone]
        mixed = pygame.Color(dark).lerp(light, alike.index(outcome) / max(1, len(alike) - 1))
        yield mixed.r, mixed.g, mixed.b


def _bars(found: Odds) -> _Page:
    page = _Page(TOP + ROW * len(found) + MARGIN)
    labels, edge = page.labels([outcome.label for outcome, _ in found])
    room, longest = WIDTH - MARGIN - edge - 180, max(share for _, share in found)
    for row, (outcome, share) in enumerate(found):
        top, end = TOP + ROW * row, edge + GAP + room * float(share / longest)
        page.write(labels[row], edge, top + ROW / 2, 1)
        page.fill(SHADES[outcome.tone][0], edge + GAP, top + 8, end, top + ROW - 8)
        page.write(tenths(share), end + GAP, top + ROW / 2, 0)
    return page


def _upright(found: Odds) -> _Page:
    """Totals too rare to draw are left off either end."""
    page, tallest = _Page(1000), float(max(share for _, share in found))
    left, right, bottom = MARGIN + 130, WIDTH - MARGIN, 1000 - MARGIN - 50
    seen = [place for place, (_, share) in enumerate(found) if share * (bottom - TOP) >= tallest / 2]
    found = found[seen[0] : seen[-1] + 1] if len(found) > 40 else found
    if all(outcome.label.removeprefix("-").isdecimal() for outcome, _ in found):
        totals = {int(outcome.label): share for outcome, share in found}
        if max(totals) - min(totals) < 2 * len(totals):  # so that a total that cannot come leaves a gap
            found = [
                (Outcome(str(total), "neutral"), totals.get(total, Fraction()))
                for total in range(min(totals), max(totals) + 1)
            ]
    step = next(
        s for power in range(-9, 1) for s in (10**power, 2 * 10**power, 5 * 10**power) if s * 6 > tallest
    )
    lines = ceil(tallest / step)
    for line in range(lines + 1):
        y = bottom - (bottom - TOP) * line / lines
        page.fill(FAINT, left, y - 1, right, y + 1)
        page.write(f"{line * step * 100:.6g}%", left - GAP, y, 1)
    pitch = (right - left) / len(found)
    every = ceil(max(measure(page.face, found[end][0].label) + 2 * GAP for end in (0, -1)) / pitch)
    for place, (outcome, share) in enumerate(found):
        x, inset, height = left + pitch * place, pitch / 10 * (pitch > 6), float(share) / (lines * step)
        if share:
            page.fill(
                SHADES["good"][0], x + inset, bottom - (bottom - TOP) * height, x + pitch - inset, bottom
            )
        if place % every == 0:
            page.write(outcome.label, x + pitch / 2, bottom + 35, 0.5)
    return page


def _stacked(found: Sweep) -> _Page:
    """A bar for each row, with the outcomes in the order of the key."""
    outcomes, measuring = columns(found.rows), _Page(0)
    colours = dict(zip((each.label for each in outcomes), _colours(outcomes), strict=True))
    key, x, y = [], MARGIN, TOP
    for label in list(colours)[:: ceil(len(colours) / MOST_IN_KEY)]:
        width = min(WIDTH // 3, measure(measuring.face, label)) + 90
        x, y = (x, y) if x + width <= WIDTH - MARGIN else (MARGIN, y + 55)
        key.append((label, x, y))
        x += width
    pitch, top = min(ROW, TALLEST / len(found.rows)), y + 120
    page = _Page(top + pitch * len(found.rows) + MARGIN)
    for label, x, y in key:
        page.fill(colours[label], x, y - 17, x + 34, y + 17)
        page.write(_fitted(page.face, label, WIDTH // 3), x + 48, y, 0)
    (heading, *names), edge = page.labels([found.heading.replace("_", " "), *found.rows])
    page.write(heading, edge, top - 30, 1)
    for row, its in enumerate(found.rows.values()):
        shares, left = {outcome.label: share for outcome, share in its}, float(edge + GAP)
        middle, half = top + pitch * (row + 0.5), pitch * 0.42
        if row % ceil(44 / pitch) == 0:
            page.write(names[row], edge, middle, 1)
        for label in filter(shares.__contains__, colours):
            length, colour = (WIDTH - MARGIN - edge - GAP) * float(shares[label]), colours[label]
            page.fill(colour, left, middle - half, left + length - 2 * (length > 8), middle + half)
            if pitch >= 48 and measure(page.face, text := percent(shares[label])) + 10 < length:
                page.write(text, left + length / 2, middle, 0.5, PAPER if sum(colour) < 420 else INK)
            left += length
    return page
