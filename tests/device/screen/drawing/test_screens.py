"""What each screen says."""

import pygame
import pytest
from msgspec.structs import replace

from device.screen.drawing import shapes
from device.screen.drawing.model import Die, Frame, Hint, Line, MenuView, PartyView, PictureView, Row
from device.screen.drawing.painter import Painter
from device.screen.drawing.theme import INK, TONES
from tests.device.screen.drawing import gallery
from tests.device.screen.drawing.gallery import FRAMES, LONG, UNBROKEN
from tests.device.screen.drawing.legible import assert_legible, shortened


@pytest.fixture(params=[(320, 240), (240, 240), (240, 320), (800, 480)], ids=str)
def painter(request):
    return Painter(request.param)


def read(painter, frame, **changes):
    painter.draw(replace(frame, view=replace(frame.view, **changes)))
    assert_legible(painter)
    return [text.text for text in painter.texts]


def squashed(*texts):
    return "".join("".join(texts).split())


def every_page(painter, frame):
    """The pages' text run together, without what they all share."""
    read(painter, frame)
    pages = []
    for page in range(painter.pages):
        count = f"{page + 1}/{painter.pages}"
        assert count in read(painter, frame, page=page) or painter.pages == 1
        pages.append([(text.text, tuple(text.rect)) for text in painter.texts if text.text != count])
    shared = set(pages[0]).intersection(*pages) if len(pages) > 1 else set()
    return squashed(*(piece[0] for page in pages for piece in page if piece not in shared))


@pytest.mark.parametrize("name", ["party", "party-words", "party-afraid"])
@pytest.mark.parametrize("size", [(320, 240), (800, 480), (1024, 768)])
def test_four_characters_are_seen_at_once_with_every_track_and_condition(name, size):
    painter = Painter(size)
    for cursor in range(4):
        seen = read(painter, FRAMES[name], cursor=cursor)
        assert shortened(painter) == []
        for card in FRAMES[name].view.cards:
            wanted = [
                card.name,
                *(badge.text for badge in card.badges),
                *(t.text or t.label for t in card.tracks),
            ]
            assert set(wanted) <= set(seen)


def test_a_wide_screen_shows_a_whole_fight():
    seen = read(Painter((800, 480)), FRAMES["party-fight"])
    assert {card.name for card in FRAMES["party-fight"].view.cards} <= set(seen)


def test_the_cursor_reaches_every_card_and_row(painter):
    view = FRAMES["party-crowded"].view
    for cursor, name in enumerate([*(card.name for card in view.cards), *(row.label for row in view.rows)]):
        seen = squashed(*read(painter, FRAMES["party-crowded"], cursor=cursor))
        assert squashed(name[:15] if painter.size == (800, 480) else name) in seen


def test_conditions_without_room_are_counted(painter):
    seen = read(painter, FRAMES["party-crowded"], cards=(gallery.hero("Mara", badges=gallery.MANY * 4),) * 9)
    first = seen[seen.index("Mara") + 1 :]
    first = first[: first.index("Mara")] if "Mara" in first else first
    hidden = next(int(text) for text in first if text.startswith("+"))
    shown = sum(any(badge.text.startswith(text.rstrip("…")) for badge in gallery.MANY) for text in first)
    assert shown + hidden == 36


class Watched(tuple):
    def __getitem__(self, index):
        self.asked.add(index)
        return super().__getitem__(index)

    def __iter__(self):
        raise AssertionError("walked the whole list")


def test_a_long_list_is_only_looked_at_near_the_cursor(painter):
    rows, cards = Watched(gallery.HISTORY * 50), Watched(gallery.CROWDED * 250)
    for items, view in ((rows, MenuView(rows, 7019)), (cards, PartyView(cards, (), 7019))):
        items.asked = set()
        painter.draw(Frame("Long", view, gallery.MOVE))
        assert 7019 in items.asked
        assert len(items.asked) < 50


@pytest.mark.parametrize("name", [LONG, UNBROKEN])
def test_a_long_row_is_shortened_until_the_cursor_reaches_it(painter, name):
    frame = Frame("Who", MenuView((Row("Mara"), Row(name, "Wounded")), 0), gallery.MOVE)
    read(painter, frame)
    assert shortened(painter)[0].endswith("…")
    assert squashed(name) in squashed(*read(painter, frame, cursor=1))
    assert shortened(painter) == []


