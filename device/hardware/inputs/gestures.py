"""Turns bouncing edges into taps, repeats and holds. Pure: time is passed in.

A level counts once it has lasted, so a spike on a long wire is no press, and a worn switch that drops out
while held is not released. The level at which a pin stays always counts, so a release is never lost.
Call `tick` only when no edges are waiting, or a release still in the queue would look like a hold.
"""

import math
from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from device.events import Button, Edge, Press

CLOSED_FOR = 0.002
OPEN_FOR = 0.012
QUIET = 0.02  # edges this far apart always count
HOLD_AFTER = 0.6
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.1
STUCK_AFTER = 30.0
REPEATING = ("up", "down")


class _Switch(Struct):
    button: Button
    level: bool = False  # the pin, bounce and all
    holdable: bool = False
    since: float = -math.inf  # when the pin took that level
    phase: Literal["up", "undecided", "repeating", "held", "spent"] = "up"
    down_at: float = 0.0
    next_at: float = 0.0

    def unsettled(self) -> bool:
        return self.level != (self.phase != "up")

    def settles_at(self) -> float:
        return self.since + (CLOSED_FOR if self.level else OPEN_FOR)

    def due(self) -> float | None:
        if self.unsettled():
            return self.settles_at()
        return self.next_at if self.phase in ("undecided", "repeating") else None

    def settle(self, at: float) -> list[Press]:
        if not self.unsettled():
            return []
        return self._go_down(at) if self.level else self._come_up()

    def _go_down(self, at: float) -> list[Press]:
        self.down_at = at
        if self.holdable:
            self.phase, self.next_at = "undecided", at + HOLD_AFTER
            return []
        self.phase, self.next_at = "repeating" if self.button in REPEATING else "spent", at + REPEAT_AFTER
        return [Press(self.button)]

    def _come_up(self) -> list[Press]:
        was, self.phase = self.phase, "up"
        if was == "undecided":
            return [Press(self.button)]
        return [Press(self.button, "let_go")] if was == "held" else []

    def catch_up(self, now: float) -> list[Press]:
        presses = self.settle(self.since) if now >= self.settles_at() else []
        if self.level and self.phase == "undecided" and now >= self.next_at:
            self.phase = "held"
            presses.append(Press(self.button, "hold"))
        return presses

    def repeat(self, now: float) -> list[Press]:
        """At most one, so that a busy moment is not followed by a burst."""
        if not (self.level and self.phase == "repeating" and now >= self.next_at):
            return []
        if now - self.down_at > STUCK_AFTER:
            self.phase = "spent"
            return []
        self.next_at = now + REPEAT_EVERY
        return [Press(self.button, "repeat")]


class Gestures:
    def __init__(self) -> None:
        self._switches: dict[Button, _Switch] = {}

    def edge(self, edge: Edge, holdable: Collection[Button]) -> list[Press]:
        """`holdable` names the buttons that mean something else when held, on the screen now shown."""
        switch = self._switches.setdefault(edge.button, _Switch(edge.button))
        presses = switch.catch_up(edge.at)
        switch.level, switch.holdable, switch.since = edge.down, edge.button in holdable, edge.at
        return presses

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        times = (switch.due() for switch in self._switches.values())
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> list[Press]:
        return [
            press for switch in self._switches.values() for press in switch.catch_up(now) + switch.repeat(now)
        ]

    def swallow(self) -> None:
        """Buttons now down do nothing more until they have been released."""
        for switch in self._switches.values():
            if switch.phase != "up":
                switch.phase = "spent"
