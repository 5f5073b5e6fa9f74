"""A recap as Markdown. Whatever people typed stays text."""

from collections.abc import Iterator

from device.table.dice_tally import CAUTION, Tally
from device.table.log_formats import plain
from device.table.recap import Recap
from device.table.story import line_text
from rules.engine.display import Line


def as_markdown(recap: Recap) -> str:
    return "\n\n".join(filter(None, _blocks(recap))) + "\n"


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {plain(recap.summary.title)}"
    yield plain(recap.subtitle)
    for heading, lines in recap.summary.sections():
        yield f"## {heading}"
        yield "\n".join(f"- {_line(line)}" for line in lines)
    if recap.dice:
        yield "## The dice"
        for tally in recap.dice:
            yield from (f"### {plain(tally.heading)}", plain(tally.told), "" if tally.few else _table(tally))
        yield CAUTION
    yield "## The story"
    yield "\n".join(_story(recap)) or "Nothing has happened yet."
    yield recap.left_out


def _line(line: Line) -> str:
    return f"**{plain(line.lead)}:** {plain(line.text)}" if line.lead else plain(line.text)


def _story(recap: Recap) -> Iterator[str]:
    for beat in recap.story:
        yield f"- **{plain(beat.heading)}**{' (secret)' * beat.secret}"
        yield from (f"  - {plain(line_text(line))}" for line in beat.lines)


def _table(tally: Tally) -> str:
    rows = (
        ["Face", *(plain(bar.label) for bar in tally.bars)],
        ["---"] * (len(tally.bars) + 1),
        ["Thrown", *(str(bar.count) for bar in tally.bars)],
        ["Fair", *(f"{bar.fair:.1f}" for bar in tally.bars)],
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
