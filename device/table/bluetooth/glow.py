"""The dice that were thrown for an action glow with its outcome, unless that is a secret."""

from collections.abc import Iterable

from device.events import DieLight
from device.table.bluetooth.matching import Roll
from device.table.campaign import Table
from device.table.pending import Intent
from rules.engine.report import Report


class Glow:
    def __init__(self) -> None:
        self._thrown_for: dict[int, str] = {}  # by die
        self._intent: Intent | None = None
        self._latest: Report | None = None

    def note(self, rolls: Iterable[Roll], thrower: str) -> None:
        self._thrown_for |= {roll.die: thrower for roll in rolls}

    def follow(self, table: Table) -> list[tuple[int, DieLight]]:
        was, now = self._intent, table.pending.intent if table.pending else None
        report = table.latest if table.latest is not self._latest else None
        self._intent, self._latest = now, table.latest
        if was and now and (now.token == was.token or now.faces):  # changing its options keeps its faces
            return []
        thrown_for, self._thrown_for = self._thrown_for, {}
        if not (was and report and report.step.action == was.step.action) or report.secret or report.gm_only:
            return []
        own = {line.lead: line.tone for line in reversed(report.reasons) if line.lead in report.headlines}
        return [(die, own.get(thrower, report.tone)) for die, thrower in thrown_for.items()]
