"""The host's end of the tray's protocol, with no I/O and no clock.

A session joins one run of the daemon to one boot of the tray, under a random token. Only events that
carry the token are believed, so nothing from before a restart of either end can match a later prompt.
Within it, event numbers only rise: a number seen before is answered again, and never delivered again.
"""

import os
from collections import deque
from collections.abc import Callable
from typing import Literal

from device.events import Event, Light, TrayKey, TrayKnock, TrayNumber, TraySettled, TrayTyping
from device.hardware.tray import codec

Mode = Literal["keys", "number"]

HEARTBEAT_S = 2.0
RESEND_S = 0.25
RESENDS = 16
REMEMBERED = 512  # verdicts; far more than the tray can be waiting for
NO_BOOT = "00000000"
LEAVE_REPL = b"\r\x04"  # Ctrl-D on an empty line runs main.py again


class Session:
    def __init__(self, deliver: Callable[[Event], bool]) -> None:
        self._deliver = deliver
        self._reader = codec.Reader(codec.TRAY)
        self._echo_reader = codec.Reader(codec.HOST)
        self._shown: tuple[int, Mode, Light] = (0, "keys", "idle")
        self._tuned = (codec.DEFAULT_THRESHOLD, "quiet")
        self._revision = 0
        self._echoing = False
        self._begin(NO_BOOT)
        self.connect(speak_first=False)

    def _begin(self, boot: str) -> None:
        self._boot = boot
        self._token = os.urandom(4).hex()
        self._latest = 0
        self._verdicts: dict[int, str] = {}
        self._unjudged: deque[tuple[int, Event]] = deque(maxlen=REMEMBERED)
        self._acks: set[int] = set()
        self._held: Event | None = None

    def connect(self, speak_first: bool) -> None:
        """The port was opened. Unless `speak_first`, nothing is sent until a tray has spoken."""
        self._speak_first = speak_first
        self.met_a_tray = False
        if self.holding:  # too late by now, unless the tray still wants it and sends it again
            self._held, self._latest = None, self._latest - 1
        self._acks.clear()
        self._table_owed = self._in_repl = False
        self._unanswered = 0
        self.due = 0.0
        self.linked = False
        self.version: int | None = None

    @property
    def silent(self) -> bool:
        # Counted in tries, not seconds, so that a stall of the whole daemon is not blamed on the tray.
        return self._unanswered > RESENDS

    @property
    def holding(self) -> bool:
        return self._held is not None

    def show(self, prompt: int, mode: Mode, light: Light) -> bool:
        """True if that is news to the tray."""
        return self._revise((prompt, mode, light), self._tuned)

    def tune(self, threshold: int, listening: bool) -> bool:
        level = max(0, min(codec.MAX_LEVEL, threshold))
        return self._revise(self._shown, (level, "listen" if listening else "quiet"))

    def answer(self, event: Event, taken: bool) -> bool:
        """False for an event that is not this session's, such as one from the desktop's keypad."""
        for at, (number, waiting) in enumerate(self._unjudged):
            if waiting is event:
                del self._unjudged[at]
                self._verdicts[number] = "yes" if taken else "no"
                if len(self._verdicts) > REMEMBERED:
                    del self._verdicts[next(iter(self._verdicts))]
                self._acks.add(number)
                return True
        return False

    def receive(self, data: bytes, now: float) -> bool:
        """True if the bytes held a new event."""
        before = self._latest
        if self._unanswered > 1 and self._echo_reader.feed(data):
            self._in_repl = True
        for kind, *fields in self._reader.feed(data):
            self.met_a_tray = True
            if kind == "hello":
                self._on_hello(int(fields[0]), fields[1])
            elif fields[0] != self._token:
                self._table_owed = True
            elif kind != "here":
                self._on_event(kind, int(fields[1]), fields[2:])
            elif int(fields[1]) == self._revision:
                self.linked, self._unanswered, self.due = True, 0, now + HEARTBEAT_S
        return self._latest != before

    def outgoing(self, now: float) -> bytes:
        """What to write. Call it after anything else, and again by `due`."""
        self._release()
        lines = [LEAVE_REPL] if self._in_repl else []
        if now >= self.due:
            self._unanswered += 1
            self._table_owed, self.due = True, now + RESEND_S
        if self._table_owed:
            self.due = min(self.due, now + RESEND_S)
            state = (self._boot, self._token, self._revision, *self._shown, *self._tuned)
            lines.append(codec.encode("table", *state))
        for number in sorted(self._acks):
            busy = number > self._latest or (self.holding and number == self._latest)
            verdict = "busy" if busy else self._verdicts.get(number, "got")
            lines.append(codec.encode("ack", self._token, number, verdict))
        self._acks.clear()
        self._table_owed = self._in_repl = False
        return b"".join(lines) if self._speak_first or self.met_a_tray else b""

    def _revise(self, shown: tuple[int, Mode, Light], tuned: tuple[int, str]) -> bool:
        if (shown, tuned) == (self._shown, self._tuned):
            return False
        self._shown, self._tuned = shown, tuned
        self._revision += 1
        self._table_owed = True
        return True

    def _on_hello(self, version: int, boot: str) -> None:
        self.version = version
        if version != codec.VERSION:
            self.linked = False
            return
        if boot != self._boot:
            self._begin(boot)
        self._table_owed = True

    def _on_event(self, kind: str, number: int, fields: list[str]) -> None:
        self._acks.add(number)
        if number <= self._latest or self.holding:
            return
        self._latest = number
        event = _event(kind, fields)
        if not isinstance(event, TrayTyping) or event.digits or self._echoing:  # else nothing to clear
            self._held = event
            self._release()

    def _release(self) -> None:
        """Offers the newest event to the inbox. Until it is taken, the tray is told that we are busy."""
        event = self._held
        if event is None or not self._deliver(event):
            return
        self._held = None
        self._acks.add(self._latest)
        if isinstance(event, TrayKey | TrayNumber):
            self._unjudged.append((self._latest, event))
        if isinstance(event, TrayTyping | TrayNumber):
            self._echoing = isinstance(event, TrayTyping) and bool(event.digits)


def _event(kind: str, fields: list[str]) -> Event:
    match kind:
        case "key":
            return TrayKey(fields[1], int(fields[0]))
        case "number":
            return TrayNumber(fields[1], int(fields[0]))
        case "typing":
            return TrayTyping(fields[1].removeprefix(codec.NOTHING), int(fields[0]))
        case "knock":
            return TrayKnock(int(fields[0]))
        case _:
            return TraySettled()
