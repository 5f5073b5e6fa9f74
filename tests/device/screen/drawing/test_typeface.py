import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.screen.drawing.theme import Theme
from device.screen.drawing.typeface import FILES, Face, clean, shorten, wrap

NEEDED = "−×→·…’ÅéŌßłőğАЖяїΑΩάςễ"


@pytest.fixture
def face():
    pygame.font.init()
    return Face("plain", 14)


@pytest.mark.parametrize("weight", FILES)
def test_the_fonts_have_the_letters_that_tables_use(face, weight):
    assert Face(weight, 72).covers(NEEDED)
    assert not Face(weight, 72).covers("龍")


def test_a_heading_leaves_the_serif_for_letters_that_it_lacks(face):
    assert [Theme((320, 240)).grand(name) for name in ("Éowyn", "Жанна", "Ἀθηνᾶ")] == [
        "serif",
        "serif",
        "bold",
    ]


def test_a_space_in_small_type_is_blank_and_three_pixels_wide(face):
    space = Face("plain", 12).render(" ", (255, 255, 255))
    assert (space.width, space.get_bounding_rect().width) == (3, 0)


def test_clean_drops_what_has_no_picture():
    assert clean(" a\0b\ud800\u200b \t c\r\n\r\ne\u0301\u00a0! ") == "ab c\né !"


@settings(derandomize=True, deadline=None)
@given(st.text("aW é-/\n\0Ж−\u0301", max_size=200), st.integers(20, 300))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    pygame.font.init()
    face = Face("plain", 14)
    lines = wrap(face, text, width)
    assert "".join("".join(lines).split()) == "".join(clean(text).split())
    assert all(face.width(line) <= width for line in lines)


def test_wrapping_breaks_at_spaces_and_hyphens_but_not_inside_dice(face):
    assert wrap(face, "Anne Smith-Jones", face.width("Anne Smith-Jon")) == ("Anne Smith-", "Jones")
    assert wrap(face, "Throw 2d10-12", face.width("Throw 2d10-1")) == ("Throw", "2d10-12")


def test_a_shortened_name_keeps_its_number(face):
    short = shorten(face, "Dire wolf of the northern wastes 12", 100)
    assert short.startswith("Dire wolf")
    assert short.endswith("… 12")
    assert face.width(short) <= 100
