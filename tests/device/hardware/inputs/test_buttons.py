import random
import sys
import threading

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory
from msgspec.structs import replace

from device import yamlfile
from device.config import read_config
from device.events import Edge, PartStatus, Press
from device.hardware.inputs import buttons, knob
from device.hardware.inputs.buttons import Buttons
from device.hardware.inputs.gestures import Gestures
from device.hardware.inputs.sender import BACKLOG
from device.inbox import LANE_LIMIT, Inbox
from tests.device.hardware.inputs.fake_gpio import FakeGpio

OK, UP, A, B, KNOB = 24, 5, 12, 23, 4
CONFIG = read_config(yamlfile.parse(f"encoder: {{a: {A}, b: {B}, press: {KNOB}}}", "test"))


class Bench:
    def __init__(self):
        self.now = 0.0
        self.inbox = Inbox()
        self.buttons = None

    def start(self, pin_factory=None, config=CONFIG):
        self.buttons = Buttons(self.inbox, config, pin_factory, lambda: self.now)
        self.buttons.start()

    def events(self, patience=0):
        return list(iter(lambda: self.inbox.get(patience), None))


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.buttons.close()


@pytest.fixture
def pi(monkeypatch, tmp_path):
    return FakeGpio(monkeypatch, tmp_path)


def test_the_header_is_found_by_label_and_only_spikes_are_left_to_lgpio(pi, bench):
    bench.start()
    pi.set_level(OK, 0)
    bench.now = 0.001
    pi.set_level(OK, 1)
    assert bench.events() == [Edge("ok", True, 0.0), Edge("ok", False, 0.001)]
    assert pi.opened == [1]
    assert (pi.debounce[OK], pi.debounce.get(A), pi.timer_slack) == (1000, None, 4_000_000)
    bench.buttons.close()
    assert pi.opened == []


def test_no_thread_and_no_global_factory(bench):
    before = set(threading.enumerate())
    bench.start(MockFactory())
    assert set(threading.enumerate()) <= before
    assert Device.pin_factory is None


def test_closing_frees_the_pins(bench):
    factory = MockFactory()
    bench.start(factory)
    bench.buttons.close()
    bench.start(factory)
    factory.pin(UP).drive_low()
    assert bench.events() == [Edge("up", True, 0.0)]


def test_a_busy_pin_is_reported_and_the_rest_work(pi, bench):
    pi.busy[OK] = "backlight"
    bench.start()
    pi.set_level(UP, 0)
    assert bench.events() == [PartStatus("buttons", False, "ok (GPIO 24): GPIO busy"), Edge("up", True, 0.0)]


