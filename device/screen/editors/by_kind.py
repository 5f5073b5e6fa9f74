"""Which screen asks for which kind of value."""

from functools import partial

from device.screen.editors.base import ValueRequest
from device.screen.editors.composites import KeyedEditor, RecordEditor, TickList
from device.screen.editors.finder import pick_list
from device.screen.editors.number import NumberEditor
from device.screen.editors.text import TextEditor
from device.screen.navigation import Navigator, Screen
from rules.dice.notation import Notation, common_dice
from rules.schema.kinds import Halves, Maybe, Several, Whole, Words
from rules.schema.records import Keyed, Record


def edit(nav: Navigator, request: ValueRequest) -> None:
    may_clear = isinstance(request.kind, Maybe) and request.has_value
    other = partial(free_editor, nav, request)
    if nav.has_keypad and _is_any_amount(request):
        return nav.open(other())
    picks, nothing_to_type = request.picks(), request.closed and isinstance(request.inner, Words)
    return nav.open(
        pick_list(nav, request, other, picks) if may_clear or picks or nothing_to_type else other()
    )


def _is_any_amount(request: ValueRequest) -> bool:
    """Such as damage, which is quicker typed than found. A free roll is usually one of the listed dice."""
    free_roll = request.draft and request.draft.action.name == "roll"
    return isinstance(request.inner, Notation) and request.suggest in (None, common_dice) and not free_roll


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
