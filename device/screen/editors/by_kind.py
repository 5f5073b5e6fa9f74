"""Which screen asks for which kind of value."""

from functools import partial

from device.screen.editors.base import ValueRequest
from device.screen.editors.composites import KeyedEditor, RecordEditor, TickList
from device.screen.editors.number import NumberEditor
from device.screen.editors.pick_list import PickList
from device.screen.editors.text import TextEditor
from device.screen.navigation import Navigator, Screen
from rules.schema.kinds import Halves, Keyed, Maybe, Record, Several, Whole


def edit(nav: Navigator, request: ValueRequest) -> None:
    may_clear = isinstance(request.kind, Maybe) and request.has_value
    other = partial(free_editor, nav, request)
    nav.open(PickList(nav, request, other) if may_clear or request.closed or request.picks() else other())


def free_editor(nav: Navigator, request: ValueRequest) -> Screen:
    """For a value that no list offers."""
    match request.inner:
        case Whole() | Halves():
            return NumberEditor(nav, request)
        case Several():
            return TickList(nav, request, edit)
        case Keyed():
            return KeyedEditor(nav, request, edit)
        case Record():
            return RecordEditor(nav, request, edit)
    return TextEditor(nav, request)
