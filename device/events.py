"""Everything that can reach the table's thread. Events are frozen; drivers only put them in the inbox."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Button = Literal["up", "down", "ok", "back", "roll", "rest", "undo", "next"]
Light = Literal["idle", "throw", "good", "bad", "neutral"]
DieKind = Literal["d4", "d6", "d8", "d10", "d00", "d12", "d20", "dF"]
DieLight = Literal["good", "warn", "bad", "neutral", "identify"]
RadioTrouble = Literal["", "no_extra", "no_adapter", "no_service", "off", "denied"]


class Event(Struct, frozen=True):
    pass


class Edge(Event, frozen=True):
    """A raw, possibly bouncing, change of a button's level. `at` is in monotonic seconds."""

    button: Button
    down: bool
    at: float


class Press(Event, frozen=True):
    """A clean gesture. `let_go` follows a `hold`. A `knob` turned clockwise is down."""

    button: Button
    gesture: Literal["tap", "repeat", "hold", "let_go"] = "tap"
    knob: bool = False


class TrayKey(Event, frozen=True):
    """One keypad key (0-9, A-D, * or #), pressed while the tray held `prompt`."""

    key: str
    prompt: int


class TrayNumber(Event, frozen=True):
    """Digits typed for a throw and ended with #."""

    digits: str
    prompt: int


class TrayTyping(Event, frozen=True):
    """The digits typed so far, for the screen to echo."""

    digits: str
    prompt: int


class TrayKnock(Event, frozen=True):
    """One peak from the piezo, 0 to 65535. Only sent while the self-test listens."""

    level: int


class TraySettled(Event, frozen=True):
    """Dice were thrown into the tray and have come to rest."""


class Text(Event, frozen=True):
    """Text from a real keyboard, for the screen that wants it."""

    text: str


class Typing(Struct, frozen=True):
    """The text that the box is asking for, which a GM's phone may type for it."""

    prompt: int
    title: str
    text: str
    longest: int


class PhoneText(Event, frozen=True):
    """The whole answer to the `Typing` of that prompt."""

    text: str
    prompt: int


class Picture(Struct, frozen=True):
    width: int
    height: int
    rgb: bytes


class SeenDie(Struct, frozen=True):
    sides: int
    face: int
    sure: bool
    picture: Picture | None = None
    token: int = 0  # names this die when the table corrects it
    doubt: str = ""
    twin: int = 0  # dice with the same unknown emblem share a number
    role: str = ""  # which of the dice asked for it is
    role_sure: bool = True


class Seen(Event, frozen=True):
    """The camera's reading of one throw. `doubt` says why it is not sure, in players' words."""

    dice: tuple[SeenDie, ...]
    sure: bool
    prompt: int
    doubt: str = ""
    trusted: bool = True  # if not, the camera is new or was corrected, and even its sure dice need a look


class Preview(Event, frozen=True):
    """A frame for aiming the camera. `sharpness` runs from 0 to 1."""

    picture: Picture
    sharpness: float


class Taught(Event, frozen=True):
    """The camera's answer to being shown a face."""

    ok: bool
    note: str = ""


class DieLanded(Event, frozen=True):
    """A Bluetooth die has stopped, after rolling for that many `seconds`. It has no face if it is crooked."""

    die: int
    face: int | None
    seconds: float


class DieStatus(Event, frozen=True):
    """A Bluetooth die has been found, has come or gone, or has told of its battery, in per cent."""

    die: int
    name: str
    kind: DieKind
    battery: int
    charging: bool
    connected: bool


class RadioStatus(Event, frozen=True):
    """`search` numbers the last search for dice that the radio has taken up."""

    trouble: RadioTrouble = ""
    search: int = 0
    searching: bool = False


class PartStatus(Event, frozen=True):
    """A part came or went. `note` says what is wrong, in a few words."""

    part: str
    ok: bool
    note: str = ""


class Job(Event, frozen=True):
    """Work that another thread needs done on the table's thread."""

    run: Callable[[], None]


class Stop(Event, frozen=True):
    pass