@pytest.mark.parametrize(("cursor", "nearest"), [(-5, 0), (99, 4)])
def test_a_cursor_out_of_range_goes_to_the_nearest_row(painter, cursor, nearest):
    assert read(painter, FRAMES["menu"], cursor=cursor) == read(painter, FRAMES["menu"], cursor=nearest)


def test_the_sheet_shows_everything(painter):
    view = FRAMES["sheet-long"].view
    seen = every_page(painter, FRAMES["sheet-long"])
    wanted = [view.card.name, *(badge.text + badge.effect for badge in view.card.badges)]
    wanted += [name + value for section in view.sections for name, value in section.pairs]
    assert [text for text in wanted if squashed(text) not in seen] == []


def test_a_group_result_shows_every_line_in_order_and_pages_wrap_round(painter):
    lines = tuple(
        Line(f"Fear{n} less{n} will{n}: Unafraid{n} to{n} Dread{n}", f"Hero {n}") for n in range(30)
    )
    frame = FRAMES["result-group"]
    frame = replace(frame, view=replace(frame.view, reasons=lines, changes=(), dice=()))
    assert squashed(*(line.lead + line.text for line in lines)) in every_page(painter, frame)
    assert read(painter, frame, page=painter.pages + 1) == read(painter, frame, page=1)


def test_the_chosen_offer_is_in_sight_and_the_pages_keep_still(painter):
    frame, pages = FRAMES["result-group"], set()
    for cursor, offer in enumerate(frame.view.offers):
        assert offer.label in read(painter, frame, cursor=cursor)
        pages.add(painter.pages)
    assert len(pages) == 1


def test_the_headline_is_a_tenth_of_the_screen_or_more(painter):
    read(painter, FRAMES["result"])
    headline = next(text for text in painter.texts if text.text == "Success")
    assert headline.face.size >= min(painter.size) / 10


def test_a_paging_hint_shows_only_with_pages(painter):
    assert "More" not in read(painter, FRAMES["result-short"])
    assert "More" in read(painter, FRAMES["result-group"])


def test_the_footer_names_every_button_and_joins_up_with_down(painter):
    seen = read(painter, replace(FRAMES["menu"], hints=(*gallery.HOME, Hint("next", "Next turn"))))
    assert seen[-9:] == ["Move", "Act", "Menu", "D", "Next turn", "hold", "Rest", "hold", "Undo"]


def test_of_a_hundred_dice_the_current_is_in_sight_and_the_rest_are_counted(painter):
    for current in range(100):
        dice = tuple(Die(100, n + 101, "current" if n == current else "") for n in range(100))
        seen = read(painter, FRAMES["throw-pool"], dice=dice)
        faces = [int(text) - 101 for text in seen if text.isdigit()]
        assert current in faces
        assert max(current - 1, 0) in faces
        counts = [int(text) for text in seen if text.startswith("+")]
        assert counts == [count for count in (faces[0], 99 - faces[-1]) if count]


def test_all_seven_odds_are_named(painter):
    seen = read(painter, FRAMES["throw-crowded"])
    assert {word for chance in gallery.SEVEN for word in (chance.label, chance.text)} <= set(seen)


def test_every_letter_and_done_are_in_sight(painter):
    assert {key.label for key in gallery.KEYS} <= set(read(painter, FRAMES["letters"], cursor=0))


def test_a_code_is_enlarged_by_whole_pixels(painter):
    code = gallery.checkers(37, 37)
    surface = painter.draw(Frame("", PictureView(code, "", crisp=True), ()))
    white = pygame.mask.from_threshold(surface, (255, 255, 255), (1, 1, 1)).count()
    zoom = (white / (code.rgb.count(255) // 3)) ** 0.5
    assert zoom == int(zoom) >= 5


def outline(picture):
    return bytes(alpha > 127 for alpha in pygame.image.tobytes(picture, "RGBA")[3::4])


def test_tones_and_dice_differ_in_shape():
    assert len({outline(shapes.icon(tone, 9, INK)) for tone in TONES}) == 4
    assert (
        len({outline(shapes.die(sides, 27, INK, INK, INK)) for sides in (0, 4, 6, 8, 10, 12, 20, 100)}) == 8
    )
