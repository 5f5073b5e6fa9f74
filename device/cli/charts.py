"""Odds for a terminal."""

from collections.abc import Mapping
from fractions import Fraction

from rules.engine.odds import Odds
from rules.engine.throws import Outcome

BAR_WIDTH = 40
EIGHTHS = " ▏▎▍▌▋▊▉"


def tenths(share: Fraction) -> str:
    """To a tenth, and never impossible or certain unless it is."""
    text = f"{float(share):.1%}"
    return "<0.1%" if text == "0.0%" and share else ">99.9%" if text == "100.0%" and share != 1 else text


def bars(title: str, found: Odds) -> str:
    """The likeliest outcome's bar is the full width."""
    width, longest = max(len(outcome.label) for outcome, _ in found), max(share for _, share in found)
    lines = [title]
    for outcome, share in found:
        whole, part = divmod(max(1, round(share / longest * BAR_WIDTH * 8)), 8)
        lines.append(f"  {outcome.label:>{width}}  {tenths(share):>6}  {'█' * whole}{EIGHTHS[part]}".rstrip())
    return "\n".join(lines)


def columns(rows: Mapping[str, Odds]) -> list[Outcome]:
    """All the rows' outcomes. One that only some rows have goes after its neighbour in those."""
    outcomes = {outcome.label: outcome for found in rows.values() for outcome, _ in found}
    if all(label.removeprefix("-").isdecimal() for label in outcomes):
        return [outcomes[label] for label in sorted(outcomes, key=int)]
    labels: list[str] = []
    for found in rows.values():
        known = [labels.index(outcome.label) for outcome, _ in found if outcome.label in labels]
        place = known[0] if known else len(labels)
        for outcome, _ in found:
            if outcome.label not in labels:
                labels.insert(place, outcome.label)
            place = labels.index(outcome.label) + 1
    return [outcomes[label] for label in labels]


def table(heading: str, rows: Mapping[str, Odds]) -> str:
    shares = [{outcome.label: share for outcome, share in found} for found in rows.values()]
    labels = [outcome.label for outcome in columns(rows)]
    cells = [[heading, *labels]]
    cells += [
        [name, *(tenths(row[label]) if label in row else "-" for label in labels)]
        for name, row in zip(rows, shares, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in cells)
