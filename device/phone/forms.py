"""Declarations as plain data, from which the page builds every form."""

from collections.abc import Iterable
from typing import Any

from device.phone.protocol import Plain
from rules.engine.play import Play
from rules.schema import kinds
from rules.schema.kinds import REQUIRED, Field, Kind
from rules.words import sentence


def fields(declared: Iterable[Field], play: Play[Any, Any]) -> list[Plain]:
    return [_field(field, play) for field in declared]


def _field(field: Field, play: Play[Any, Any]) -> Plain:
    hints = list(dict.fromkeys(field.suggest(play))) if field.suggest else []
    described = {"name": field.name, "label": field.title, **_kind(field.kind, hints, play)}
    prominent = field.leads or field.sticky or field.default is REQUIRED
    return (
        described
        | {"prominent": prominent}
        | ({} if field.default is REQUIRED else {"default": field.default})
    )


def _kind(kind: Kind, hints: list[str], play: Play[Any, Any]) -> Plain:
    match kind:
        case kinds.Whole() | kinds.Halves():
            step = 1 if isinstance(kind, kinds.Whole) else 0.5
            return {"kind": "number", "low": kind.low, "high": kind.high, "step": step}
        case kinds.Flag():
            return {"kind": "flag"}
        case kinds.Choice():
            return {"kind": "choice", "choices": [(name, _capital(kind.show(name))) for name in kind.names]}
        case kinds.Person():
            here_first = sorted(play.sheets, key=lambda name: not play.sheets[name].present)
            return {"kind": "choice", "choices": [(name, name) for name in here_first]}
        case kinds.Maybe():
            return {"kind": "maybe", "of": _kind(kind.kind, hints, play)}
        case kinds.Several():
            return {"kind": "several", "of": _kind(kind.kind, hints, play), "repeats": kind.repeats}
        case kinds.Keyed():
            return {
                "kind": "keyed",
                "keys": _kind(kind.keys, hints, play),
                "of": _kind(kind.values, [], play),
            }
        case kinds.Record():
            return {"kind": "record", "fields": fields(kind.fields.values(), play)}
    return {
        "kind": "text",
        "lines": isinstance(kind, kinds.Words) and kind.lines,
        "slug": isinstance(kind, kinds.Slug),
        "hints": [kind.show(hint) for hint in hints],
    }


def _capital(text: str) -> str:
    """Dice keep their small d."""
    return text if text[1:2].isdecimal() else sentence(text)
