"""One value that a screen asks for, and what all the screens that ask have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec import Struct

from device.screen.drawing.model import Row
from device.screen.editors.draft import Draft
from device.screen.menu import Item, brief
from device.screen.navigation import Key, Navigator, Screen
from rules.engine.play import Play
from rules.errors import Mistake
from rules.schema.kinds import REQUIRED, Field, Flag, Kind, Maybe, Record
from rules.words import sentence

MASK = "•••"


class ValueRequest(Struct, frozen=True):
    """`value` is the present one, or REQUIRED. The answer returns to `base` and goes to `done`."""

    title: str
    kind: Kind
    value: Any
    play: Play[Any, Any]
    base: Screen
    done: Callable[[Any], None]
    suggest: Callable[[Any], Iterable[str]] | None = None
    secret: bool = False
    rush: Callable[[Any], None] | None = None  # takes the answer instead if it is given with Roll
    option: tuple[Draft, str] | None = None  # what it is for, if it is asked ahead of the form

    @classmethod
    def of(
        cls, field: Field, value: Any, play: Play[Any, Any], base: Screen, done: Callable[[Any], None]
    ) -> "ValueRequest":
        secret = field.secret and play.state.secret
        return cls(field.title, field.kind, value, play, base, done, field.suggest, secret)

    @property
    def inner(self) -> Kind:
        return self.kind.kind if isinstance(self.kind, Maybe) else self.kind

    @property
    def has_value(self) -> bool:
        return self.value is not None and self.value is not REQUIRED

    def suggestions(self) -> list[str]:
        return list(dict.fromkeys(self.suggest(self.play))) if self.suggest else []


def shown(kind: Kind, value: Any) -> str:
    if isinstance(kind, Record) and REQUIRED in kind.defaults().values():  # all of it would be listed
        return "…"
    return "choose…" if value is REQUIRED else brief(kind.show(value).replace("\n", " "), 60)


Edit = Callable[[Navigator, ValueRequest], None]  # opens the editor that a value needs


def field_item(screen: Screen, request: ValueRequest, key: object, edit: Edit) -> Item:
    """A yes or no is a box to tick. Anything else opens a screen of its own."""
    if isinstance(request.kind, Flag) and request.has_value:
        row = Row(request.title, mark="ticked" if request.value else "unticked")
        return Item(key, row, partial(request.done, not request.value))
    hidden = request.secret and not screen.nav.looking
    row = Row(request.title, MASK if hidden else shown(request.kind, request.value))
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
            value = request.kind.read(value, request.play.sheets)
        except Mistake as mistake:
            self.nav.notify(brief(sentence(mistake.message), 120))
            return False
        self.nav.back_to(request.base)
        (request.rush if rushed and request.rush else request.done)(value)
        return True

    def shortcuts(self, rush: Callable[[], object]) -> list[Key]:
        def run() -> None:
            rush()

        going = [Key("roll", "Go", run)] if self.request.rush else []
        return [*going, *self.nav.look_key(self.request.secret)]
