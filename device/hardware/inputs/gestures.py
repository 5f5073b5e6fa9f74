"""Turns bouncing edges into taps, repeats and holds. Pure: time is passed in.

The first edge after a quiet spell counts at once. Edges that follow too closely are bounce, and if they
leave the pin at another level, that level counts once it is quiet again, so a release is never lost.
Call `tick` only when no edges are waiting, or a release still in the queue would look like a hold.
"""

import math
from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from device.events import Button, Edge, Press

QUIET = 0.02
HOLD_AFTER = 0.6
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.1
STUCK_AFTER = 30.0
REPEATING = ("up", "down")


class _Switch(Struct):
    button: Button
    level: bool = False  # the pin, bounce and all
    holdable: bool = False
    quiet_at: float = -math.inf
    phase: Literal["up", "undecided", "repeating", "held", "spent"] = "up"
    down_at: float = 0.0
    next_at: float = 0.0

    def unsettled(self) -> bool:
        return self.level != (self.phase != "up")

    def due(self) -> float | None:
        if self.unsettled():
            return self.quiet_at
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
        presses = self.settle(self.quiet_at) if now >= self.quiet_at else []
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
        first = edge.at >= switch.quiet_at
        switch.level, switch.holdable, switch.quiet_at = edge.down, edge.button in holdable, edge.at + QUIET
        return presses + switch.settle(edge.at) if first else presses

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
