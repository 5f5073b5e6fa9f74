"""What a Pixels die advertises, sends and understands. Anything malformed is read as None.

A message is little-endian, with its type first. docs/bluetooth-dice.md has the table.
"""

import struct
from collections.abc import Mapping

from msgspec import Struct

from device.events import DieKind, DieLight

# Each service, with the characteristic that notifies and the one that is written.
SERVICES = {
    "a6b90001-7a5a-43f2-a962-350c8edc9b5b": (
        "a6b90002-7a5a-43f2-a962-350c8edc9b5b",
        "a6b90003-7a5a-43f2-a962-350c8edc9b5b",
    ),
    "6e400001-b5a3-f393-e0a9-e50e24dcca9e": (  # older firmware; any gadget with Nordic's UART has it too
        "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
        "6e400002-b5a3-f393-e0a9-e50e24dcca9e",
    ),
}
COMPANIES = (0x0D39, 0xFFFF)
WHO_ARE_YOU, ASK_BATTERY = bytes([1]), bytes([33])
ROLLED, ROLLING, CROOKED = 1, 3, 4
LAST_BUILD_WITH_SWAPPED_FACES = 1704150000

_IDENTITY, _MOTION, _BLINK, _BATTERY = 2, 3, 29, 34
_OLD_IDENTITY = struct.Struct("<BBBBIIHIBBBB")
_KINDS: dict[int, DieKind] = {
    1: "d4",
    2: "d6",
    3: "d8",
    4: "d10",
    5: "d00",
    6: "d12",
    7: "d20",
    8: "d6",  # with pips
    9: "dF",
}
_TYPE_BY_LEDS = {4: 1, 6: 2, 8: 3, 10: 4, 12: 6, 20: 7, 21: 8}  # for a die that gives no type
# By type, the face at each index.
_FACES: dict[int, tuple[int, ...]] = {
    **{
        code: tuple(range(1, sides + 1)) for code, sides in ((1, 4), (2, 6), (3, 8), (6, 12), (7, 20), (8, 6))
    },
    4: (10, *range(1, 10)),
    5: tuple(range(0, 100, 10)),
    9: (1, -1, 0, 0, -1, 1),
}
_SWAPPED_FACES: dict[int, tuple[int, ...]] = {1: (1, 1, 3, 2, 1, 4), 2: (1, 5, 4, 3, 2, 6)}
# Flashes, milliseconds and colour. Each differs in rhythm too, for those who cannot tell the colours apart.
_LIGHTS: dict[DieLight, tuple[int, int, int]] = {
    "good": (1, 2000, 0x00C000),
    "warn": (2, 1600, 0xC06000),
    "bad": (4, 1600, 0xC00000),
    "neutral": (1, 600, 0x606060),
    "identify": (6, 3000, 0x0040C0),
}


class Battery(Struct, frozen=True):
    percent: int
    charging: bool


class Identity(Struct, frozen=True):
    """`build` is the time of its firmware. `state` is the one that it was in when it said this."""

    id: int
    type: int
    build: int
    state: int
    battery: Battery

    @property
    def kind(self) -> DieKind:
        return _KINDS[self.type]

    def face(self, index: int) -> int | None:
        swapped = self.build <= LAST_BUILD_WITH_SWAPPED_FACES and self.type in _SWAPPED_FACES
        faces = (_SWAPPED_FACES if swapped else _FACES)[self.type]
        return faces[index] if index < len(faces) else None


class Motion(Struct, frozen=True):
    state: int
    index: int


def read_advertisement(makers: Mapping[int, bytes], services: Mapping[str, bytes]) -> Identity | None:
    look = next((makers[company] for company in COMPANIES if company in makers), b"")
    serial = next((data for data in services.values() if len(data) >= 8), b"")
    if len(look) < 5 or not serial:
        return None
    id, build = struct.unpack_from("<II", serial)
    leds, design, state, _, power = look[:5]
    return _identity(id, design >> 4, leds, build, state, Battery(min(power & 0x7F, 100), power > 0x7F))


def read_message(data: bytes) -> Identity | Motion | Battery | None:
    if len(data) == 3 and data[0] == _MOTION:
        return Motion(data[1], data[2])
    if len(data) == 3 and data[0] == _BATTERY:
        return _battery(data[1], data[2])
    if len(data) == _OLD_IDENTITY.size and data[0] == _IDENTITY:
        _, leds, _, code, _, id, _, build, state, _, percent, power = _OLD_IDENTITY.unpack(data)
        return _identity(id, code, leds, build, state, _battery(percent, power))
    return _read_chunks(data[1:]) if data[:1] == bytes([_IDENTITY]) else None


def _read_chunks(data: bytes) -> Identity | None:
    """Each is led by its own size, so that later firmware can lengthen any, or add more."""
    chunks = []
    while data and 0 < data[0] <= len(data):
        chunks.append(data[1 : data[0]])
        data = data[data[0] :]
    try:
        version, die, _design, _name, _settings, status = chunks[:6]
        _, build = struct.unpack_from("<HI", version)
        id, _, code, leds = struct.unpack_from("<IBBB", die)
        percent, power, state = status[:3]
    except (ValueError, struct.error):
        return None
    return _identity(id, code, leds, build, state, _battery(percent, power))


def _identity(
    id: int, code: int, leds: int, build: int, state: int, battery: Battery | None
) -> Identity | None:
    code = code or _TYPE_BY_LEDS.get(leds, 0)
    return Identity(id, code, build, state, battery) if id and code in _KINDS and battery else None


def _battery(percent: int, state: int) -> Battery | None:
    return Battery(percent, state in (2, 3)) if percent <= 100 else None


def blink(light: DieLight) -> bytes:
    """The last byte is a count of loops in new firmware, but in old firmware 1 means for ever. 0 is once."""
    count, milliseconds, colour = _LIGHTS[light]
    return struct.pack("<BBHIIBB", _BLINK, count, milliseconds, colour, 0xFFFFFFFF, 160, 0)
