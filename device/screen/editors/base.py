"""One value that a screen asks for, and what all the screens that ask have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec import Struct

from device.screen.cards import drawn
from device.screen.drawing.model import Card, Row
from device.screen.menu import Item, brief
from device.screen.navigation import Key, Navigator, Screen
from device.table.draft import Draft, Suggest
from device.table.shown import Pick
from rules.errors import Mistake
from rules.schema.kinds import Choice, Flag, Kind, Person, Slug, bare
from rules.schema.records import REQUIRED, Field, Keyed, Record
from rules.words import sentence

MASK = "•••"


class ValueRequest(Struct, frozen=True):
    """`value` is the present one, or REQUIRED. The answer returns to `base` and goes to `done`."""

    title: str
    kind: Kind
    value: Any
    draft: Draft | None  # the step that it is for, if any
    base: Screen
    done: Callable[[Any], None]
    suggest: Suggest = None
    secret: bool = False
    closed: bool = False  # only what is suggested will do
    usual: Any = REQUIRED  # a house rule's value as the game is shipped
    rush: Callable[[Any], None] | None = None  # takes the answer instead if it is given with Roll
    final: bool = False  # the answer begins the action
    option: Field | None = None  # what it is for, if it is asked ahead of the form

    @classmethod
    def of(
        cls, field: Field, value: Any, draft: Draft | None, base: Screen, done: Callable[[Any], None]
    ) -> "ValueRequest":
        secret = bool(
            draft and ((field.secret and draft.state.secret) or (field.gm_only and draft.action.edits))
        )
        return cls(field.title, field.kind, value, draft, base, done, field.suggest, secret, field.closed)

    @property
    def inner(self) -> Kind:
        return bare(self.kind)

    @property
    def has_value(self) -> bool:
        return self.value is not None and self.value is not REQUIRED

    @property
    def is_people(self) -> bool:
        return isinstance(self.inner, Person)

    @property
    def is_closed(self) -> bool:
        return self.closed or isinstance(self.inner, Choice | Flag | Person)

    def picks(self) -> tuple[Pick, ...]:
        """With the present value, if that was typed."""
        picks = self.draft.picks(self.kind, self.suggest) if self.draft else ()
        if picks and self.has_value and self.value not in [pick.value for pick in picks]:
            return *picks, Pick(self.value, shown(self.kind, self.value))
        return picks

    def suggestions(self) -> list[str]:
        return list(dict.fromkeys(self.suggest(self.draft.play))) if self.suggest and self.draft else []


def shown(kind: Kind, value: Any) -> str:
    if isinstance(kind, Record) and REQUIRED in kind.defaults().values():  # all of it would be listed
        return "…"
    if value is REQUIRED:
        return "choose…"
    inner = bare(kind)
    if value is None and isinstance(inner, Flag):
        return "not set"
    text = brief(kind.show(value).replace("\n", " "), 60)
    return sentence(text) if value and isinstance(inner, Slug) else text


Edit = Callable[[Navigator, ValueRequest], None]  # opens the editor that a value needs


def field_item(screen: Screen, request: ValueRequest, key: object, edit: Edit) -> Item:
    """A yes or no is a box to tick. Anything else opens a screen of its own."""
    kind, value, usual = request.kind, request.value, request.usual
    changed, nested = usual not in (REQUIRED, value), isinstance(request.inner, Record | Keyed)
    note = ("Changed" if nested else f"Changed from {shown(kind, usual)}") if changed else ""
    if isinstance(kind, Flag) and request.has_value:
        row = Row(request.title, note=note, mark="ticked" if value else "unticked")
        return Item(key, row, partial(request.done, not value))
    hidden = request.secret and not screen.nav.looking
    text = MASK if hidden else "…" if nested and usual is not REQUIRED else shown(kind, value)
    row = Row(request.title, text, note, mark="changed" if changed else "")
    return Item(key, row, partial(edit, screen.nav, request))


class Editor(Screen):
    def __init__(self, nav: Navigator, request: ValueRequest) -> None:
        super().__init__(nav)
        self.request, self.title = request, request.title

    @property
    def hidden(self) -> bool:
        return self.request.secret and not self.nav.looking

    def finish(self, value: Any, rushed: bool = False) -> bool:
        request = self.request
        try:
            value = request.kind.read(value, request.draft.state.sheets if request.draft else ())
        except Mistake as mistake:
            self.nav.notify(brief(sentence(mistake.message), 120))
            return False
        self.nav.back_to(request.base)
        (request.rush if rushed and request.rush else request.done)(value)
        return True

    def cards(self, names: Iterable[str], digit_of: Callable[[int], str]) -> tuple[Card, ...]:
        """How those people stand now. None if the step is of the past."""
        draft, table = self.request.draft, self.nav.table
        if not (draft and table and draft.state is table.state):
            return ()
        return tuple(drawn(self.nav.view.card(name), digit_of(place)) for place, name in enumerate(names))

    def shortcuts(self, rush: Callable[[], object]) -> list[Key]:
        def run() -> None:
            rush()

        going = [Key("roll", "Go", run)] if self.request.rush else []
        return [*going, *self.nav.look_key(self.request.secret)]