@pytest.mark.parametrize(
    ("label", "note"), [("other", "no GPIO header here"), (None, "not in the gpio group")]
)
def test_a_header_out_of_reach_is_reported(pi, bench, label, note):
    pi.labels[1] = label
    bench.start()
    assert bench.events() == [PartStatus("buttons", False, note)]


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("raise ImportError", "lgpio is not installed"),
        ("open('/no/such/folder/.lgd-nfy0')", "lgpio needs a writable working folder"),
    ],
)
def test_lgpio_failing_to_import_is_reported(pi, bench, monkeypatch, tmp_path, source, note):
    (tmp_path / "lgpio.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    del sys.modules["lgpio"]
    bench.start()
    assert bench.events() == [PartStatus("buttons", False, note)]


def test_a_gpiozero_that_ignores_the_chip_is_not_trusted(pi, bench, monkeypatch):
    from gpiozero.pins.lgpio import LGPIOFactory

    honest = LGPIOFactory.__init__
    monkeypatch.setattr(LGPIOFactory, "__init__", lambda self, chip: honest(self, 0))
    bench.start()
    assert bench.events() == [PartStatus("buttons", False, "gpiozero is too old for this kernel")]


def test_a_bouncing_encoder_gives_one_press_a_click(pi, bench):
    bench.start()
    for first, second in [(A, B), (A, B), (B, A)]:
        for pin, level in [(first, 0), (second, 0), (first, 1), (second, 1)]:
            for bounce in (level, 1 - level, level):
                pi.set_level(pin, bounce)
    pi.set_level(KNOB, 0)
    assert bench.events() == [
        *(Press(way, knob=True) for way in ("down", "down", "up")),
        Edge("ok", True, 0.0),
    ]


def test_edges_that_arrive_together_keep_the_kernels_times(pi, bench):
    bench.buttons = Buttons(bench.inbox, CONFIG)
    bench.buttons.start()
    pi.set_level(OK, 0, at=7.0)
    pi.set_level(OK, 1, at=7.015)
    assert bench.events() == [Edge("ok", True, 7.0), Edge("ok", False, 7.015)]


def test_a_chip_and_a_pin_that_come_late_are_taken_up(pi, bench, monkeypatch):
    monkeypatch.setattr(buttons, "LOOK_EVERY", 0.01)
    pi.labels[1], pi.busy[OK] = None, "another program"
    bench.start()
    assert bench.inbox.get(30) == PartStatus("buttons", False, "not in the gpio group")
    pi.labels[1] = "pinctrl-rp1"
    assert bench.inbox.get(30) == PartStatus("buttons", False, "ok (GPIO 24): GPIO busy")
    pi.busy.clear()
    assert bench.inbox.get(30) == PartStatus("buttons", True)
    pi.set_level(OK, 0)
    pi.set_level(UP, 0)
    assert bench.events() == [Edge("ok", True, 0.0), Edge("up", True, 0.0)]


def half_turn(pi, first, second, level):
    for pin in (first, second):
        for bounce in (level, 1 - level, level):
            pi.set_level(pin, bounce)


def test_an_encoder_that_clicks_at_each_half_cycle(pi, bench):
    bench.start(config=replace(CONFIG, encoder=replace(CONFIG.encoder, detent="half")))
    for first, second, level, way in [
        (A, B, 0, "down"),
        (A, B, 1, "down"),
        (B, A, 0, "up"),
        (A, B, 1, "down"),
    ]:
        half_turn(pi, first, second, level)
        assert bench.events() == [Press(way, knob=True)]


def test_one_click_tells_the_detent_and_it_is_kept(pi, bench, monkeypatch, tmp_path):
    monkeypatch.setattr(knob, "AT_REST_AFTER", 0.05)
    config = replace(CONFIG, data_dir=tmp_path)
    bench.start(config=config)
    bench.buttons.knob.listen(True)
    half_turn(pi, A, B, 0)
    assert bench.inbox.get(30) == knob.KnobClicked("half")
    bench.buttons.knob.keep("half")
    assert Buttons(Inbox(), config).knob.detent == "half"


def test_a_chattering_pin_loses_neither_its_release_nor_another_button(pi, bench):
    bench.start()
    for level in [0, 1] * 5000:
        pi.set_level(UP, level)
    pi.set_level(OK, 0)
    pi.set_level(OK, 1)
    events = [bench.inbox.get(5) for _ in range(LANE_LIMIT + BACKLOG + 2)]
    assert bench.events() == []
    assert [event.down for event in events if event.button == "ok"] == [True, False]
    assert [event.down for event in events if event.button == "up"][-1] is False


@pytest.mark.parametrize("holdable", [(), ("ok",)])
def test_1000_bouncing_presses_count_as_1000(pi, bench, holdable):
    bench.start()
    chance, gestures, presses = random.Random(5), Gestures(), []
    for level in [0, 1] * 1000:
        for bounce in [level, 1 - level] * chance.randrange(7) + [level]:
            bench.now += chance.uniform(0.0001, 0.003)
            pi.set_level(OK, bounce)
        for edge in bench.events():
            presses += gestures.edge(edge, holdable)
        bench.now += chance.uniform(0.015, 0.2)
        presses += gestures.tick(bench.now)
    assert presses == [Press("ok")] * 1000
