"""The device config: the defaults, then a board's profile, then the user's file."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

import platformdirs
from msgspec import Struct, json, to_builtins

from device import yamlfile
from device.errors import Problem
from device.events import Button
from device.paths import shipped
from device.settings import PROFILE, SETTINGS
from rules.errors import KeyPath, Mistake
from rules.schema.kinds import Choice, Slug
from rules.schema.records import entries

SYSTEM_FILE = Path("/etc/trayside/device.yaml")
LAST_SCREEN = "last-screen.json"

Size = tuple[int, int]
Detent = Literal["full", "half"]  # an encoder clicks at each full cycle of its contacts, or at each half


class Encoder(Struct, frozen=True):
    a: int
    b: int
    press: int | None = None
    detent: Detent | None = None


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
    return _service_dir() or platformdirs.user_data_path("trayside")


def _service_dir() -> Path | None:
    """Where systemd lets the service write."""
    given = os.environ.get("TRAYSIDE_SERVICE") and os.environ.get("STATE_DIRECTORY")
    return Path(given) if given else None


def _pin_uses(values: Mapping[str, Any], board: Board) -> Iterator[tuple[int, str, KeyPath]]:
    """The board's own come first, so that a clash is blamed on a line of the user's."""
    for part, pins in board.taken.items():
        yield from ((pin, f"{part} of the {values['board']} board", ()) for pin in pins)
    for button, pin in sorted(values["buttons"].items(), key=lambda use: board.buttons.get(use[0]) != use[1]):
        yield pin, f"the {button} button", ("buttons", button)
    for leg, pin in (values["encoder"] or {}).items():
        if isinstance(pin, int):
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


def remember_screen(config: DeviceConfig) -> None:
    """The service keeps the screen and buttons that last worked, to show a later mistake on."""
    if folder := _service_dir():
        file = folder / LAST_SCREEN
        display = to_builtins(config.display) | {"name": config.display.name or None}
        content = json.encode({"board": config.board, "buttons": config.buttons, "display": display})
        with suppress(OSError):
            if not file.exists() or file.read_bytes() != content:
                file.write_bytes(content)


def fallback_config(path: Path | None) -> DeviceConfig:
    """Enough to show why the file is broken: each of its keys for the screen that is sound, or else the
    value that last worked."""
    values: dict[str, object] = {"tray": "off"}
    folder = _service_dir()
    for file in filter(None, (folder and folder / LAST_SCREEN, path or standard_file())):
        with suppress(Problem, Mistake):
            for key, _, value in entries(yamlfile.load(file).data, Slug()):
                if key in ("board", "buttons", "display"):
                    with suppress(Mistake):
                        _build(values | {key: value}, Path())
                        values |= {key: value}
    return _build(values, Path())
