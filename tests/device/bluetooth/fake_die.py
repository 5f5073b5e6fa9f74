"""A Pixels die as its firmware behaves. It shares no code or table with the driver."""

import struct

NEW = (
    "a6b90001-7a5a-43f2-a962-350c8edc9b5b",
    "a6b90002-7a5a-43f2-a962-350c8edc9b5b",
    "a6b90003-7a5a-43f2-a962-350c8edc9b5b",
)
OLD = (
    "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
    "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
    "6e400002-b5a3-f393-e0a9-e50e24dcca9e",
)
TYPES = {
    "d4": (1, 6),
    "d6": (2, 6),
    "d8": (3, 8),
    "d10": (4, 10),
    "d00": (5, 10),
    "d12": (6, 12),
    "d20": (7, 20),
    "pips": (8, 21),
    "dF": (9, 6),
}
ROLLED, HANDLED, ROLLING, CROOKED, ON_FACE = range(1, 6)
NOVEMBER_2023, NOVEMBER_2024 = 1_700_200_000, 1_731_000_000


class FakeDie:
    def __init__(self, id, name, kind, old=False, battery=80):
        self.id, self.name, self.kind, self.old, self.battery = id, name, kind, old, battery
        self.uuids, self.build = (OLD, NOVEMBER_2023) if old else (NEW, NOVEMBER_2024)
        self.state, self.index, self.charging = ROLLED, 0, False
        self.awake, self.connected, self.notifying = True, False, False
        self.connections, self.blinks = 0, []

    def advertisement(self):
        code, leds = TYPES[self.kind]
        look = bytes([leds, code << 4 | 2, self.state, self.index, self.battery | self.charging << 7])
        serial = struct.pack("<II", self.id, self.build)
        return {0xFFFF if self.old else 0x0D39: look}, {"0000180a-0000-1000-8000-00805f9b34fb": serial}

    def identity(self):
        (code, leds), power = TYPES[self.kind], (self.battery, 2 * self.charging)
        if self.old:
            return struct.pack(
                "<BBBBIIHIBBBB", 2, leds, 2, code, 7, self.id, 900, self.build, self.state, self.index, *power
            )
        chunks = (
            struct.pack("<HIHHHH", 0x100, self.build, 1, 1, 1, 1),
            struct.pack("<IBBBBB", self.id, 1, code, leds, 2, 0),
            bytes(32),
            self.name.encode()[:31].ljust(32, b"\0"),
            struct.pack("<III", 7, 900, 8192),
            bytes([*power, self.state, self.index]),
        )
        return b"\2" + b"".join(bytes([len(chunk) + 1]) + chunk for chunk in chunks)

    def answer(self, message):
        if message[0] == 29:
            self.blinks.append(struct.unpack("<BBHIIBB", message))
        return {1: self.identity(), 23: self.moved(self.state), 29: bytes([30]), 33: self.power()}[message[0]]

    def power(self):
        return bytes([34, self.battery, 2 * self.charging])

    def moved(self, state, index=None):
        self.state, self.index = state, self.index if index is None else index
        return bytes([3, self.state, self.index])

    def index_of(self, face):
        """As printed: a d10's 10 may be given as 0, and a Fate die shows -1, 0 or 1."""
        if self.old and self.kind in ("d4", "d6"):
            return {"d4": {1: 0, 2: 3, 3: 2, 4: 5}, "d6": {1: 0, 2: 4, 3: 3, 4: 2, 5: 1, 6: 5}}[self.kind][
                face
            ]
        if self.kind == "dF":
            return {1: 5, 0: 2, -1: 1}[face]
        return face % 10 if self.kind == "d10" else face // 10 if self.kind == "d00" else face - 1

    def throw(self, face):
        return [self.moved(HANDLED), self.moved(ROLLING), self.moved(ROLLED, self.index_of(face))]

    def pick_up(self):
        return [self.moved(HANDLED), self.moved(ROLLED if self.old else ON_FACE)]

    def land_crooked(self):
        return [self.moved(HANDLED), self.moved(ROLLING), self.moved(CROOKED)]


class Gadget(FakeDie):
    """Something else that has Nordic's UART service."""

    def __init__(self):
        super().__init__(0xBAD, "Thermometer", "d6", old=True)

    def advertisement(self):
        return {0x0059: b"\1\2\3\4\5\6"}, {}
