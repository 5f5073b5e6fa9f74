import fcntl
import os
import struct

import pygame
import pytest

from device import yamlfile
from device.config import read_config
from device.events import PartStatus
from device.hardware.displays import open_display, screen
from device.inbox import Inbox
from tests.device.hardware.displays.fake_panel import ROW_PADDING, backlight, flush_like_drm, plug, unplug

RED, BLUE, BLACK = b"\x00\xf8", b"\x1f\x00", b"\0\0"


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def display(inbox, tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "LOOK_EVERY", 0.01)
    opened = []

    def display(settings=""):
        config = read_config(yamlfile.parse(f"board: pitft-28\ndisplay: {{{settings}}}", "test"))
        opened.append(open_display(config, inbox, tmp_path))
        return opened[-1]

    yield display
    for each in opened:
        each.close()


def picture(size=(320, 240)):
    """Blue, with a red top left corner."""
    surface = pygame.Surface(size)
    surface.fill("blue")
    surface.set_at((0, 0), "red")
    return surface


@pytest.mark.parametrize("name", ["ili9341drmfb", "fb_ili9341", "panel-mipi-dbid", "mi0283qtdrmfb"])
@pytest.mark.parametrize("number", [0, 1])
def test_the_panel_is_found_by_name_whoever_won_the_race(tmp_path, display, inbox, name, number):
    hdmi, pixel = plug(tmp_path, 1 - number, "vc4drmfb"), plug(tmp_path, number, name)
    display().show(picture())
    assert (pixel(0, 0), pixel(319, 239), hdmi(0, 0)) == (RED, BLUE, b"\xaa\xaa")
    assert inbox.get(0) is None


def test_32_bits_and_a_name_of_the_users(tmp_path, display):
    pixel = plug(tmp_path, 0, "unheard-of", depth=32)
    display("name: Unheard").show(picture())
    assert (pixel(0, 0)[:3], pixel(319, 239)[:3]) == (b"\0\0\xff", b"\xff\0\0")


def test_an_odd_width_does_not_shear(tmp_path, display):
    pixel = plug(tmp_path, 0, "fb_st7789v", size=(135, 240))
    panel = display()
    surface = picture(panel.size)
    surface.set_at((134, 239), "red")
    panel.show(surface)
    assert (pixel(134, 239), pixel(133, 239)) == (RED, BLUE)


@pytest.mark.parametrize(
    ("rotation", "size", "corner"),
    [(90, (240, 320), (319, 0)), (180, (320, 240), (319, 239)), (270, (240, 320), (0, 239))],
)
def test_rotation_is_clockwise(tmp_path, display, rotation, size, corner):
    pixel = plug(tmp_path, 0, "panel-mipi-dbid")
    panel = display(f"rotation: {rotation}")
    panel.show(picture(size))
    assert (panel.size, pixel(*corner), pixel(0, 0)) == (size, RED, BLUE)


def test_only_changed_rows_are_written(tmp_path, display, monkeypatch):
    plug(tmp_path, 0, "panel-mipi-dbid")
    panel, surface, stride, written, pwrite = display(), picture(), 640 + ROW_PADDING, [], os.pwrite
    panel.show(surface)

    def record(descriptor, data, at):
        written.append((at / stride, len(data) / stride))
        return pwrite(descriptor, data, at)

    monkeypatch.setattr(os, "pwrite", record)
    panel.show(surface)
    surface.fill("white", (5, 10, 20, 3))
    surface.set_at((0, 239), "white")
    panel.show(surface)
    assert written == [(10, 3), (238, 2)]


@pytest.mark.parametrize("row", [0, 100, 239])
def test_a_change_of_one_row_reaches_the_glass(tmp_path, display, monkeypatch, row):
    pixel = plug(tmp_path, 0, "panel-mipi-dbid")
    flush_like_drm(monkeypatch, 640 + ROW_PADDING)
    panel, surface = display(), picture()
    panel.show(surface)
    surface.set_at((50, row), "red")
    panel.show(surface)
    assert pixel(50, row) == RED


def test_a_panel_that_no_console_lit_is_switched_on(tmp_path, display, monkeypatch):
    plug(tmp_path, 0, "panel-mipi-dbid")
    calls = {}
    monkeypatch.setattr(fcntl, "ioctl", lambda _descriptor, request, data: calls.update({request: data}))
    display()
    assert struct.unpack_from("=I", calls[0x4601], 84) == (128,)
    assert calls[0x4611] == 0


def test_a_late_panel_gets_the_last_frame(tmp_path, display, inbox):
    panel = display()
    panel.show(picture())
    assert inbox.get(0) == PartStatus("display", False, "no panel found")
    pixel = plug(tmp_path, 1, "panel-mipi-dbid", size=(240, 240))
    assert inbox.get(5) == PartStatus("display", True)
    assert (panel.size, pixel(120, 0), pixel(120, 120) != BLACK) == ((240, 240), BLACK, True)


def test_a_panel_that_comes_back_is_drawn_whole(tmp_path, display, inbox):
    plug(tmp_path, 0, "panel-mipi-dbid")
    panel = display()
    panel.show(picture())
    unplug(tmp_path, 0)
    panel.show(picture())
    assert inbox.get(0).ok is False
    pixel = plug(tmp_path, 1, "panel-mipi-dbid")
    while not inbox.get(5).ok:
        pass
    assert (pixel(0, 0), pixel(319, 239)) == (RED, BLUE)


def test_an_unknown_depth_is_reported(tmp_path, display, inbox):
    plug(tmp_path, 0, "fb_ssd1306", depth=8)
    display().show(picture())
    assert inbox.get(0) == PartStatus("display", False, "the panel has 8 bits a pixel, not 16 or 32")


@pytest.mark.parametrize(("most", "dimmed"), [(1, "0"), (255, "42")])
def test_the_backlight(tmp_path, display, most, dimmed):
    plug(tmp_path, 0, "panel-mipi-dbid")
    brightness = backlight(tmp_path, most)
    panel = display()
    assert brightness.read_text() == str(most)
    panel.dim(True)
    assert brightness.read_text() == dimmed
    panel.close()
    assert brightness.read_text() == str(most)


def test_with_no_panel_another_screens_backlight_is_left_alone(tmp_path, display):
    brightness = backlight(tmp_path, 255)
    display().dim(True)
    assert brightness.read_text() == "0\n"


def test_late_hdmi_is_opened_on_the_tables_thread(display, inbox, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    hdmi = display("kind: hdmi")
    hdmi.show(picture())
    assert inbox.get(0).ok is False
    job = inbox.get(5)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    job.run()
    assert inbox.get(0) == PartStatus("display", True)
    window = pygame.display.get_surface()
    assert hdmi.size == window.get_size()
    assert window.get_at(window.get_rect().center).b > 250


def test_no_display_keeps_the_frame_in_memory(display):
    memory = display("kind: none, rotation: 90")
    memory.show(picture(memory.size))
    assert (memory.size, memory.surface.get_at((0, 0))) == ((240, 320), pygame.Color("red"))
