"""Shows each button, key and knock as it arrives, tunes the piezo, and finds the encoder's detent."""

from collections import deque
from functools import partial
from typing import get_args

from device.config import Detent
from device.events import Button, Press, TrayKey, TrayKnock, TraySettled
from device.hardware.inputs.knob import KnobClicked
from device.hardware.tray import codec
from device.screen.drawing.model import SelfTestView, View
from device.screen.navigation import Key, Navigator, Screen
from device.storage.database import on_disk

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
        self._saved = nav.peripherals.threshold
        self._detent: Detent | None = None
        nav.peripherals.listen(True)
        if nav.peripherals.knob:
            nav.peripherals.knob.listen(True)

    def leave(self) -> None:
        self.nav.peripherals.threshold = self._saved
        self.nav.peripherals.listen(False)
        if self.nav.peripherals.knob:
            self.nav.peripherals.knob.listen(False)

    def notice(self, event: object) -> bool:
        match event:
            case TrayKnock(level):
                self._knocks.append(level)
            case TraySettled():
                self._throws += 1
            case KnobClicked(detent):
                self._detent = detent
            case Press(name, "tap") | TrayKey(name):
                if name in ("back", "*") and self._pressed[-1:] == [name]:
                    self.nav.back()
                    return True
                self._pressed = [*(each for each in self._pressed if each != name), name]
                return name not in ("up", "down", "ok") or (isinstance(event, Press) and event.knob)
        return False

    def view(self) -> View:
        def state(name: str) -> tuple[str, str]:
            return name, "now" if self._pressed[-1:] == [name] else "seen" if name in self._pressed else ""

        nav, tray = self.nav, self.nav.peripherals.statuses.get("tray")
        wired = [name for name in get_args(Button) if name in nav.config.buttons] or get_args(Button)
        found = (
            f"Throws felt: {self._throws}" if tray and tray.ok else f"Tray: {tray.note if tray else 'off'}"
        )
        found += self._about_knob()
        keys = tuple(map(state, KEYPAD))
        return SelfTestView(
            tuple(map(state, wired)), keys, tuple(self._knocks), nav.peripherals.threshold, found
        )

    def _about_knob(self) -> str:
        if not (knob := self.nav.peripherals.knob):
            return ""
        if not self._detent:
            return ". Turn the knob one click"
        if self._detent == knob.detent:
            return f". The knob is set right ({knob.detent})"
        mend = f"set detent: {self._detent} in the config" if knob.configured else "press Keep"
        return f". A {self._detent} cycle: if that was one click, {mend}"

    def keys(self) -> list[Key]:
        return [
            Key("up", "Less keen", partial(self._tune, 1.2)),
            Key("down", "Keener", partial(self._tune, 1 / 1.2)),
            Key("ok", "Keep", self._keep),
            Key("back", "Twice: leave", lambda: None),
        ]

    def _tune(self, factor: float) -> None:
        peripherals = self.nav.peripherals
        peripherals.threshold = max(
            LEAST_THRESHOLD, min(codec.MAX_LEVEL, round(peripherals.threshold * factor))
        )
        peripherals.listen(True)

    def _keep(self) -> None:
        peripherals = self.nav.peripherals
        if peripherals.knob and self._detent and not peripherals.knob.configured:
            with on_disk(self.nav.config.data_dir):
                peripherals.knob.keep(self._detent)
        if peripherals.threshold != self._saved:
            peripherals.keep_threshold()
            self._saved = peripherals.threshold
            self.nav.notify("The piezo's setting is kept")
