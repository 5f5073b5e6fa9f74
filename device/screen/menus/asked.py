"""One value that a screen asks for, and what all the screens that ask have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from device.screen.drawing.model import Row
from device.screen.menus.draft import Draft
from device.screen.menus.menu import Item, brief
from device.screen.menus.screen import Key, Screen
from rules.engine.play import Play
from rules.errors import Mistake
from rules.schema.kinds import REQUIRED, Field, Flag, Kind, Maybe, Record
from rules.words import sentence

if TYPE_CHECKING:
    from device.screen.menus.console import Console

MASK = "•••"


class Asked(Struct, frozen=True):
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
    ) -> "Asked":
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


def field_item(screen: Screen, asked: Asked, key: object) -> Item:
    """A yes or no is a box to tick. Anything else opens a screen of its own."""
    from device.screen.menus.editors import edit  # editors are made of such items

    if isinstance(asked.kind, Flag) and asked.has_value:
        row = Row(asked.title, mark="ticked" if asked.value else "unticked")
        return Item(key, row, partial(asked.done, not asked.value))
    hidden = asked.secret and not screen.console.looking
    row = Row(asked.title, MASK if hidden else shown(asked.kind, asked.value))
    return Item(key, row, partial(edit, screen.console, asked))


class Editor(Screen):
    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console)
        self.asked, self.title = asked, asked.title

    @property
    def hidden(self) -> bool:
        return self.asked.secret and not self.console.looking

    def finish(self, value: Any, rushed: bool = False) -> bool:
        asked = self.asked
        try:
            value = asked.kind.read(value, asked.play.sheets)
        except Mistake as mistake:
            self.console.notify(brief(sentence(mistake.message), 120))
            return False
        self.console.back_to(asked.base)
        (asked.rush if rushed and asked.rush else asked.done)(value)
        return True

    def shortcuts(self, rush: Callable[[], object]) -> list[Key]:
        def run() -> None:
            rush()

        going = [Key("roll", "Go", run)] if self.asked.rush else []
        return [*going, *self.console.look_key(self.asked.secret)]
