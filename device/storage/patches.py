"""A state as separately stored parts, so that an action writes only what it changed.

Each field of `State` is one part, under the field's name. A mapping is a part for each of its keys
(`sheets:Mara`), and the part under its own name lists the keys in order. An absent part has its default.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, get_args, get_origin

from msgspec import UNSET, Raw, Struct, json
from msgspec.structs import fields, replace

from rules.engine.game import AnyGame
from rules.engine.state import State

# Each part as JSON, or None where there is to be no such part.
Parts = Mapping[str, Raw | None]

_TYPES: dict[str, Any] = {field.name: field.type for field in fields(State)}
_MAPPINGS = {
    name: get_args(kind)[1]
    for name, kind in _TYPES.items()
    if get_origin(kind) in (dict, Mapping) and get_args(kind)[0] is str
}


class Patch(Struct, frozen=True):
    """The parts that changed. One that is missing from a side did not exist then."""

    before: dict[str, Raw]
    after: dict[str, Raw]


def patch_between(before: State, after: State) -> Patch:
    patch = Patch({}, {})
    for key, old, new in _candidates(before, after):
        was, now = (b"" if each is UNSET else json.encode(each) for each in (old, new))
        if was != now:
            if was:
                patch.before[key] = Raw(was)
            if now:
                patch.after[key] = Raw(now)
    return patch


def _candidates(before: State, after: State) -> Iterator[tuple[str, Any, Any]]:
    """A state is never mutated, so whatever is still the same object has not changed."""
    for name in _TYPES:
        old, new = getattr(before, name), getattr(after, name)
        if old is new:
            continue
        if name not in _MAPPINGS:
            yield name, old, new
            continue
        yield name, list(old), list(new)
        for key in {**old, **new}:
            if (was := old.get(key, UNSET)) is not (now := new.get(key, UNSET)):
                yield f"{name}:{key}", was, now


def side(patch: Patch, forward: bool) -> dict[str, Raw | None]:
    """What to store in order to do it, or to undo it."""
    left, reached = (patch.before, patch.after) if forward else (patch.after, patch.before)
    return {**dict.fromkeys(left), **reached}


def applied(game: AnyGame, state: State, parts: Parts) -> State:
    state = without_sheets(state, parts)
    game = game.for_state(state)  # the parts may change the rules by which sheets are built
    return replace(state, sheets=_mapping(state, "sheets", parts, lambda raw: _sheet(game, raw)))


def without_sheets(state: State, parts: Parts) -> State:
    """Applies all that can be read before the game is known."""
    changed = {}
    for name in {key.partition(":")[0] for key in parts} & _TYPES.keys() - {"sheets"}:
        if name in _MAPPINGS:
            changed[name] = _mapping(state, name, parts, json.Decoder(_MAPPINGS[name]).decode)
        elif (raw := parts[name]) is None:
            changed[name] = getattr(State(), name)
        else:
            changed[name] = json.decode(raw, type=_TYPES[name])
    return replace(state, **changed)


def _sheet(game: AnyGame, raw: Raw) -> Any:
    return game.build(game.sheet.defaults() | json.decode(raw))  # a field added since takes its default


def _mapping(state: State, name: str, parts: Parts, decode: Callable[[Raw], Any]) -> dict[str, Any]:
    values, prefix = dict(getattr(state, name)), f"{name}:"
    for key, raw in parts.items():
        if key.startswith(prefix):
            if raw is None:
                values.pop(key.removeprefix(prefix), None)
            else:
                values[key.removeprefix(prefix)] = decode(raw)
    order = json.decode(parts.get(name) or b"[]", type=list[str])
    return {key: values[key] for key in order if key in values} | values
