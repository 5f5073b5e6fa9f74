"""The parts that come and go, as the screens know them."""

from contextlib import suppress

from device.config import DeviceConfig
from device.events import PartStatus, SeenDie
from device.hardware.bluetooth.link import DiceLink
from device.hardware.camera.client import Camera
from device.hardware.camera.messages import PART as CAMERA
from device.hardware.inputs.keyboard import Keyboard
from device.hardware.inputs.knob import Knob
from device.hardware.tray import codec, ports
from device.hardware.tray.link import TrayLink
from device.storage.files import write_whole
from rules.dice.faces import Face
from rules.words import sentence


class Peripherals:
    def __init__(self, config: DeviceConfig, tray: TrayLink | None, own_keypad: bool) -> None:
        self.tray = tray
        self.camera: Camera | None = None
        self.dice: DiceLink | None = None
        self.keyboard: Keyboard | None = None
        self.knob: Knob | None = None
        self.has_keypad = self._own_keypad = own_keypad
        self.alert = ""
        self.loose: tuple[SeenDie, ...] = ()  # a throw that nobody asked for
        self.camera_dice: list[tuple[int, int, SeenDie]] = []  # the last action's dice: sides, value, as seen
        self.statuses: dict[str, PartStatus] = {}
        self._tray_expected = config.tray != "auto"
        self._threshold_file = config.data_dir / "piezo-threshold"
        self.threshold = codec.DEFAULT_THRESHOLD
        with suppress(OSError, ValueError):
            self.threshold = int(self._threshold_file.read_bytes())
        self.listen(False)

    def report(self, status: PartStatus) -> None:
        self.statuses[status.part] = status
        if status.part == "tray":
            self._tray_expected |= status.ok
            self.has_keypad = status.ok or self._own_keypad
        self.alert = next((_told(each) for each in self.statuses.values() if self._worth_telling(each)), "")

    def _worth_telling(self, status: PartStatus) -> bool:
        """A box that never had a tray does not miss one."""
        if status.part == "tray" and not self._tray_expected:
            return status.note == ports.WRONG_VERSION
        return bool(status.note) or not status.ok

    def listen(self, on: bool) -> None:
        if self.tray:
            self.tray.tune(self.threshold, on)

    def keep_threshold(self) -> None:
        write_whole(self._threshold_file, b"%d\n" % self.threshold)

    def correct_camera(self, face: Face, value: int, latest: bool) -> None:
        """The camera goes back to asking, and learns the face if it is plain which die was meant."""
        if not self.camera or face.source != CAMERA or value == face.value:
            return
        read = [
            die
            for sides, shown, die in self.camera_dice
            if latest and (sides, shown) == (face.sides, face.value)
        ]
        self.camera.distrust()
        # A d6 read in thirds may have shown either of two faces, and a die with a role may have been swapped.
        if len(read) == 1 and read[0].sides == face.sides and not read[0].role:
            self.camera.learn(read[0].token, face.sides, value)


def _told(status: PartStatus) -> str:
    text = status.note if status.part in status.note.lower() else f"{status.part.title()}: {status.note}"
    return sentence(text[:100])
