import re
import tracemalloc
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.hardware.tray import codec

TOKEN = "0a1b2c3d"
LINE = codec.encode("number", TOKEN, 3, 7, "17")
WORDS = ["number", TOKEN, "3", "7", "17"]

digits = st.text("0123456789", min_size=1, max_size=10)
FIELDS = {
    "token": st.text("0123456789abcdef", min_size=8, max_size=8),
    "digits": digits,
    "prompt": st.integers(-(2**63), 2**63).map(str),
    "typed": st.just("-") | st.text("0123456789", min_size=1, max_size=40),
    "level": st.integers(0, 65535).map(str),
    "key": st.sampled_from(codec.KEYS),
    "mode": st.sampled_from(["keys", "number"]),
    "light": st.sampled_from(["idle", "throw", "good", "bad", "neutral"]),
    "piezo": st.sampled_from(["listen", "quiet"]),
    "verdict": st.sampled_from(["busy", "got", "yes", "no"]),
}
messages = st.one_of(
    st.tuples(st.just(kind), *(FIELDS[field] for field in fields))
    for kind, (_, fields) in codec.LINES.items()
)
seeded = settings(derandomize=True, deadline=None)


def signed(body):
    return b"%s %08x\r\n" % (body, crc32(body))


def test_the_documented_conversation_is_valid_and_every_kind_is_described():
    page = (Path(__file__).parents[4] / "docs" / "tray-protocol.md").read_bytes()
    example = page.split(b"```")[1].strip().splitlines()
    assert example
    assert all(codec.decode(line, line[:1]) for line in example)
    for kind, (mark, fields) in codec.LINES.items():
        assert re.search(b"`%s%s( [A-Z]+){%d}`" % (mark, kind.encode(), len(fields)), page)


def test_the_checksum_is_crc32():
    assert signed(b"@number 0a1b2c3d 3 7 17") == LINE


@seeded
@given(messages, st.binary(max_size=300), st.integers(1, 50))
def test_a_line_survives_noise_before_it_and_any_cutting(words, noise, size):
    data = noise + codec.encode(*words)
    reader = codec.Reader(codec.LINES[words[0]][0])
    lines = [line for at in range(0, len(data), size) for line in reader.feed(data[at : at + size])]
    assert lines == [list(words)]


@seeded
@given(messages)
def test_an_echo_is_not_taken_for_the_other_end(words):
    other = codec.HOST if codec.LINES[words[0]][0] == codec.TRAY else codec.TRAY
    assert codec.Reader(other).feed(codec.encode(*words)) == []


@seeded
@given(messages)
def test_no_line_holds_a_control_character(words):
    assert codec.encode(*words).removesuffix(b"\r\n").decode("ascii").isprintable()


def test_no_change_of_one_byte_makes_another_line():
    for at in range(len(LINE)):
        for byte in (b"", *(bytes([value]) for value in range(256))):
            assert codec.Reader(codec.TRAY).feed(LINE[:at] + byte + LINE[at + 1 :]) in ([], [WORDS])


@pytest.mark.parametrize(
    "body",
    [
        b"@",
        b"@dance 1",
        b"@ack 0a1b2c3d 3 yes",
        b"@number 0a1b2c3d 3 7",
        b"@number 0a1b2c3d 3 7 ",
        b"@number 0a1b2c3d 3 7 -",
        b"@number 0a1b2c3d 3 7 1_7",
        b"@number 0a1b2c3d 3 - 17",
        b"@number 0a1b2c3d -3 7 17",
        b"@number 0a1b2c3d 3 7 " + b"1" * 41,
        "@number 0a1b2c3d 3 7 ²".encode(),
        b"@number 0a1b2c3d 3 7 \xff",
        b"@key 0a1b2c3d 3 7 12",
        b"@knock 0a1b2c3d 3 65536",
        b"@settled 0a1b 3",
    ],
)
def test_a_good_checksum_does_not_excuse_a_bad_line(body):
    assert codec.Reader(codec.TRAY).feed(signed(body)) == []


def test_an_endless_line_takes_no_memory():
    reader = codec.Reader(codec.TRAY)
    tracemalloc.start()
    for _ in range(5000):
        reader.feed(b"@" * 4096)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000
    assert reader.feed(LINE) == [WORDS]
