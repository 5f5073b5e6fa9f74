"""A state as separately stored parts, so that an action writes only what it changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from device.games import AnyGame
from rules.engine.state import LastChoices, Scene, State

# For each part that changed: its value before and after, None where it did not exist.
Patch = dict[str, tuple[Any, Any]]

_WHOLE: dict[str, Any] = {
    "scene": Scene | None,
    "day": int,
    "rested": tuple[str, ...],
    "secret": bool,
    "house_rules": dict[str, Any],
}


def patch_between(before: State, after: State) -> Patch:
    return {key: (to_builtins(old), to_builtins(new)) for key, old, new in _differing(before, after)}


def _differing(before: State, after: State) -> Iterator[tuple[str, Any, Any]]:
    for prefix, old, new in (
        ("sheet", before.sheets, after.sheets),
        ("habit", before.last_choices, after.last_choices),
    ):
        if old is not new:
            for name in old | new:
                if old.get(name) is not new.get(name) and old.get(name) != new.get(name):
                    yield f"{prefix}:{name}", old.get(name), new.get(name)
    if list(before.sheets) != list(after.sheets):
        yield "order", list(before.sheets), list(after.sheets)
    for key in _WHOLE:
        if getattr(before, key) != getattr(after, key):
            yield key, getattr(before, key), getattr(after, key)


def side(patch: Patch, forward: bool) -> dict[str, Any]:
    return {key: values[forward] for key, values in patch.items()}


def applied(game: AnyGame, state: State, parts: Mapping[str, Any]) -> State:
    sheets, habits = dict(state.sheets), dict(state.last_choices)
    for key, value in parts.items():
        prefix, _, name = key.partition(":")
        if prefix == "sheet" and value is not None:
            sheets[name] = game.build(game.sheet.defaults() | value)  # a field added since takes its default
        elif prefix == "habit" and value is not None:
            habits[name] = convert(value, LastChoices)
        elif prefix == "habit":
            del habits[name]
    whole = {key: convert(parts[key], kind) for key, kind in _WHOLE.items() if key in parts}
    return replace(
        state,
        sheets={name: sheets[name] for name in parts.get("order", sheets)},
        last_choices=habits,
        **whole,
    )
