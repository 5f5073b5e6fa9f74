"""The keys of the device config and of a board's profile, and what each may hold."""

import re
from ipaddress import ip_address
from typing import get_args

from device.events import Button
from device.paths import shipped
from rules.errors import Mistake, unknown
from rules.schema.kinds import Choice, Maybe, People, Plain, Several, Whole, Words
from rules.schema.records import Field, Keyed, Record

LONGEST_PATH = 1000
OFF = ("off", "no", "false", "none")


class Pin(Whole, frozen=True):
    """A BCM number, written as 17, GPIO17 or BCM 17."""

    def read(self, raw: object, people: People = ()) -> int:
        if isinstance(raw, str) and (named := re.fullmatch(r"(?:gpio|bcm)? ?([0-9]+)", raw, re.IGNORECASE)):
            raw = Plain(named[1])
        try:
            return super().read(raw)
        except Mistake as mistake:
            raise Mistake(f"{mistake.message} (a GPIO number, not a place on the header)") from None


class Rotation(Whole, frozen=True):
    def read(self, raw: object, people: People = ()) -> int:
        degrees = super().read(raw)
        if degrees % 90:
            raise Mistake(f"it must be 0, 90, 180 or 270; did you mean {round(degrees / 90) * 90}?")
        return degrees


class Dimensions(Several, frozen=True):
    def read(self, raw: object, people: People = ()) -> list[int]:
        if isinstance(raw, str):
            raw = [Plain(side.strip()) for side in re.split("[xX×,]", raw)]
        sides = super().read(raw)
        if len(sides) != 2:
            raise Mistake("expected a width and a height, such as [320, 240]")
        return sides


class TraySource(Words, frozen=True):
    def read(self, raw: object, people: People = ()) -> str:
        text = super().read(raw)
        if "/" in text or re.fullmatch("COM[0-9]+", text, re.IGNORECASE):
            return text
        if text.lower() in (*OFF, "auto"):
            return "off" if text.lower() in OFF else "auto"
        raise unknown("tray", text, ("auto", "off", "/dev/ttyACM0"))


class CameraSource(Words, frozen=True):
    def read(self, raw: object, people: People = ()) -> str:
        text = super().read(raw)
        word, colon, detail = (part.strip() for part in text.partition(":"))
        match word.lower():
            case off if off in OFF and not colon:
                return "off"
            case "auto" | "ribbon" if not colon:
                return word.lower()
            case "usb" if re.fullmatch("[0-9]{0,3}", detail):
                return f"usb:{int(detail or 0)}"
            case "folder" if detail:
                return f"folder:{detail}"
        raise unknown("camera", text, ("off", "auto", "ribbon", "usb:0", "folder:DIR"))


class Address(Words, frozen=True):
    def read(self, raw: object, people: People = ()) -> str:
        text = super().read(raw)
        try:
            return "127.0.0.1" if text.lower() == "localhost" else str(ip_address(text))
        except ValueError:
            raise Mistake(f"'{text}' is not an IP address; 0.0.0.0 is every network") from None


BOARDS = tuple(sorted(path.stem for path in (shipped("config") / "boards").glob("*.yaml")))
BOARD = Choice(BOARDS, "board")
PIN = Pin(0, 27)

DISPLAY = Record.of(
    Field("kind", Choice(("panel", "hdmi", "none"), "kind of display")),
    Field("size", Dimensions(Whole(128, 4096), repeats=True)),
    Field("rotation", Rotation(0, 270)),
    Field("dim_after", Whole(0, 86_400)),
    Field("name", Maybe(Words()), None),
)
ENCODER = Record.of(
    Field("a", PIN),
    Field("b", PIN),
    Field("press", Maybe(PIN), None),
    Field("detent", Maybe(Choice(("full", "half"), "detent")), None),
)
BUTTONS = Field("buttons", Keyed(Choice(get_args(Button), "button"), PIN))

SETTINGS = Record.of(
    Field("board", BOARD),
    BUTTONS,
    Field("encoder", Maybe(ENCODER)),
    Field("display", DISPLAY),
    Field("tray", TraySource(LONGEST_PATH)),
    Field("camera", CameraSource(LONGEST_PATH)),
    Field("web_host", Address()),
    Field("web_port", Whole(0, 65_535)),
    Field("data_dir", Maybe(Words(LONGEST_PATH))),
)
PROFILE = Record.of(
    Field("title", Words()),
    Field("based_on", BOARD),
    BUTTONS,
    Field("display", DISPLAY),
    Field("taken", Keyed(Words(), Several(PIN))),
    Field("boot", Several(Words(98))),  # the Pi ignores the rest of a longer line
    Field("panel_init", Words()),
)
