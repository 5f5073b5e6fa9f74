"""Hypothesis strategies for frames: those that a table can produce, and those that nothing should."""

from hypothesis import strategies as st

from device.events import Picture
from device.screen.drawing import model as m
from rules.engine.display import Badge, Chance, Track
from tests.device.screen.drawing import gallery

TONES = st.sampled_from(["good", "neutral", "warn", "bad"])
MARKS = st.sampled_from(["", "go", "ticked", "unticked", "refused", "struck"])
BUTTONS = st.sampled_from(["up", "down", "ok", "back", "roll", "rest", "undo", "next"])
VOCABULARY = "Mara Éowyn Жанна Ἀθηνᾶ Nguyễn the of Strength Wounded 12 −4 × → · d20 Ångström-Þórsdóttir"
WORDS = VOCABULARY.split()
AWKWARD = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "\u200b",
    "\u0301",
    "e" + "\u0301" * 50,
    "😀🐉",
    "龍" * 40,
    "שלום",
    "\r\n\t",
]
AWKWARD += [
    "a\nb\nc",
    "W" * 400,
    "i" * 400,
    "word " * 400,
    gallery.LONG,
    gallery.UNBROKEN,
    "Ǆ⸻" * 9,
    "a-" * 60,
]


def some(items, most, least=0):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


def ordinary_text(most):
    words = st.lists(st.sampled_from(WORDS), max_size=most // 4 + 1).map(" ".join)
    return st.one_of(
        words, words, st.sampled_from([gallery.LONG, gallery.UNBROKEN, " ".join(WORDS * 9)])
    ).map(lambda text: text[:most])


def wild_text(_most):
    return st.one_of(st.text(max_size=30), st.sampled_from(AWKWARD), ordinary_text(20), ordinary_text(90))


def frames(wild):
    """Ordinary text is at most as long as each field's argument here."""
    text = wild_text if wild else ordinary_text
    number = st.integers(-(10**12), 10**12) | st.integers(-3, 30) if wild else st.integers(0, 1000)
    cursor = st.integers(-2, 14)
    digit = text(1) if wild else st.sampled_from(["", "1", "9"])
    share = st.floats() if wild else st.floats(0, 1)
    flag = st.booleans()
    row = st.builds(m.Row, text(75), text(30), text(60), digit, MARKS)
    answer = row if wild else st.builds(m.Row, text(24), digit=digit)
    track = st.builds(Track, text(14), number, number, text(16), TONES)
    badge = st.builds(Badge, text(60), TONES, text(120))
    card = st.builds(m.Card, text(60), some(track, 9 if wild else 4), some(badge, 9), digit, flag, flag, flag)
    line = st.builds(m.Line, text(200), text(60), TONES)
    sides = st.sampled_from([0, 2, 4, 6, 8, 10, 12, 20, 100])
    die = st.builds(
        m.Die,
        number if wild else sides,
        st.none() | (number if wild else st.integers(1, 100)),
        st.sampled_from(["", "", "current", "doubt"]),
    )
    dice = some(die, 5) | some(die, 5).map(lambda few: few * 20)
    odds = some(st.builds(Chance, text(14), share, text(4), TONES), 7)
    pictures = [None, gallery.checkers(29, 29), gallery.checkers(400, 3)]
    picture = st.sampled_from([*pictures, Picture(0, 0, b""), Picture(9, 9, b"short")])
    lamps = st.tuples(text(2), st.sampled_from(["", "now", "seen"]))
    section = st.builds(m.Section, text(30), some(st.tuples(text(60), text(200)), 6))
    view = st.one_of(
        st.builds(m.PartyView, some(card, 9), some(answer, 4), cursor),
        st.builds(m.SheetView, card, some(section, 3), cursor),
        st.builds(m.StoryView, text(70), some(st.tuples(text(30), some(line, 4)), 3), cursor),
        st.builds(m.MenuView, some(row, 12), cursor, text(130), TONES, st.just("") | text(14), flag),
        st.builds(m.FightView, some(card, 14), some(answer, 4), cursor, some(line, 4), cursor, flag),
        st.builds(m.ProgressView, text(30), number, number),
        st.builds(m.NumberView, text(60), text(9), text(60)),
        st.builds(m.LetterView, text(60), st.just(gallery.KEYS), cursor, some(text(30), 3), flag),
        st.builds(m.ThrowView, text(45), text(90), dice, odds, text(3), text(50), TONES, picture),
        st.builds(m.QuestionView, text(200), some(line, 9), some(answer, 4), cursor, TONES, cursor),
        st.builds(
            m.ResultView, text(80), TONES, dice, some(line, 9), some(line, 9), some(answer, 5), cursor, cursor
        ),
        st.builds(m.PictureView, picture, text(120), flag, st.none() | share),
        st.builds(m.SelfTestView, some(lamps, 8), some(lamps, 16), some(number, 30), number, text(60)),
    )
    hints = st.sampled_from([gallery.HOME, gallery.KEYPAD, gallery.AFTER, gallery.READ])
    if wild:
        hints |= some(st.builds(m.Hint, BUTTONS, text(9), flag, flag), 12)
    return st.builds(m.Frame, text(75), view, hints, text(8), st.just("") | text(50), flag)
