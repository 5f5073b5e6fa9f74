from unittest.mock import ANY

import pygame
import pytest

from device.errors import Problem
from device.events import Edge, Press, Stop, Text, TrayKey
from device.hardware.displays.window import Window
from device.hardware.inputs.gestures import Gestures
from device.inbox import Inbox


class Desk:
    def __init__(self):
        self.inbox = Inbox()
        self.window = Window(self.inbox, clock=lambda: 1.0)

    def do(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.window.pump()
        return list(iter(lambda: self.inbox.get(0), None))

    def type(self, key, character=""):
        events = self.do(pygame.KEYDOWN, key=key, unicode=character)
        if character.isprintable() and character:
            events += self.do(pygame.TEXTINPUT, text=character)
        return events + self.do(pygame.KEYUP, key=key)

    def click(self, position):
        down = self.do(pygame.MOUSEBUTTONDOWN, button=1, pos=position)
        return down + self.do(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    desk = Desk()
    yield desk
    desk.window.close()


def pressed(button):
    return [Edge(button, True, ANY), Edge(button, False, ANY)]


def test_keys_work_the_buttons_and_the_keypad(desk):
    assert desk.type(pygame.K_UP) == pressed("up")
    assert desk.type(pygame.K_r, "r") == pressed("roll")
    assert desk.type(pygame.K_KP7, "7") == [TrayKey("7", -1)]
    assert desk.type(pygame.K_3, "#") == desk.type(pygame.K_RETURN, "\r") == [TrayKey("#", -1)]
    assert desk.type(pygame.K_x, "x") == []


def test_presses_that_queued_up_all_count(desk):
    gestures = Gestures()
    edges = [edge for _ in range(5) for edge in desk.type(pygame.K_DOWN)]
    assert [press for edge in edges for press in gestures.edge(edge, ())] == [Press("down")] * 5


def test_every_control_can_be_clicked(desk):
    assert len(desk.window.controls) == 24
    for control in desk.window.controls:
        wanted = [TrayKey(control.name, -1)] if len(control.name) == 1 else pressed(control.name)
        assert desk.click(pygame.Rect(control.area).center) == wanted
    assert desk.click((100, 100)) == []


def test_clicks_follow_a_resized_window(desk):
    width, height = pygame.display.get_window_size()
    pygame.display.set_mode((width * 2, height * 2 + 200))
    x, y = pygame.Rect(desk.window.controls[0].area).center
    assert desk.click((x * 2, y * 2 + 100)) == pressed("up")


def test_typing_is_text_while_it_is_wanted(desk):
    desk.window.wants_text = True
    assert desk.type(pygame.K_r, "R") + desk.type(pygame.K_e, "é") == [Text("R"), Text("é")]
    assert desk.type(pygame.K_DOWN) == pressed("down")


def test_the_key_that_opened_the_picker_types_nothing(desk):
    desk.do(pygame.KEYDOWN, key=pygame.K_SPACE, unicode=" ")
    desk.window.wants_text = True
    assert desk.do(pygame.TEXTINPUT, text=" ") == []
    assert desk.do(pygame.KEYUP, key=pygame.K_SPACE) == [Edge("ok", False, ANY)]


def test_losing_focus_lets_go(desk):
    desk.do(pygame.KEYDOWN, key=pygame.K_DOWN, unicode="")
    assert desk.do(pygame.WINDOWFOCUSLOST) == [Edge("down", False, ANY)]


def test_the_wheel_and_the_close_box(desk):
    assert desk.do(pygame.MOUSEWHEEL, y=-1) + desk.do(pygame.QUIT) == [Press("down"), Stop()]


def test_the_screen_is_shown_enlarged(desk):
    frame = pygame.Surface(desk.window.size)
    frame.fill("red")
    desk.window.show(frame)
    assert pygame.mask.from_threshold(pygame.display.get_surface(), "red", (1, 1, 1)).count() == 640 * 480


def test_no_desktop_is_a_clear_error(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    with pytest.raises(Problem, match="cannot open a window"):
        Window(Inbox())
