import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.events import Edge, Press
from device.hardware.inputs.gestures import STUCK_AFTER, Gestures


def play(button, *times, holdable=(), until=100.0):
    """Edges at `times`, down first, with ticks exactly when asked for. Gives each gesture and its time."""
    gestures, seen = Gestures(), []
    for index, at in enumerate([*times, until]):
        while (due := gestures.due()) is not None and due <= at:
            seen += [(press.gesture, round(due, 3)) for press in gestures.tick(due)]
            assert gestures.due() != due
        if index < len(times):
            seen += [
                (press.gesture, at) for press in gestures.edge(Edge(button, index % 2 == 0, at), holdable)
            ]
    return seen


def test_a_press_counts_once_its_bounce_is_over():
    assert play("ok", 1, 1.001, 1.002, 3, 3.001, 3.002) == [("tap", 1.004)]


@pytest.mark.parametrize("holdable", [(), ("undo",)])
@pytest.mark.parametrize("length", [0.0001, 0.001])
def test_spikes_are_no_press(holdable, length):
    spikes = [at for start in range(50) for at in (start / 100, start / 100 + length)]
    assert play("undo", *spikes, holdable=holdable) == []


@pytest.mark.parametrize("length", [0.001, 0.008])
def test_a_dropout_in_a_held_button_is_no_release(length):
    assert play("undo", 0, 0.3, 0.3 + length, 1) == [("tap", 0.002)]
    assert play("ok", 0, 0.3, 0.3 + length, 1, holdable=["ok"]) == [("hold", 0.6), ("let_go", 1.012)]


def test_taps_of_15_ms_count():
    assert play("up", 1, 1.015, 1.03, 1.045) == [("tap", 1.002), ("tap", 1.032)]
    assert play("ok", 1, 1.015, holdable=["ok"]) == [("tap", 1.027)]


def test_up_repeats_while_held():
    assert play("up", 0, 0.65) == [("tap", 0.002), ("repeat", 0.4), ("repeat", 0.5), ("repeat", 0.6)]


def test_a_stuck_button_stops_repeating():
    assert STUCK_AFTER - 1 < play("down", 0)[-1][1] <= STUCK_AFTER


def test_a_holdable_button_taps_on_release_or_holds():
    assert play("ok", 0, 0.2, 1, 3, holdable=["ok"]) == [("tap", 0.212), ("hold", 1.6), ("let_go", 3.012)]


def test_edges_read_late_are_judged_by_their_own_times():
    gestures = Gestures()
    edges = [Edge("ok", index % 2 == 0, at) for index, at in enumerate([0, 0.1, 1, 2])]
    presses = [press.gesture for edge in edges for press in gestures.edge(edge, ["ok"])]
    assert presses == ["tap", "hold"]
    assert gestures.tick(3) == [Press("ok", "let_go")]


def test_a_busy_moment_gives_no_burst_of_repeats():
    gestures = Gestures()
    gestures.edge(Edge("up", True, 0), ())
    assert gestures.tick(5) == [Press("up"), Press("up", "repeat")]


def test_a_press_keeps_the_meaning_it_began_with():
    gestures = Gestures()
    assert gestures.edge(Edge("ok", True, 0), ()) + gestures.tick(0.1) == [Press("ok")]
    assert gestures.edge(Edge("ok", False, 2), ["ok"]) + gestures.tick(3) == []


def test_the_press_that_wakes_the_screen_does_nothing_more():
    gestures = Gestures()
    gestures.edge(Edge("ok", True, 0), ["ok"])
    gestures.edge(Edge("up", True, 0), ["ok"])
    gestures.tick(0.1)
    gestures.swallow()
    assert gestures.due() is None
    assert gestures.tick(2) + gestures.edge(Edge("ok", False, 3), ["ok"]) == []
    assert gestures.edge(Edge("ok", True, 4), ()) + gestures.tick(4.1) == [Press("ok")]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(0, 0.03) | st.floats(0, 1), max_size=30))
def test_every_hold_is_let_go(gaps):
    times = [sum(gaps[: index + 1]) for index in range(len(gaps) // 2 * 2)]
    holds = [gesture for gesture, _ in play("ok", *times, holdable=["ok"]) if gesture != "tap"]
    assert holds == ["hold", "let_go"] * (len(holds) // 2)
