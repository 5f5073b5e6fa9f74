"""The daemon's side of the camera. The reading is done by a child process, which is watched and restarted."""

import os
import select
import subprocess
import sys
import threading
import time
from collections import deque
from pathlib import Path

import msgspec

from device.events import PartStatus, Taught
from device.hardware.camera.messages import (
    PART,
    Distrust,
    Expect,
    Learn,
    LearnRole,
    Order,
    Report,
    Settled,
    ShowPreview,
    Teach,
)
from device.inbox import Inbox
from device.paths import child_environment

WORKER = (sys.executable, "-P", "-m", "device.hardware.camera.worker")
START_SECONDS, SILENT_SECONDS = 40.0, 10.0  # the longest wait for the first report, and for each after it
FIRST_RETRY, LAST_RETRY = 1.0, 30.0
POLL_SECONDS = 0.05
MOST_WAITING = 256
TOKENS_PER_LIFE = 10**6
NOT_WORKING = Taught(False, "The camera is not working")


class Camera:
    """`source` is auto, ribbon, usb:N or folder:DIR. No method waits for the camera, or raises."""

    def __init__(self, inbox: Inbox, source: str, profile: Path) -> None:
        self._inbox, self._source, self._profile = inbox, source, profile
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self._status: PartStatus | None = None
        self._lock = threading.Lock()
        self._orders: deque[Order] = deque()
        self._standing: dict[type[Order], Order] = {}  # told again to each new process
        self._working = False
        self._unanswered = 0

    def start(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._supervise, name=PART, daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(0.5)

    def expect(self, prompt: int, sides: tuple[int, ...], roles: tuple[str, ...] = ()) -> None:
        """The dice that the pending throw still wants, an entry each; none if nothing is asked."""
        self._stand(Expect(prompt, tuple(sides), roles))

    def preview(self, on: bool) -> None:
        self._stand(ShowPreview(on))

    def settled(self) -> None:
        """The tray has felt dice come to rest."""
        self._send(Settled())

    def learn(self, token: int, sides: int, face: int) -> None:
        """A person has corrected or confirmed that detection."""
        self._send(Learn(token, sides, face))

    def learn_role(self, token: int, role: str) -> None:
        """A person has said which of the dice asked for that one is."""
        self._send(LearnRole(token, role))

    def distrust(self) -> None:
        """A person has corrected a throw that was played unasked."""
        self._send(Distrust())

    def teach(self, sides: int, face: int) -> None:
        """The one die in view shows this face. Each call is answered by one Taught."""
        if not self._send(Teach(sides, face)):
            self._inbox.put(PART, NOT_WORKING)

    def _stand(self, order: Order) -> None:
        with self._lock:
            self._standing[type(order)] = order

    def _send(self, order: Order) -> bool:
        with self._lock:
            if not self._working or len(self._orders) + self._unanswered >= MOST_WAITING:
                return False
            self._orders.append(order)
            self._unanswered += isinstance(order, Teach)
        return True

    def _supervise(self) -> None:
        pause, life = FIRST_RETRY, 0
        while not self._closing.is_set():
            began = time.monotonic()
            try:
                note = self._run(first_token=life * TOKENS_PER_LIFE + 1)
            except (OSError, ValueError, msgspec.DecodeError) as error:
                note = f"The dice reader failed: {error}"
            with self._lock:
                self._working = False
                self._orders.clear()
                unanswered, self._unanswered = self._unanswered, 0
            if self._closing.is_set():
                return
            self._announce(PartStatus(PART, False, note))
            for _ in range(unanswered):
                self._inbox.put(PART, NOT_WORKING)
            if time.monotonic() - began > 2 * START_SECONDS:
                pause = FIRST_RETRY
            self._closing.wait(pause)
            pause, life = min(2 * pause, LAST_RETRY), life + 1

    def _run(self, first_token: int) -> str:
        """One life of the child. Returns why it ended."""
        command = [*WORKER, self._source, str(self._profile), str(first_token)]
        pipe, env = subprocess.PIPE, child_environment()
        with subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, env=env, process_group=0) as child:
            assert child.stdin
            assert child.stdout
            try:
                return self._converse(child.stdin.fileno(), child.stdout.fileno())
            finally:
                child.kill()

    def _converse(self, to_child: int, from_child: int) -> str:
        os.set_blocking(to_child, False)
        told: dict[type[Order], Order] = {}
        outgoing = incoming = b""
        deadline = time.monotonic() + START_SECONDS
        while not self._closing.is_set() and time.monotonic() < deadline:
            if not outgoing:
                with self._lock:
                    orders = [order for kind, order in self._standing.items() if told.get(kind) != order]
                    orders += self._orders
                    told = dict(self._standing)
                    self._orders.clear()
                outgoing = msgspec.json.Encoder().encode_lines(orders)
            readable, writable, _ = select.select(
                [from_child], [to_child] if outgoing else [], [], POLL_SECONDS
            )
            if readable:
                if not (chunk := os.read(from_child, 1 << 20)):
                    return "The dice reader crashed; restarting it"
                *lines, incoming = (incoming + chunk).split(b"\n")
                for line in lines:
                    report = msgspec.json.decode(line, type=Report)
                    if report.status and not report.status.ok:
                        return report.status.note
                    self._pass_on(report)
                    deadline = time.monotonic() + SILENT_SECONDS
            elif writable:
                outgoing = outgoing[os.write(to_child, outgoing) :]
        return "The camera stopped answering; restarting it"

    def _pass_on(self, report: Report) -> None:
        with self._lock:
            self._working = True
            self._unanswered -= len(report.taught)
        if report.status:
            self._announce(report.status)
        for event in (report.seen, *report.taught, report.preview):
            if event:
                self._inbox.put(PART, event)

    def _announce(self, status: PartStatus) -> None:
        if status != self._status and self._inbox.put(PART, status):
            self._status = status
