"""The firmware wired straight to the host's session, on one fake clock and with no threads."""

from device.events import TrayKey, TrayNumber
from device.hardware.tray import codec
from device.hardware.tray.session import Session


class Bench:
    def __init__(self, board):
        self.board = board
        self.now = 0
        self.events = []
        self.up = self.down = lambda data: data  # what the wire does to each direction
        self.lane_is_full = False
        self._pending = b""
        self.restart_host()
        self.wait(3100)

    def restart_host(self):
        self.host = Session(self._deliver)
        self.host.connect(speak_first=True)

    def step(self, ms=1, keys="", piezo=0):
        self.now += ms
        self._pending += self.down(self.host.outgoing(self.now / 1000))
        data, self._pending = self._pending[: codec.MAX_LINE], self._pending[codec.MAX_LINE :]
        self.host.receive(self.up(self.board.step(ms, keys, piezo, data)), self.now / 1000)

    def wait(self, ms=60, keys="", piezo=0):
        for _ in range(ms // 20):
            self.step(20, keys, piezo)

    def type(self, keys):
        for key in keys:
            self.wait(40, key)
            self.wait(60)

    def show(self, prompt, mode, light="idle"):
        self.host.show(prompt, mode, light)
        self.wait()

    def answer(self, event, taken=True):
        self.host.answer(event, taken)
        self.wait(40)

    def cut(self):
        self.up = self.down = lambda data: b""

    def mend(self):
        self.up = self.down = lambda data: data

    @property
    def ring(self):
        return self.board.status().ring

    @property
    def entries(self):
        return [event for event in self.events if isinstance(event, TrayKey | TrayNumber)]

    def _deliver(self, event):
        if not self.lane_is_full:
            self.events.append(event)
        return not self.lane_is_full
