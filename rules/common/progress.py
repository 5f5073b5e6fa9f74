"""How far a campaign has come, as a party file holds it: the day, the scene, and the rest."""

import re
from typing import Any

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import fields, replace

from rules.common.party_file import KEPT
from rules.engine.game import AnyGame
from rules.engine.state import Scene, State
from rules.engine.steps import Within
from rules.errors import Mistake
from rules.schema.kinds import Anything, Person, Plain, Whole, wrong
from rules.schema.records import Field, Record

PROGRESS = ("day", "scene", "remembered")

# Whatever part of the state has no place of its own in a party file goes under `remembered`.
_ELSEWHERE = ("sheets", "house_rules", "game_text", "day", "scene", *KEPT.values())
_REMEMBERED = {field.name: field.type for field in fields(State) if field.name not in _ELSEWHERE}
_COUNT = Whole(1, 10**9)


def written_progress(state: State) -> dict[str, Any]:
    """Only what differs from a new campaign."""
    fresh = State()

    def differing(*names: str) -> dict[str, Any]:
        values = {name: getattr(state, name) for name in names}
        return {name: to_builtins(value) for name, value in values.items() if value != getattr(fresh, name)}

    remembered = differing(*_REMEMBERED)
    return differing("day", "scene") | ({"remembered": remembered} if remembered else {})


def read_progress(game: AnyGame, state: State, raw: dict[str, Any]) -> State:
    """`raw` holds the keys of PROGRESS, as typed."""
    if raw["day"] is not None:
        with Within("day"):
            state = replace(state, day=_COUNT.read(raw["day"]))
    if raw["scene"] is not None:
        with Within("scene"):
            state = replace(state, scene=_read_scene(raw["scene"], list(state.sheets)))
    if raw["remembered"] is not None:
        with Within("remembered"):
            for name, value in _keys(*_REMEMBERED).given(raw["remembered"]).items():
                with Within(name):
                    state = replace(state, **{name: _converted(value, _REMEMBERED[name])})
            _check_identities(game, state)
    return state


def _read_scene(raw: object, names: list[str]) -> Scene:
    given = _keys(*Scene.__struct_fields__).given(raw)
    order = given.get("order")
    with Within("order"):
        if not isinstance(order, list):
            raise wrong("a list of names, in the order of their turns", order)
        order = [Person().read(name, names) for name in order]
    with Within("round"):
        given["round"] = _COUNT.read(given.get("round", 1))
    scene: Scene = _converted({"place": 0} | given | {"order": order}, Scene)
    with Within("place"):  # it may stand just before the order, once the one whose turn it was has left
        Whole(0 if scene.running else -1, len(order) - 1).read(scene.place)
    return scene


def _check_identities(game: AnyGame, state: State) -> None:
    ids = [*map(state.id_of, state.sheets), *state.retired]
    if len(set(ids)) < len(ids):
        shared = next(each for each in ids if ids.count(each) > 1)
        raise Mistake(
            f"a retired sheet and one at the table are both '{shared}'; remove or rename one", "retired"
        )
    for key, retired in state.retired.items():
        try:
            game.build(game.sheet.defaults() | retired.values)
        except ValidationError as error:
            raise Mistake(f"this is not a sheet of this game ({error})", "retired", key) from None


def _keys(*names: str) -> Record:
    return Record.of(*(Field(name, Anything(), None) for name in names))


def _converted(raw: object, kind: Any) -> Any:
    try:
        return convert(_typed(raw), kind)
    except ValidationError as error:
        raise Mistake(f"this is not as `export` writes it ({error})") from None


def _typed(raw: object) -> object:
    """No schema says what these values are. Text that looks like a number or a flag is written in quotes."""
    if isinstance(raw, dict):
        return {str(key): _typed(value) for key, value in raw.items()}
    if isinstance(raw, list):
        return list(map(_typed, raw))
    if not isinstance(raw, Plain):
        return raw
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?", raw):
        return float(raw) if "." in raw else int(raw)
    return {"true": True, "false": False}.get(raw, str(raw))
