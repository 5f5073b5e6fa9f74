"""What the box remembers of a character's choices: the sticky options, and nothing else."""

from typing import Any

from msgspec.structs import replace

from rules.engine.action import Action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.report import Step, alone
from rules.engine.state import LastChoices, State
from rules.engine.steps import effective, recollected
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Person


def remember(state: State, action: Action, step: Step) -> State:
    fields = action.options.fields
    sticky = {name: step.options.get(name, field.default) for name, field in fields.items() if field.sticky}
    if not (sticky or action.on_turn):
        return state
    old = state.last_choices.get(alone(step.who), LastChoices())
    new = LastChoices(action.name if action.on_turn else old.last, {**old.options, action.name: sticky})
    return state if new == old else replace(state, last_choices={**state.last_choices, alone(step.who): new})


def recalled(play: AnyPlay, action: Action, who: tuple[str, ...]) -> dict[str, Any]:
    """The remembered options that still make sense. A newcomer to the action draws their first weapon."""
    chosen_last = play.state.last_choices.get(alone(who), LastChoices()).options.get(action.name)
    if chosen_last is None:
        fields = action.options.fields.values()
        at_hand = {field.name: field.presets(play) for field in fields if field.presets and field.sticky}
        return {name: next(iter(presets)) for name, presets in at_hand.items() if presets}
    return {name: value for name, value in chosen_last.items() if _still_fits(play, action, name, value)}


def _still_fits(play: AnyPlay, action: Action, name: str, value: Any) -> bool:
    field = action.options.fields.get(name)
    if field is None or value == field.default:
        return False
    try:
        field.kind.read(value, play.sheets)
        effective(play, action, {name: value})
    except (Mistake, Refusal):
        return False
    if isinstance(field.kind, Person):
        return bool(play.sheets[value].present) and not play.game.is_dead(play.sheets[value])
    return True


def again(game: AnyGame, step: Step) -> Step:
    """The same throw in the same circumstances, less whatever it spent."""
    fields = game.actions[step.action].options.fields

    def free(options: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in options.items() if name in fields and not fields[name].spends}

    each = {name: kept for name, own in step.each.items() if (kept := free(own))}
    return replace(step, options=free(step.options), each=each)


def chosen(play: AnyPlay, action: Action, options: dict[str, Any], name: str, value: Any) -> dict[str, Any]:
    """The options once this one is chosen. A new weapon's stat and skill replace the last one's."""
    presets = action.options.fields[name].presets
    options = options if name in options else recollected(play, action, options)
    brought = presets(play).get(value, {}) if presets and value != options.get(name) else {}
    return {key: each for key, each in options.items() if brought.get(key) is None} | {name: value}
