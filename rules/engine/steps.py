"""The one check of a step, whether it comes from a file, the buttons or a phone."""

from collections.abc import Mapping
from typing import Any

from rules.engine.action import Action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay, Play
from rules.engine.report import Step
from rules.engine.state import GROUPS, State
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Choice, Kind, People, Person, Several
from rules.schema.records import Keyed, Record, entries
from rules.words import fold, same_as


class Within:
    """Puts the mistakes of a block under a key."""

    def __init__(self, *path: str | int) -> None:
        self._path = path

    def __enter__(self) -> None:
        return

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Mistake):
            raise error.under(*self._path) from None


def read_step(
    game: AnyGame, state: State, do: object, who: object, options: object = None, each: object = None
) -> Step:
    """Mistakes have paths that start with `do`, `who`, `with` or `each`."""
    with Within("do"):
        action = game.actions[Choice(game.actions, "action").read(do)]
    with Within("who"):
        group = _group(state, who) if action.who == "group" else ""
        names = _read_who(action, state, who)
    with Within("with"):
        given = _read_options(Play(game, state, names[0] if names else ""), action, options)
    overrides = {}
    with Within("each"):
        absent = [name for name, sheet in state.sheets.items() if not sheet.present]
        for name, typed, raw in entries(each, Person(), [*names, *absent]):
            with Within(typed):
                if (own := action.options.given(raw, state.sheets)) and (group or name in names):
                    overrides[name] = own
                for key in (key for key in own if action.options.fields[key].shared):
                    raise Mistake(f"'{key}' is the same for the whole group, so it goes under 'with'", key)
    if len(names) == 1 and not group:
        return Step(action.name, names, given | overrides.get(names[0], {}))
    return Step(action.name, names, given, overrides, group)


def reread(game: AnyGame, state: State, step: Step) -> Step:
    """Checks a step that was put together in a form, or recorded when the table was different."""
    if (
        not (step.who or step.group)
        and step.action in game.actions
        and game.actions[step.action].who == "group"
        and not game.actions[step.action].or_table
    ):
        raise Refusal("Nobody is chosen")
    return read_step(game, state, step.action, written_who(state, step), step.options, step.each)


def written_who(state: State, step: Step) -> str | list[str] | None:
    """The step's `who`, as a scenario would give it."""
    if step.group and step.group not in state.sheets:
        return step.group
    return step.who[0] if len(step.who) == 1 else list(step.who) or None


def _group(state: State, raw: object) -> str:
    return fold(raw) if isinstance(raw, str) and fold(raw) in GROUPS and raw not in state.sheets else ""


def _read_who(action: Action, state: State, raw: object) -> tuple[str, ...]:
    if raw is None:
        if action.who == "nobody" or action.or_table:
            return ()
        raise Mistake(f"'{action.name}' needs 'who'")
    group = _group(state, raw)
    if action.who == "one" and (group or isinstance(raw, list | tuple)):
        raise Mistake(f"'{action.name}' is not a group action: give one name")
    if group:
        names = GROUPS[group](state)
    elif not (names := tuple(Several(Person()).read(raw, state.sheets))):
        raise Mistake("the list of names is empty")
    return () if action.who == "nobody" else names


def _read_options(play: AnyPlay, action: Action, raw: object) -> dict[str, Any]:
    if action.edits:
        if play.who:
            play.game.refuse_derived(raw)
        record, current = action.edits(play)
        record.patch(current, raw, play.sheets)
        return _as_typed(record, raw, play.sheets) or {}
    given = action.options.given(raw, play.sheets)
    action.options.complete(given)
    return given


def _as_typed(kind: Kind, raw: object, people: People) -> Any:
    """A patch that has been checked, as plain data. It keeps even what changes nothing just now."""
    if raw is None:
        return None
    if isinstance(kind, Record):
        listed = entries(raw, Choice(kind.fields.keys()))
        return {key: _as_typed(kind.fields[key].kind, value, people) for key, _, value in listed}
    if isinstance(kind, Keyed):
        return {
            key: _as_typed(kind.values, value, people) for key, _, value in entries(raw, kind.keys, people)
        }
    return kind.read(raw, people)


def recollected(play: AnyPlay, action: Action, given: Mapping[str, Any]) -> dict[str, Any]:
    """A name that is given alone, such as a condition's, brings back the options that last went with it."""
    for name, value in given.items():
        if len(given) == 1 and (recalls := action.options.fields[name].recalls):
            known = recalls(play)
            return {**known.get(same_as(value, known), {}), **given}
    return dict(given)


def effective(play: AnyPlay, action: Action, given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's value: as given, or else as a chosen weapon or the like has it, or else its default."""
    values = recollected(play, action, given)
    for name, field in action.options.fields.items():
        if field.presets and given.get(name):
            presets = field.presets(play)
            values[name] = same_as(given[name], presets)
            if field.closed and values[name] not in presets:
                raise Refusal(f"{play.who} has no {field.title.lower()} called {values[name]}")
            preset = presets.get(values[name], {}).items()
            values = {
                key: each for key, each in preset if key in action.options.fields and each is not None
            } | values
    return action.options.filled(values)
