"""Shows each button, key and knock as it arrives, and tunes the piezo."""

from collections import deque
from functools import partial
from typing import get_args

from device.events import Button, Press, TrayKey, TrayKnock, TraySettled
from device.hardware.tray import codec
from device.screen.drawing.model import SelfTestView, View
from device.screen.navigation import Key, Navigator, Screen

KEYPAD = "123A456B789C*0#D"
LEAST_THRESHOLD = 200


class SelfTest(Screen):
    """Every input only shows itself here, so leaving takes two presses running."""

    title = "Self-test"

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pressed: list[str] = []
        self._knocks: deque[int] = deque(maxlen=40)
        self._throws = 0
        self._saved = nav.parts.threshold
        nav.parts.listen(True)

    def leave(self) -> None:
        self.nav.parts.threshold = self._saved
        self.nav.parts.listen(False)

    def notice(self, event: object) -> bool:
        match event:
            case TrayKnock(level):
                self._knocks.append(level)
            case TraySettled():
                self._throws += 1
            case Press(name, "tap") | TrayKey(name):
                if name in ("back", "*") and self._pressed[-1:] == [name]:
                    self.nav.back()
                    return True
                self._pressed = [*(each for each in self._pressed if each != name), name]
                return name not in ("up", "down", "ok")
        return False

    def view(self) -> View:
        def state(name: str) -> tuple[str, str]:
            return name, "now" if self._pressed[-1:] == [name] else "seen" if name in self._pressed else ""

        nav, tray = self.nav, self.nav.parts.statuses.get("tray")
        wired = [name for name in get_args(Button) if name in nav.config.buttons] or get_args(Button)
        found = (
            f"Throws felt: {self._throws}" if tray and tray.ok else f"Tray: {tray.note if tray else 'off'}"
        )
        keys = tuple(map(state, KEYPAD))
        return SelfTestView(tuple(map(state, wired)), keys, tuple(self._knocks), nav.parts.threshold, found)

    def keys(self) -> list[Key]:
        return [
            Key("up", "Less keen", partial(self._tune, 1.2)),
            Key("down", "Keener", partial(self._tune, 1 / 1.2)),
            Key("ok", "Keep", self._keep),
            Key("back", "Twice: leave", lambda: None),
        ]

    def _tune(self, factor: float) -> None:
        parts = self.nav.parts
        parts.threshold = max(LEAST_THRESHOLD, min(codec.MAX_LEVEL, round(parts.threshold * factor)))
        parts.listen(True)

    def _keep(self) -> None:
        parts = self.nav.parts
        if parts.threshold != self._saved:
            parts.keep_threshold()
            self._saved = parts.threshold
            self.nav.notify("The piezo's setting is kept")
