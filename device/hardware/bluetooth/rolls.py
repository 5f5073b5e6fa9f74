"""Tells a throw from everything else that one die says during one connection.

Older firmware reports every rest as a roll, so a face counts only straight after `rolling`. A new connection
starts with a new reader, so nothing that was said before a drop can be finished after it.
"""

from device.events import DieLanded
from device.hardware.bluetooth.protocol import (
    CROOKED,
    ROLLED,
    ROLLING,
    Battery,
    Identity,
    Motion,
    read_message,
)


class RollReader:
    def __init__(self, id: int) -> None:
        self.identity: Identity | None = None
        self.battery: Battery | None = None
        self._id = id
        self._rolling_since: float | None = None

    def feed(self, data: bytes, now: float) -> DieLanded | None:
        match read_message(data):
            case Identity() as identity if identity.id == self._id:
                self.identity, self.battery = identity, identity.battery
                if identity.state == ROLLING and self._rolling_since is None:
                    self._rolling_since = now  # it woke in someone's hand
            case Battery() as battery:
                self.battery = battery
            case Motion() as motion:
                return self._move(motion, now)
        return None

    def _move(self, motion: Motion, now: float) -> DieLanded | None:
        since = self._rolling_since
        if motion.state == ROLLING:
            self._rolling_since = now if since is None else since
            return None
        self._rolling_since = None
        if since is None or not self.identity:
            return None
        if motion.state == CROOKED:
            return DieLanded(self._id, None, now - since)
        face = self.identity.face(motion.index) if motion.state == ROLLED else None
        return None if face is None else DieLanded(self._id, face, now - since)
