"""Declarations as plain data, from which the page builds every form."""

from collections.abc import Iterable

from device.phone.protocol import Plain
from device.table.draft import Draft, Suggest
from device.table.view import View
from rules.common.spreadsheets import Pasted
from rules.engine.answers import SomeFaces
from rules.engine.report import Step
from rules.engine.requests import Question
from rules.schema import kinds, records
from rules.schema.kinds import Kind
from rules.schema.records import REQUIRED, Field


def form(view: View, draft: Draft) -> Plain:
    """An editor has the `base` values, which its step is a patch to."""
    action, shown = draft.action, view.fields(draft)
    described = {
        "label": action.label,
        "fields": _fields(shown.values(), draft),
        "group": action.who == "group",
    }
    described["or_table"] = action.or_table
    described["people"] = draft.picks(kinds.Person()) if action.who != "nobody" else ()
    if action.edits:
        described |= {"base": action.edits(draft.play)[1], "values": draft.values(), "usual": draft.usual()}
    else:
        likely = {field.name: draft.likeliest(field) for field in draft.missing()}
        draft.options |= {name: value for name, value in likely.items() if value is not None}
    return described | {"step": Step(action.name, draft.who, draft.options, draft.each, draft.group)}


def question(view: View, asked: Question) -> Plain:
    draft = Draft(view.access.game, view.access.state, view.access.game.rest)
    return _kind(asked.kind, draft) | {"default": asked.default}


def _fields(declared: Iterable[Field], draft: Draft) -> list[Plain]:
    return [
        {"name": field.name, "label": field.title, "presets": bool(field.presets)}
        | {"shared": field.shared, "quiet": field.quiet}
        | {"prominent": field.leads or field.sticky or field.default is REQUIRED}
        | ({} if field.default is REQUIRED else {"default": field.default})
        | _kind(field.kind, draft, field.suggest, field.closed)
        for field in declared
    ]


def _kind(kind: Kind, draft: Draft, suggest: Suggest = None, closed: bool = False) -> Plain:
    match kind:
        case kinds.Flag():
            return {"kind": "flag"}
        case kinds.Maybe():
            return {"kind": "maybe", "of": _kind(kind.kind, draft, suggest, closed)}
        case kinds.Several():
            ordered = kind.repeats or isinstance(kind.kind, kinds.Person)
            of = _kind(kind.kind, draft, suggest, closed)
            return {"kind": "several", "of": of, "repeats": kind.repeats, "ordered": ordered}
        case records.Keyed():
            keys = _kind(kind.keys, draft, suggest, closed)
            return {"kind": "keyed", "keys": keys, "of": _kind(kind.values, draft)}
        case records.Record():
            return {"kind": "record", "fields": _fields(kind.fields.values(), draft)}
        case SomeFaces():
            return {"kind": "faces", "thrown": kind.thrown or (), "most": kind.most}
        case kinds.Among():
            closed = True
        case kinds.Whole() | kinds.Halves():
            step = 1 if isinstance(kind, kinds.Whole) else 0.5
            return {"kind": "number", "low": kind.low, "high": kind.high, "step": step}
    picks = draft.picks(kind, suggest)
    if closed or isinstance(kind, kinds.Choice | kinds.Person):
        return {"kind": "choice", "choices": picks}
    lines = isinstance(kind, kinds.Words) and kind.lines
    hints = [kind.show(pick.value) for pick in picks]
    pasted = isinstance(kind, Pasted) and kind.longest
    return {
        "kind": "text",
        "lines": lines,
        "slug": isinstance(kind, kinds.Slug),
        "hints": hints,
        "pasted": pasted,
    }
