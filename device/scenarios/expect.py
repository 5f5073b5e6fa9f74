"""A step's `expect`: result fields by name, sheet fields as Name.field or Name.field.key, and `refused`."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, json

from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.engine.steps import Within
from rules.errors import Mistake, unknown
from rules.schema.kinds import Choice, Flag, Halves, Kind, Maybe, Several, Whole, Words
from rules.schema.records import Keyed, Record, entries
from rules.words import fold, same_as

_ANY_WHOLE = Whole(-(10**18), 10**18)


class Miss(Struct, frozen=True):
    key: str
    message: str


def misses(
    raw: object, results: Record, game: AnyGame, state: State, result: Mapping[str, Any], refusal: str | None
) -> Iterator[Miss]:
    """What did not hold. An expectation that makes no sense is a Mistake, even on a refused step."""
    refusal_expected, missed = False, []
    for key, typed, value in entries(raw, Words(400)):
        with Within(typed):
            if fold(key) == "refused":
                refusal_expected = value is not None and Flag().read(value)
                if refusal_expected and refusal is None:
                    yield Miss(typed, "expected a refusal, but the action went ahead")
                continue
            kind, actual = _find(key, results, game, state, result)
            if not _holds(kind, value, actual):
                told = f"expected {key} to be {_written(value)}, but it is {_written(actual)}"
                missed.append(Miss(typed, told))
    surprise = refusal is not None and not refusal_expected  # which explains every missing result
    yield from (miss for miss in missed if not surprise or "." in miss.key)
    if surprise:
        yield Miss("", f"refused: {refusal}")


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.encode(value, enc_hook=str).decode()


def _find(
    key: str, results: Record, game: AnyGame, state: State, result: Mapping[str, Any]
) -> tuple[Kind, Any]:
    if "." not in key:
        name = Choice((*results.fields, "refused"), "result field").read(key)
        return results.fields[name].kind, result.get(name)
    # A name may hold dots of its own, so the longest one that fits wins.
    for cut in reversed([place for place, letter in enumerate(key) if letter == "."]):
        if (name := same_as(key[:cut].strip(), state.sheets)) in state.sheets:
            whole = Record.of(*game.sheet.fields.values(), *game.derived_fields(), noun="field")
            return _descend(whole, game.whole(state.sheets[name]), key[cut + 1 :])
    raise unknown("name", key.partition(".")[0], state.sheets)


def _descend(kind: Kind, value: Any, path: str) -> tuple[Kind, Any]:
    if not path:
        return kind, value
    head, _, rest = path.partition(".")
    if isinstance(kind, Record):
        name = Choice(kind.fields, kind.noun).read(head)
        return _descend(kind.fields[name].kind, value and value[name], rest)
    if not isinstance(kind, Keyed):
        raise Mistake(f"this field has no keys, so '.{path}' means nothing")
    if not isinstance(kind.values, Record) or same_as(path, value) in value:
        head, rest = path, ""
    found = value.get(same_as(kind.keys.read(head), value))
    return (
        (kind.values, _Absent()) if found is None and kind.skips_empty else _descend(kind.values, found, rest)
    )


class _Absent(Struct, frozen=True):
    """A skill that a sheet does not have: both null and 0."""


def _holds(kind: Kind, raw: object, actual: Any) -> bool:
    """A number out of range is simply not what happened; a value of the wrong type is a Mistake."""
    if isinstance(actual, _Absent):
        return raw is None or _holds(kind, raw, 0)
    if raw is None:
        return actual in (None, [], {})
    if isinstance(kind, Maybe):
        return _holds(kind.kind, raw, actual)
    if isinstance(kind, Record | Keyed):
        keys = Choice(kind.fields, kind.noun) if isinstance(kind, Record) else kind.keys
        given = {same_as(key, actual or ()): value for key, _, value in entries(raw, keys)}
        inner = {key: kind.fields[key].kind if isinstance(kind, Record) else kind.values for key in given}
        held = [_holds(inner[key], value, (actual or {}).get(key)) for key, value in given.items()]
        return (
            actual is not None and all(held) and (isinstance(kind, Record) or actual.keys() <= given.keys())
        )
    if isinstance(kind, Several):
        items = [item for item in (raw if isinstance(raw, list) else [raw]) if item is not None]
        return len(items) == len(actual or ()) and all(
            _holds(kind.kind, item, each) for item, each in zip(items, actual or (), strict=True)
        )
    if isinstance(kind, Whole | Halves):
        return bool((_ANY_WHOLE if isinstance(kind, Whole) else Halves()).read(raw) == actual)
    return bool(kind.read(raw, [str(raw).strip(), *filter(None, [actual])]) == actual)
