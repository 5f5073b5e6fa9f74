"""What a screen holds, as plain frozen data. Equal frames draw equal pixels.

Lists scroll to keep `cursor` in sight. `page` only counts presses of "More": a view wraps it to the
pages that it needs at its size.
"""

from typing import Literal

from msgspec import Struct

from device.events import Button, Picture
from rules.engine.display import Badge, Chance, Tone, Track
from rules.engine.display import Line as Line


class Wheel(Struct, frozen=True):
    """A clock, with `filled` of its `segments`."""

    filled: int
    segments: int


class Row(Struct, frozen=True):
    """A line of a menu. `digit` is the keypad key that picks it; `note` is a smaller second line."""

    label: str
    value: str = ""
    note: str = ""
    digit: str = ""
    mark: Literal["", "go", "ticked", "unticked", "refused", "struck", "changed"] = ""
    wheel: Wheel | None = None


class Card(Struct, frozen=True):
    name: str
    tracks: tuple[Track, ...] = ()
    badges: tuple[Badge, ...] = ()
    digit: str = ""
    foe: bool = False
    out: bool = False  # dead, away or defeated
    has_turn: bool = False
    is_next: bool = False
    ticked: bool | None = None  # in a list to tick


class Die(Struct, frozen=True):
    """`face` is None until entered. `sides` 0 stands for a sum entered in place of several dice."""

    sides: int
    face: int | None = None
    state: Literal["", "current", "doubt"] = ""
    name: str = ""  # written under it, or under a run of dice of that name


class Section(Struct, frozen=True):
    heading: str
    pairs: tuple[tuple[str, str], ...]


class PartyView(Struct, frozen=True):
    """The cursor runs through the cards and then through `rows`."""

    cards: tuple[Card, ...]
    rows: tuple[Row, ...]
    cursor: int


class SheetView(Struct, frozen=True):
    """One character in full, each badge with its effect."""

    card: Card
    sections: tuple[Section, ...]
    page: int = 0


class StoryView(Struct, frozen=True):
    """Sentences under headings."""

    title: str
    sections: tuple[tuple[str, tuple[Line, ...]], ...]
    page: int = 0


class MenuView(Struct, frozen=True):
    """Menus, forms, pick-lists and the history. `note` speaks of the line under the cursor or the whole."""

    rows: tuple[Row, ...]
    cursor: int
    note: str = ""
    note_tone: Tone = "neutral"
    headline: str = ""  # the one figure that matters, such as "Hit 95%"
    blind: bool = False  # the choice is secret, so no cursor is drawn


class FightView(Struct, frozen=True):
    """The cursor runs through `rows`; when `picking`, through the cards first. `lines` tell of the turn."""

    cards: tuple[Card, ...]
    rows: tuple[Row, ...]
    cursor: int
    lines: tuple[Line, ...] = ()
    page: int = 0
    picking: bool = False


class ProgressView(Struct, frozen=True):
    what: str
    done: int
    total: int


class NumberView(Struct, frozen=True):
    label: str
    text: str
    hint: str = ""


class LetterView(Struct, frozen=True):
    """The cursor runs through the `keys` and then the `words` that complete the text.

    While `open`, the last letter can still be changed by its key.
    """

    text: str
    keys: tuple[Row, ...]
    cursor: int
    words: tuple[str, ...] = ()
    open: bool = False


class ThrowView(Struct, frozen=True):
    """`ask` is "Throw 2d20, worst counts"; `why` is "fatigue 1". `picker` is what ok would enter."""

    ask: str
    why: str
    dice: tuple[Die, ...]
    odds: tuple[Chance, ...]
    picker: str
    message: str = ""
    message_tone: Tone = "neutral"
    picture: Picture | None = None


class QuestionView(Struct, frozen=True):
    """A question or a notice, with detail that may run to pages, and up to four short answers."""

    question: str
    lines: tuple[Line, ...]
    answers: tuple[Row, ...]
    cursor: int
    tone: Tone = "neutral"
    page: int = 0


class ResultView(Struct, frozen=True):
    """`headline` is read across the table. `offers` are what may come next; ok takes the one at `cursor`."""

    headline: str
    tone: Tone
    dice: tuple[Die, ...]
    reasons: tuple[Line, ...]
    changes: tuple[Line, ...]
    offers: tuple[Row, ...]
    cursor: int
    page: int = 0
    changes_first: bool = False
    thrown: tuple[Line, ...] = ()  # each owner's dice, where there are several; told last
    wheel: Wheel | None = None  # the clock that it ticked


class PictureView(Struct, frozen=True):
    """A camera frame, or (`crisp`) a QR code to enlarge by whole pixels. `meter` runs from 0 to 1."""

    picture: Picture | None
    caption: str
    crisp: bool = False
    meter: float | None = None


class SelfTestView(Struct, frozen=True):
    """Each name with whether it was pressed last ("now"), earlier ("seen") or never ("")."""

    buttons: tuple[tuple[str, str], ...]
    keys: tuple[tuple[str, str], ...]
    knocks: tuple[int, ...]  # the latest piezo peaks, 0 to 65535, oldest first
    threshold: int
    message: str


View = (
    PartyView
    | SheetView
    | StoryView
    | MenuView
    | FightView
    | ProgressView
    | NumberView
    | LetterView
    | ThrowView
    | QuestionView
    | ResultView
    | PictureView
    | SelfTestView
)


class Hint(Struct, frozen=True):
    """What a button does now. A `paging` hint is drawn only when the view has more than one page."""

    button: Button
    label: str
    hold: bool = False
    paging: bool = False


class Frame(Struct, frozen=True):
    """`corner` is short ("Day 3", "Round 2"). `alert` is a strip for a missing part or a passing notice."""

    title: str
    view: View
    hints: tuple[Hint, ...]
    corner: str = ""
    alert: str = ""
    dim: bool = False
    wheels: tuple[Wheel, ...] = ()  # the table's clocks, small, in the title bar
