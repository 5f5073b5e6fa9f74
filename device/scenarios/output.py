"""Prints played steps, as a story or as JSON lines."""

import sys
from collections.abc import Iterable
from typing import Any

import click
from msgspec import Raw, json

from device.scenario_file import Scenario
from device.scenarios.playback import Played
from device.table import story
from rules.engine.game import AnyGame
from rules.engine.narration import plain_title


class _Sheets:
    """Encodes each sheet once, not once a step."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, AnyGame, Raw]] = {}

    def party(self, played: Played) -> dict[str, Raw]:
        for name, sheet in played.state.sheets.items():
            known = self._known.get(name)
            if not known or known[0] is not sheet or known[1] is not played.game:
                self._known[name] = sheet, played.game, Raw(json.encode(played.game.whole(sheet)))
        return {name: self._known[name][2] for name in played.state.sheets}


def _as_json(played: Played, sheets: _Sheets) -> bytes:
    line: dict[str, Any] = {"step": played.number}
    line |= {"result": played.report.result} if played.report else {"refused": played.refusal}
    if played.report and played.report.results:
        line["results"] = played.report.results
    line["party"] = sheets.party(played)
    if played.presses is not None:
        line["presses"] = played.presses
    return json.encode(line)


def _as_story(played: Played) -> str:
    margin = f"{played.number:3}. "
    note = f"\n{played.keys['note']}\n" if played.keys["note"] else ""
    if played.report:
        return note + story.told(played.report, margin)
    return (
        f"{note}{margin}{plain_title(played.game, played.state, played.move.step)}: refused. {played.refusal}"
    )


def print_steps(evening: Iterable[tuple[Scenario, Played]], as_json: bool) -> bool:
    """True if every expectation held."""
    sheets, failed = _Sheets(), 0
    for scenario, played in evening:
        if as_json:
            text = _as_json(played, sheets)
        else:
            opening = f"== {scenario.title or scenario.document.name} ({played.game.title}) ==\n"
            text = ((opening if played.number == 1 else "") + _as_story(played)).encode(errors="replace")
        sys.stdout.buffer.write(text + b"\n")
        sys.stdout.buffer.flush()
        for failure in played.failures:
            click.echo(failure, err=True)
        failed += len(played.failures)
    return not failed
