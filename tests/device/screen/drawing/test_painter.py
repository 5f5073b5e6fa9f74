import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from device.screen.drawing import painter as painter_module
from device.screen.drawing import theme
from device.screen.drawing.block import Block, Words
from device.screen.drawing.model import Frame, MenuView, NumberView, Row
from device.screen.drawing.painter import KEPT_SCREENS, Painter
from tests.device.screen.drawing.gallery import FRAMES, MOVE, SIZES
from tests.device.screen.drawing.legible import assert_legible, flaws, losses, unseen


def pixels(painter, frame):
    return pygame.image.tobytes(painter.draw(frame), "RGB")


def changed_rows(painter, before, after):
    old, new, pitch = pixels(painter, before), pixels(painter, after), 3 * painter.size[0]
    return sum(old[at : at + pitch] != new[at : at + pitch] for at in range(0, len(old), pitch))


def moved(frame, cursor):
    return replace(frame, view=replace(frame.view, cursor=cursor))


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_is_legible_at_every_size(size):
    painter = Painter(size)
    for name, frame in FRAMES.items():
        painter.draw(frame)
        assert flaws(painter) + losses(painter) == [], name
        assert frame.dim or unseen(painter) == [], name


@pytest.mark.parametrize("size", [(160, 128), (40, 30), (1, 1), (2000, 100)])
def test_a_window_of_any_shape_can_be_drawn(size):
    painter = Painter(size)
    for frame in FRAMES.values():
        assert painter.draw(frame).get_size() == size


def test_equal_frames_give_equal_pixels_whatever_came_before():
    forwards, backwards = Painter((320, 240)), Painter((320, 240))
    first = {name: pixels(forwards, frame) for name, frame in FRAMES.items()}
    for name in reversed(FRAMES):
        assert pixels(backwards, FRAMES[name]) == first[name], name
    assert len(set(first.values())) == len(FRAMES)


def test_the_surface_is_opaque():
    assert Painter((320, 240)).draw(FRAMES["party"]).get_masks()[3] == 0


def test_dim_darkens_everything():
    painter = Painter((320, 240))
    assert max(pixels(painter, FRAMES["party"])) > 240
    assert 40 < max(pixels(painter, FRAMES["dim"])) < 90


@pytest.mark.parametrize(("name", "most"), [("party", 84), ("menu", 48), ("result", 22), ("letters", 34)])
def test_a_cursor_move_changes_few_rows(name, most):
    assert 0 < changed_rows(Painter((320, 240)), moved(FRAMES[name], 1), moved(FRAMES[name], 2)) <= most


def test_a_long_menu_keeps_still_for_most_moves():
    painter = Painter((320, 240))
    frame = Frame("Pick", MenuView(tuple(Row(f"Row {n}") for n in range(60)), 0), MOVE)
    moves = [changed_rows(painter, moved(frame, n), moved(frame, n + 1)) for n in range(59)]
    assert sum(rows > 48 for rows in moves) <= 12


def test_kept_pictures_are_bounded():
    painter = Painter((320, 240))
    for number in range(600):
        painter.draw(Frame("Count", NumberView("Coins", str(number)), MOVE))
    assert (
        sum(kept.width * kept.height for kept in painter._pictures.values()) < (KEPT_SCREENS + 1) * 320 * 240
    )


def test_a_painter_made_after_pygame_quit_works():
    before = pixels(Painter((320, 240)), FRAMES["result"])
    pygame.font.quit()
    assert pixels(Painter((320, 240)), FRAMES["result"]) == before


def test_the_model_loads_without_pygame():
    code = "import sys, device.screen.drawing.model; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[4]).returncode == 0


def luminance(colour):
    linear = [part / 3294 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


def test_every_ink_has_a_contrast_of_at_least_4_5_on_every_ground():
    inks = [theme.INK, theme.MUTED, theme.FAINT, theme.GOLD, *theme.TONES.values()]
    grounds = [theme.NIGHT, theme.BAR, theme.PANEL, theme.CHOSEN, *theme.WASHES.values()]
    assert min(luminance(ink) / luminance(ground) for ink in inks for ground in grounds) >= 4.5


@pytest.mark.parametrize(
    ("places", "cover", "complaint"),
    [([(300, 10)], False, "clipped"), ([(10, 10), (20, 15)], False, "overlap"), ([(10, 10)], True, "unseen")],
)
def test_the_check_catches_a_bad_layout(monkeypatch, places, cover, complaint):
    def lay_out(theme_, frame, width, height):
        block = Block(width, height)
        for x, y in places:
            block.put(Words(theme_.face(16), "Success", theme.INK), x, y)
        block.box(30, 0, 20 * cover, 100, theme.PANEL)
        return block

    monkeypatch.setattr(painter_module, "lay_out", lay_out)
    painter = Painter((320, 240))
    painter.draw(FRAMES["party"])
    assert (flaws(painter) + unseen(painter))[0].startswith(complaint)


def test_the_check_catches_text_that_cannot_be_read_anywhere():
    painter = Painter((320, 240))
    painter.draw(Frame("Count", NumberView("word " * 200, "1"), MOVE))
    with pytest.raises(AssertionError, match="lost"):
        assert_legible(painter)
