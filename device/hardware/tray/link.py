"""The daemon's link to the tray: one thread that finds it, keeps it and finds it again.

The table's thread only changes the session and wakes this one, so no call from it blocks or raises.
"""

import select
import socket
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic

from device.events import Event, Light, PartStatus, TrayKey, TrayNumber
from device.hardware.tray import codec, ports
from device.hardware.tray.session import Mode, Session
from device.inbox import Inbox

LANE = "tray"
FULL_LANE_S = 0.01
NOISE_S = 0.05  # at most a chunk of useless bytes is read in this time


class TrayLink:
    """`port` is a path, or "auto" for the first Pico that speaks as a tray."""

    def __init__(self, inbox: Inbox, port: str, retry_s: float = 1.0) -> None:
        self._inbox = inbox
        self._port = port
        self._retry_s = retry_s
        self._session = Session(self._deliver)
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._bell, self._bell_push = socket.socketpair()
        self._bell_push.setblocking(False)
        self._thread = threading.Thread(target=self._run, name="tray", daemon=True)
        self._status: PartStatus | None = None
        self._told: PartStatus | None = None

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._change(lambda: True)
        if self._thread.is_alive():
            self._thread.join(0.5)
        with self._lock:
            self._bell.close()
            self._bell_push.close()

    def show(self, prompt: int, mode: Mode, light: Light) -> None:
        """The latest wins, and is sent again after any break."""
        self._change(lambda: self._session.show(prompt, mode, light))

    def answer(self, event: TrayKey | TrayNumber, taken: bool) -> None:
        """The verdict on the very object that came out of the inbox, once the action is on disk."""
        self._change(lambda: self._session.answer(event, taken))

    def tune(self, threshold: int, listening: bool) -> None:
        self._change(lambda: self._session.tune(threshold, listening))

    def _change(self, change: Callable[[], bool]) -> None:
        with self._lock, suppress(OSError):  # a full bell has rung already; a closed one has no listener
            if change():
                self._bell_push.send(b"!")

    def _run(self) -> None:
        finder = ports.Finder()
        while not self._stopping.is_set():
            paths = finder.candidates() if self._port == "auto" else [self._port]
            note = ports.SILENT if finder.has_strangers else ports.NOT_FOUND
            for path in paths:
                try:
                    with closing(ports.Port(path)) as port:
                        note = self._serve(port)
                except ports.PORT_ERRORS as error:
                    note = ports.why_not_open(error)
                if note == ports.SILENT and self._port == "auto" and not self._session.met_a_tray:
                    finder.shun(path)
            if not self._stopping.is_set():
                self._report(note)
            self._stopping.wait(self._retry_s)

    def _serve(self, port: ports.Port) -> str:
        """Runs until the tray falls silent, and says what is wrong."""
        session, bell = self._session, self._bell.fileno()
        with self._lock:
            session.connect(speak_first=self._port != "auto")
        data, noise, noise_since = b"", 0, monotonic()
        while not self._stopping.is_set() and not session.silent:
            now = monotonic()
            with self._lock:
                news = session.receive(data, now)
                reply = session.outgoing(now)
            self._report_handshake()
            port.write(reply)

            noise = 0 if news else noise + len(data)
            if noise >= ports.CHUNK:
                self._stopping.wait(noise_since + NOISE_S * noise / ports.CHUNK - now)
                noise, noise_since = 0, monotonic()

            wait = FULL_LANE_S if session.holding or self._told != self._status else session.due - now
            ready, _, _ = select.select([port.fileno(), bell], [], [], max(0, wait))
            if bell in ready:
                self._bell.recv(ports.CHUNK)
            data = port.read() if port.fileno() in ready else b""
        return ports.SILENT if session.version in (None, codec.VERSION) else ports.WRONG_VERSION

    def _deliver(self, event: Event) -> bool:
        return self._inbox.put(LANE, event)

    def _report_handshake(self) -> None:
        version = self._session.version
        # A greeting will do, unless the tray has already proved able to speak but not to hear.
        was_deaf = self._status is not None and self._status.note == ports.SILENT
        if self._session.linked or (version == codec.VERSION and not was_deaf):
            self._report("")
        elif version not in (None, codec.VERSION):
            self._report(ports.WRONG_VERSION)

    def _report(self, note: str) -> None:
        self._status = PartStatus("tray", not note, note)
        if self._status != self._told and self._deliver(self._status):
            self._told = self._status
