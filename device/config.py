"""The device config: the defaults, then a board's profile, then the user's file."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from device import yamlfile
from device.events import Button
from device.paths import shipped
from device.settings import BOARDS, DISPLAY, PROFILE, SETTINGS
from rules.errors import KeyPath, Mistake
from rules.schema.kinds import Choice, Plain, entries

SYSTEM_FILE = Path("/etc/trayside/device.yaml")

Size = tuple[int, int]


class Encoder(Struct, frozen=True):
    a: int
    b: int
    press: int | None = None


class DisplayConfig(Struct, frozen=True):
    """`size` is before rotation, which is clockwise. A `dim_after` of 0 means never."""

    kind: Literal["panel", "hdmi", "none"]
    size: Size
    rotation: int
    dim_after: int
    name: str = ""

    def upright(self, size: Size) -> Size:
        return (size[1], size[0]) if self.rotation % 180 else size


class DeviceConfig(Struct, frozen=True):
    board: str
    buttons: Mapping[Button, int]
    encoder: Encoder | None
    display: DisplayConfig
    tray: str  # auto, off or a path
    camera: str  # off, auto, ribbon, usb:N or folder:DIR
    web_host: str
    web_port: int
    data_dir: Path


class Board(Struct, frozen=True):
    """A profile. `boot` holds its lines for config.txt; `taken`, the pins that each part of it uses."""

    title: str
    buttons: dict[Button, int]
    display: dict[str, Any]
    taken: dict[str, list[int]]
    boot: list[str]
    panel_init: str


def standard_file() -> Path | None:
    import platformdirs  # not needed by the service, which is told its places

    files = (platformdirs.user_config_path("trayside") / "device.yaml", SYSTEM_FILE)
    return next((file for file in files if os.path.exists(file)), None)


def load_config(path: Path | None) -> DeviceConfig:
    path = path or standard_file()
    return read_config(yamlfile.load(path) if path else yamlfile.parse("", "defaults"))


def read_config(document: yamlfile.Document) -> DeviceConfig:
    with document.located():
        return _build(document.data, Path(document.name).absolute().parent)


def load_board(name: str) -> Board:
    return Board(**{key: value for key, value in _profile(name).items() if key != "based_on"})


def _profile(name: str) -> dict[str, Any]:
    document = yamlfile.load(shipped("config") / "boards" / f"{name}.yaml")
    parent = document.data.get("based_on")
    blank = {"title": "", "based_on": "", "buttons": {}, "taken": {}, "boot": [], "panel_init": ""}
    base = _profile(parent) if parent else {**blank, "display": _defaults()["display"]}
    with document.located():
        return PROFILE.patch(base, document.data)


@cache
def _defaults() -> dict[str, Any]:
    document = yamlfile.load(shipped("config") / "device.yaml")
    with document.located():
        return SETTINGS.given(document.data)


def _build(raw: object, folder: Path) -> DeviceConfig:
    typed = {
        key: value for key, _, value in entries(raw, Choice(SETTINGS.fields, "key")) if value is not None
    }
    if isinstance(display := typed.get("display"), dict):
        typed["display"] = {key: value for key, value in display.items() if value is not None}
    defaults = {"encoder": None, "data_dir": None, **_defaults()}
    name = SETTINGS.given({"board": typed.get("board", defaults["board"])})["board"]
    board = load_board(name)
    values = SETTINGS.patch({**defaults, "buttons": board.buttons, "display": board.display}, typed)
    _check_pins(values, board)
    display = values["display"]
    return DeviceConfig(
        board=name,
        buttons=values["buttons"],
        encoder=values["encoder"] and Encoder(**values["encoder"]),
        display=DisplayConfig(**{**display, "size": tuple(display["size"]), "name": display["name"] or ""}),
        tray=str(_beside(folder, values["tray"])) if "/" in values["tray"] else values["tray"],
        camera=re.sub("(?<=^folder:).+", lambda found: str(_beside(folder, found[0])), values["camera"]),
        web_host=values["web_host"],
        web_port=values["web_port"],
        data_dir=_data_dir(folder, values["data_dir"]),
    )


def _beside(folder: Path, path: str) -> Path:
    """A relative path starts at the file that holds it."""
    return folder / os.path.expanduser(path)


def _data_dir(folder: Path, configured: str | None) -> Path:
    if override := os.environ.get("TRAYSIDE_DATA"):
        return _beside(Path(), override).absolute()
    if configured:
        return _beside(folder, configured)
    if os.environ.get("TRAYSIDE_SERVICE") and (given := os.environ.get("STATE_DIRECTORY")):  # by systemd
        return Path(given)
    import platformdirs

    return platformdirs.user_data_path("trayside")


def _pin_uses(values: Mapping[str, Any], board: Board) -> Iterator[tuple[int, str, KeyPath]]:
    """The board's own come first, so that a clash is blamed on a line of the user's."""
    for part, pins in board.taken.items():
        yield from ((pin, f"{part} of the {values['board']} board", ()) for pin in pins)
    for button, pin in sorted(values["buttons"].items(), key=lambda use: board.buttons.get(use[0]) != use[1]):
        yield pin, f"the {button} button", ("buttons", button)
    for leg, pin in (values["encoder"] or {}).items():
        if pin is not None:
            yield pin, f"the encoder's {leg}", ("encoder", leg)


def _check_pins(values: Mapping[str, Any], board: Board) -> None:
    uses = list(_pin_uses(values, board))
    owners: dict[int, str] = {}
    for pin, owner, path in uses:
        if pin in owners:
            free = sorted(set(range(2, 28)) - {use[0] for use in uses})
            advice = f"free pins: {', '.join(map(str, free)) or 'none'}"
            raise Mistake(f"pin {pin} is used twice, by {owners[pin]} and by {owner}; {advice}", *path)
        owners[pin] = owner


def fallback_config(path: Path | None) -> DeviceConfig:
    """Enough to show why the file is broken: whatever it says of the board and display, even if not YAML."""
    from difflib import get_close_matches

    text = ""
    if path := path or standard_file():
        with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
            text = re.sub("#.*|\0", "", file.read(64_000)).lower()
    pairs = re.findall(r"""\b(\w+)["']? *[:=][ \t]*["']?([\w -]*\w)""", text)
    display: dict[str, Any] = {}
    for key, value in pairs:
        with suppress(Mistake):
            display |= DISPLAY.given({key: Plain(value)})
    guesses = [
        name
        for key, value in sorted(pairs, key=lambda pair: pair[0] != "board")
        if key != "kind"
        for name in get_close_matches(value, BOARDS, n=1, cutoff=0.4 if key == "board" else 0.9)
    ]
    board = guesses[0] if guesses else None
    return _build({"board": board, "display": display, "tray": "off"}, Path())
