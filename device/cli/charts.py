"""Odds for a terminal."""

from collections.abc import Mapping
from fractions import Fraction

from rules.engine.odds import Odds

BAR_WIDTH = 40
EIGHTHS = " ▏▎▍▌▋▊▉"


def _percent(share: Fraction) -> str:
    """To a tenth, and never impossible or certain unless it is."""
    text = f"{float(share):.1%}"
    return "<0.1%" if text == "0.0%" and share else ">99.9%" if text == "100.0%" and share != 1 else text


def bars(title: str, found: Odds) -> str:
    """The likeliest outcome's bar is the full width."""
    width, longest = max(len(outcome.label) for outcome, _ in found), max(share for _, share in found)
    lines = [title]
    for outcome, share in found:
        whole, part = divmod(max(1, round(share / longest * BAR_WIDTH * 8)), 8)
        lines.append(
            f"  {outcome.label:>{width}}  {_percent(share):>6}  {'█' * whole}{EIGHTHS[part]}".rstrip()
        )
    return "\n".join(lines)


def table(heading: str, rows: Mapping[str, Odds]) -> str:
    shares = [{outcome.label: share for outcome, share in found} for found in rows.values()]
    columns: list[str] = []
    for row in shares:  # an outcome that only some rows have goes after its neighbour in those
        place = 0
        for label in row:
            if label not in columns:
                columns.insert(place, label)
            place = columns.index(label) + 1
    cells = [[heading, *columns]]
    cells += [
        [name, *(_percent(row[label]) if label in row else "-" for label in columns)]
        for name, row in zip(rows, shares, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in cells)
