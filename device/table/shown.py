"""What a viewer is shown, as plain typed data. A front end only lays it out."""

from typing import Any, Literal

from msgspec import Struct

from device.events import DieKind
from device.table.commands import AnyCommand
from device.table.viewer import Maker
from rules.dice.faces import Handful
from rules.engine.display import Badge, Chance, Line, Tone, Track
from rules.engine.report import Step
from rules.engine.requests import Question

Editing = Literal["", "typed", "levels"]
Out = Literal["", "dead", "defeated", "away"]


class Head(Struct, frozen=True):
    name: str
    game: str
    day: int | None
    round: int | None
    secret: bool


class Item(Struct, frozen=True):
    """A line of a menu, or something on offer.

    With a `step`, the options in `asks` are asked for; then comes its form if `form`, and otherwise it is
    begun. A `command` is sent as it is. `items` are a menu of their own. With none of these, `key` names a
    page of the front end's, about `who` or the entry `seq`. One with a `refusal` can still be chosen, and
    says why not. `word` is a short label for the Roll button.
    """

    key: str
    label: str
    step: Step | None = None
    asks: tuple[str, ...] = ()
    form: bool = False
    command: AnyCommand | None = None
    items: tuple["Item", ...] = ()
    refusal: str = ""
    ticked: bool | None = None
    word: str = ""
    who: str = ""
    seq: int = 0
    note: str = ""  # to show on its form


class Counter(Struct, frozen=True):
    """A `clock` is drawn as a wheel. `usual` ticks it, or spends one, if this viewer may."""

    name: str
    value: int
    most: int | None
    clock: bool
    secret: bool
    usual: Item | None


class NumberChange(Struct, frozen=True):
    """The ways to change a track or a counter: by an amount that is `typed`, or else to one of its levels."""

    title: str
    typed: bool
    items: tuple[Item, ...]


class Note(Struct, frozen=True):
    text: str
    secret: bool


class Card(Struct, frozen=True):
    """The worst of the `badges` comes first."""

    name: str
    tracks: tuple[Track, ...]
    badges: tuple[Badge, ...]
    foe: bool
    out: Out
    has_turn: bool
    is_next: bool
    done: bool  # their turn in this round is over
    counters: tuple[Counter, ...]
    editing: tuple[Editing, ...]  # how this viewer may change each track


class Fight(Struct, frozen=True):
    """The cards are in the order of this round's turns. One who has two turns has two cards."""

    round: int
    cards: tuple[Card, ...]


class Section(Struct, frozen=True):
    heading: str
    pairs: tuple[tuple[str, str], ...]


class SheetView(Struct, frozen=True):
    card: Card
    sections: tuple[Section, ...]


class Pick(Struct, frozen=True):
    """One entry of a pick-list. A long list is divided into `group`s, in the order of their `rank`."""

    value: Any
    label: str
    note: str = ""
    group: str = ""  # "Challenge 2"
    grouped_by: str = ""  # "Challenge"
    group_value: str = ""  # "2"
    rank: float = 0
    recent: bool = False


class Forecast(Struct, frozen=True):
    """What a step would do, as far as that is known before any die is thrown.

    `confirm` must have been on show before the step is begun. `headline` is the one figure that matters
    ("Hit 95%"), and in a group `members` has everyone's own.
    """

    refusal: str = ""
    warning: str = ""
    confirm: str = ""
    throws: bool = False
    secret: bool = False
    headline: str = ""
    odds: tuple[Chance, ...] = ()
    members: tuple[tuple[str, str], ...] = ()
    changes: tuple[Line, ...] = ()


class Die(Struct, frozen=True):
    """One face, or the sum of `count`. `place` is what an amendment calls it."""

    sides: int
    value: int
    count: int
    place: int
    source: str
    name: str  # "d6", or "3d6" for a sum
    text: str  # as it is printed on the die
    low: int
    high: int


class DiceGroup(Struct, frozen=True):
    owner: str
    purpose: str
    dice: tuple[Die, ...]


class Result(Struct, frozen=True):
    """`roll_call` gathers a group's members by outcome. If `veiled`, it is secret from this viewer."""

    title: str
    headline: str
    tone: Tone = "neutral"
    dice: tuple[DiceGroup, ...] = ()
    roll_call: tuple[Line, ...] = ()
    reasons: tuple[Line, ...] = ()
    changes: tuple[Line, ...] = ()
    secret: bool = False
    veiled: bool = False
    turn: bool = False  # it began the present turn


class Waiting(Struct, frozen=True):
    """For dice, an answer, or the GM's word on a proposal. To one who may not know which, `kind` is `gm`.

    `whose` is the character who throws or answers, and `owner` is whoever began it. `dice` are those that are
    in, and `due` those to throw now. `step` is given to one who may adjust it.
    """

    kind: Literal["throw", "question", "proposal", "gm"]
    title: str
    ask: str
    owner: Maker
    whose: str = ""
    secret: bool = False
    amending: bool = False
    may_reply: bool = False
    may_cancel: bool = False
    may_take_back: bool = False
    step: Step | None = None
    how: str = ""
    why: str = ""
    warning: str = ""
    headline: str = ""
    odds: tuple[Chance, ...] = ()
    dice: tuple[DiceGroup, ...] = ()
    due: tuple[Handful, ...] = ()
    places: tuple[int, ...] = ()  # of those that are due
    question: Question | None = None
    summary: Result | None = None
    thrown: tuple[str, ...] = ()  # what Bluetooth dice showed just before, which can be used
    hint: str = ""  # about those dice


class Past(Struct, frozen=True):
    """An entry of the history. `items` are the ways to amend it."""

    seq: int
    result: Result
    undone: bool
    amendment: bool
    items: tuple[Item, ...]
    evening: bool = False  # it starts one, and so is a heading


class History(Struct, frozen=True):
    """Newest first. The next page is the one before `earlier`."""

    entries: tuple[Past, ...]
    earlier: int | None
    folded: bool = False  # some changes of turn are left out


class Notice(Struct, frozen=True):
    """A word to some makers about their throw. Later ones have higher numbers."""

    number: int
    text: str
    to: tuple[Maker, ...]


class BluetoothDie(Struct, frozen=True):
    """`owner` is a character, "" for the table, or None for nobody. One that is not `given` is nearby."""

    id: int
    name: str
    kind: DieKind
    owner: str | None
    whose: str
    given: bool
    away: bool
    low: bool
    state: str  # its battery, or that it is away
    items: tuple[Item, ...] = ()


class DiceList(Struct, frozen=True):
    """`trouble` is the adapter's. `offer` and `hint` are for whoever has to throw."""

    dice: tuple[BluetoothDie, ...] = ()
    searching: bool = False
    trouble: str = ""
    alert: str = ""
    offer: tuple[str, ...] = ()
    hint: str = ""
