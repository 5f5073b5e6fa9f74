import os
import select
import threading
import tracemalloc
from contextlib import closing, contextmanager, suppress

import pytest

from device.events import PartStatus, Press, TrayKey, TrayKnock, TrayNumber, TraySettled, TrayTyping
from device.hardware.tray import codec, ports, session
from device.hardware.tray.link import TrayLink
from device.inbox import LANE_LIMIT, Inbox

HERE = PartStatus("tray", True)
GONE = PartStatus("tray", False, ports.NOT_FOUND)


@pytest.fixture
def table(tray, open_table):
    table = open_table(tray.port)
    table.link.show(1, "number", "throw")
    tray.wait_for_prompt(1)
    assert table.drain() == [HERE]
    return table


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(session, "RESEND_S", 0.02)


def test_a_number_is_in_the_inbox_when_its_last_key_is_pressed(tray, table):
    tray.press("9")
    tray.press("#")
    typing, number = table.drain()
    assert (typing, number, tray.ring) == (TrayTyping("9", 1), TrayNumber("9", 1), "waiting")
    table.link.answer(number, taken=False)
    tray.wait_until(lambda status: status.ring == "refused")


def test_an_answer_to_an_equal_event_from_elsewhere_is_not_the_trays(tray, table):
    tray.press("A")
    table.link.answer(TrayKey("A", 1), taken=False)
    table.link.answer(table.next(), taken=True)
    tray.wait_until(lambda status: not status.unsettled)
    assert tray.ring == "taken"


def test_throws_settle_and_knocks_are_heard_only_while_listening(tray, table):
    tray.knock()
    tray.throw()
    assert table.drain() == [TraySettled()]
    table.link.tune(10**6, listening=True)
    table.link.show(2, "keys", "idle")
    tray.wait_for_prompt(2)
    tray.throw()
    assert [type(event) for event in table.drain()] == [TrayKnock] * 5


def test_it_comes_back_after_an_unplug_with_the_latest_prompt(tray, table):
    tray.unplug()
    assert table.next() == GONE
    for prompt in (2, 3):
        table.link.show(prompt, "keys", "good")
    tray.reboot()
    tray.plug()
    tray.wait_for_prompt(3)
    tray.press("5")
    assert table.drain() == [HERE, TrayKey("5", 3)]


def test_a_restarted_daemon_may_use_the_same_prompt_again(tray, table, open_table):
    for _ in range(20):
        tray.press("1")
        table.close()
        table = open_table(tray.port)
        table.link.show(1, "number", "throw")
        tray.wait_for_prompt(1)
        tray.press("7")
        tray.press("#")
        assert [event for event in table.drain() if isinstance(event, TrayNumber)] == [TrayNumber("7", 1)]


def test_a_full_lane_delays_keys_and_loses_none(tray, table):
    for _ in range(LANE_LIMIT):
        table.inbox.put("tray", TraySettled())
    for key in "ABCD":
        tray.press(key)
    assert [table.next() for _ in range(LANE_LIMIT + 4)][-4:] == [TrayKey(key, 1) for key in "ABCD"]


def test_a_second_daemon_is_told_that_the_port_is_taken(tray, table, open_table):
    assert open_table(tray.port).next() == PartStatus("tray", False, ports.IN_USE)
    tray.press("A")
    assert table.drain() == [TrayKey("A", 1)]


def test_nothing_blocks_or_raises_with_no_tray_before_start_or_after_close(tmp_path):
    inbox = Inbox()
    link = TrayLink(inbox, str(tmp_path / "absent"), retry_s=3600)
    for turn in (link.start, lambda: inbox.get(30), link.close, link.close):
        for prompt in range(2000):
            link.show(prompt, "keys", "idle")
        link.tune(-1, True)
        link.answer(TrayKey("1", 1), True)
        assert turn() in (None, GONE)
    assert not link._thread.is_alive()


def test_a_port_that_never_answers_is_reported(cable, open_table, impatient):
    assert open_table(cable.path).next() == PartStatus("tray", False, ports.SILENT)


def test_firmware_of_another_version_is_reported(cable, open_table):
    table = open_table(cable.path)
    while not cable.host_spoke:
        cable.read()
    cable.write(codec.encode("hello", codec.VERSION + 1, "0a1b2c3d"))
    assert table.next() == PartStatus("tray", False, ports.WRONG_VERSION)


def test_auto_finds_the_tray_and_never_writes_to_another_pico(tray, cable, open_table, monkeypatch):
    monkeypatch.setattr(session, "RESEND_S", 0.1)
    monkeypatch.setattr(ports, "picos", lambda: [cable.path, tray.port])
    table = open_table("auto")
    table.link.show(5, "keys", "idle")
    tray.wait_for_prompt(5)
    tray.press("D")
    assert table.drain() == [HERE, TrayKey("D", 5)]
    assert cable.read() == b""


def test_auto_listens_to_another_pico_only_once(cable, open_table, monkeypatch, impatient):
    opened, looked = [], threading.Semaphore(0)
    port, candidates = ports.Port, ports.Finder.candidates
    monkeypatch.setattr(ports, "picos", lambda: [cable.path])
    monkeypatch.setattr(ports, "Port", lambda path: opened.append(path) or port(path))
    monkeypatch.setattr(ports.Finder, "candidates", lambda finder: looked.release() or candidates(finder))
    open_table("auto")
    assert all(looked.acquire(timeout=30) for _ in range(5))
    assert opened == [cable.path]


@contextmanager
def flood(cable, lines):
    """Writes as fast as the link reads, and never listens. Yields a function that waits for more of it."""
    stop, sent = threading.Event(), threading.Semaphore(0)
    table = None
    while not table:
        table = next((words for words in codec.Reader(codec.HOST).feed(cable.read())), None)

    def pour():
        for data in lines(table[2]):
            while data and not stop.is_set():
                select.select([], [cable.end], [], 0.05)
                with suppress(OSError):
                    data = data[os.write(cable.end, data) :]
            sent.release()
            if stop.is_set():
                return

    thread = threading.Thread(target=pour)
    thread.start()
    try:
        yield lambda: sent.acquire(timeout=30)
    finally:
        stop.set()
        thread.join()


def batches(line):
    return lambda token: (
        b"".join(line(token, number) for number in range(first, first + 200))
        for first in range(1, 10**9, 200)
    )


FLOODS = {
    "one endless line": batches(lambda token, number: b"x" * 40),
    "noise": batches(lambda token, number: b"@AT\xff\n" * 8),
    "true keys": batches(lambda token, number: codec.encode("key", token, number, 0, "A")),
    "reboots": batches(lambda token, number: codec.encode("hello", codec.VERSION, f"{number:08x}")),
}


@pytest.mark.parametrize("kind", FLOODS)
def test_a_flooding_port_starves_no_other_input_and_grows_no_memory(kind, cable, monkeypatch):
    monkeypatch.setattr("device.hardware.tray.link.NOISE_S", 0.001)
    monkeypatch.setattr(session, "RESENDS", 10**6)
    inbox = Inbox()
    with closing(TrayLink(inbox, cable.path)) as link:
        link.start()
        with flood(cable, FLOODS[kind]) as more:
            assert all(more() for _ in range(10))
            tracemalloc.start()
            for _ in range(100):
                assert more()
                inbox.put("buttons", Press("ok"))
                assert inbox.get(0) == Press("ok") or inbox.get(0) == Press("ok")
            kept = tracemalloc.get_traced_memory()[0]
            tracemalloc.stop()
    assert kept < 200_000, "800,000 bytes went in"
