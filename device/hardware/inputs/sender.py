"""Puts events in a lane of the inbox without ever losing a source's last word."""

import threading
from collections import deque

from device.events import Event
from device.inbox import Inbox

BACKLOG = 32
RETRY_AFTER = 0.005


class Sender:
    """While the lane is full, keeps each source's latest events and offers them again in turns.

    So a chattering pin cannot crowd out another, and a pin's last level always arrives.
    """

    def __init__(self, inbox: Inbox, lane: str) -> None:
        self._inbox = inbox
        self._lane = lane
        self._waiting: dict[object, deque[Event]] = {}
        self._lock = threading.Lock()
        self._retrying = False
        self._closed = False

    def send(self, source: object, event: Event) -> None:
        with self._lock:
            self._waiting.setdefault(source, deque(maxlen=BACKLOG)).append(event)
            self._offer()

    def close(self) -> None:
        self._closed = True

    def _offer(self) -> None:
        while self._waiting and not self._closed:
            source, events = next(iter(self._waiting.items()))
            if not self._inbox.put(self._lane, events[0]):
                self._retry_soon()
                return
            events.popleft()
            del self._waiting[source]
            if events:
                self._waiting[source] = events

    def _retry_soon(self) -> None:
        if not self._retrying:
            self._retrying = True
            timer = threading.Timer(RETRY_AFTER, self._retry)
            timer.daemon = True
            timer.start()

    def _retry(self) -> None:
        with self._lock:
            self._retrying = False
            self._offer()
