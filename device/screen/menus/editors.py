"""Which screen asks for which kind of value."""

from typing import TYPE_CHECKING

from device.screen.menus.asked import Asked
from device.screen.menus.composites import KeyedEditor, RecordEditor, TickList
from device.screen.menus.letters import LetterEditor
from device.screen.menus.number import NumberEditor
from device.screen.menus.picklist import PickList, choices
from device.screen.menus.screen import Screen
from rules.schema.kinds import Halves, Keyed, Maybe, Record, Several, Whole

if TYPE_CHECKING:
    from device.screen.menus.console import Console


def edit(console: "Console", asked: Asked) -> None:
    may_clear = isinstance(asked.kind, Maybe) and asked.has_value
    console.open(PickList(console, asked) if may_clear or choices(asked) else free_editor(console, asked))


def free_editor(console: "Console", asked: Asked) -> Screen:
    """For a value that no list offers."""
    match asked.inner:
        case Whole() | Halves():
            return NumberEditor(console, asked)
        case Several():
            return TickList(console, asked)
        case Keyed():
            return KeyedEditor(console, asked)
        case Record():
            return RecordEditor(console, asked)
    return LetterEditor(console, asked)
