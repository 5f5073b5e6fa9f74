"""Feeds both ends mutated lines, most with a good checksum, then checks that they still work together.

`python -m tests.device.hardware.tray.fuzz [LINES [SEED]]` runs it for longer.
"""

import random
import sys
from binascii import crc32

from device.events import TrayKey, TrayKnock, TrayNumber, TrayTyping
from device.hardware.tray import codec
from device.hardware.tray.board import PythonBoard
from tests.firmware.bench import Bench

ODD_WORDS = [b"", b"-", b"-1", b"0", b"65536", b"9" * 40, b"9" * 200, b"#", b"@", b"\xff\xfe", b"1e3", b"\0"]


def mutate(line, words_seen, chance):
    words = line[:-11].split(b" ")
    for _ in range(chance.randrange(3)):
        at = chance.randrange(len(words))
        word = chance.choice([chance.choice(ODD_WORDS), chance.choice(words_seen), chance.randbytes(3)])
        words[at : at + 1] = chance.choice([[word], [word], [word, words[at]], [] if words[1:] else [word]])
    body = b" ".join(words)
    return body + (b" %08x\r\n" % crc32(body) if chance.random() < 0.9 else chance.randbytes(9))


def is_sound(event):
    match event:
        case TrayKey(key):
            return key in list(codec.KEYS)
        case TrayNumber(digits):
            return digits.isascii() and digits.isdigit() and len(digits) <= 40
        case TrayTyping(digits):
            return set(digits) <= set("0123456789") and len(digits) <= 40
        case TrayKnock(level):
            return 0 <= level <= 65535
    return True


def converse(bench):
    """Starts both ends afresh, and returns the lines of a short, true conversation."""
    said = []
    bench.up = bench.down = lambda data: said.extend(data.splitlines(keepends=True)) or data
    bench.restart_host()
    bench.host.tune(4000, True)
    bench.show(1, "number")
    bench.wait(1600)
    bench.events.clear()
    bench.step(piezo=9000)
    bench.type("12*7#A")
    assert bench.entries == [TrayNumber("17", 1), TrayKey("A", 1)]
    return [line for line in said if line.endswith(b"\r\n")]


def fuzz(board, lines, seed):
    """Returns how many mutants were understood as events."""
    chance, bench, understood = random.Random(seed), Bench(board), 0
    for _ in range(0, lines, 500):
        corpus = converse(bench)
        words_seen = [word for line in corpus for word in line.split()]
        bench.events.clear()
        for _ in range(500):
            line = mutate(chance.choice(corpus), words_seen, chance).replace(b"\x03", b"")
            bench.host.receive(line, bench.now / 1000)
            bench.host.outgoing(bench.now / 1000)
            board.step(1, "", 0, line)
        assert all(map(is_sound, bench.events))
        understood += len(bench.events)
    converse(bench)
    return understood


if __name__ == "__main__":
    lines, seed = (*map(int, sys.argv[1:]), *(1_000_000, 1)[len(sys.argv) - 1 :])
    print(f"{lines} lines, {fuzz(PythonBoard(), lines, seed)} of them understood as events; no fault")
