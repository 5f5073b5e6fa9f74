"""When the table's own conditions run out. A turn that was already under way is not counted."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from rules.common.conditions import Condition, name_of, turns_left
from rules.engine.play import AnyPlay
from rules.schema.kinds import LONGEST_NAME

_IN_TURNS = ("turns", "next_turn")


def keyed(doses: Iterable[tuple[str, Condition]]) -> dict[str, Condition]:
    """The first dose stands under the condition's name, and later ones under numbered keys."""
    found: dict[str, Condition] = {}
    for name, dose in doses:
        key, number = name, 1
        while key in found:
            number += 1
            key = f"{name[: LONGEST_NAME - 6]} ({number})"
        found[key] = {**dose, "dose_of": None if key == name else name}
    return found


def revise(play: AnyPlay, names: Collection[str], rule: Callable[[str, Condition], Any]) -> None:
    """Replaces these people's conditions with what `rule`, given the bearer, returns; None ends one."""
    for name in list(names):
        old = play.sheets[name].conditions
        new = {key: rule(name, each) for key, each in old.items()}
        if new != old:
            play.change(
                name, conditions=keyed((name_of(key, each), each) for key, each in new.items() if each)
            )


def _counting_on(play: AnyPlay, name: str) -> list[str]:
    """Those whose conditions may count this one's turns."""
    others = (
        who
        for who, sheet in play.sheets.items()
        for each in sheet.conditions.values()
        if each["until"] == name
    )
    return list(dict.fromkeys([name, *others]))


def _one_turn_less(condition: Condition) -> Condition | None:
    left = turns_left(condition) - 1
    return {**condition, "turns": left, "counting": False, "spare": False} if left else None


def start_turn(play: AnyPlay, name: str) -> None:
    def begun(bearer: str, condition: Condition) -> Condition | None:
        if condition["lasts"] not in _IN_TURNS or (condition["until"] or bearer) != name:
            return condition
        return {**condition, "counting": True} if condition["lasts"] == "turns" else _one_turn_less(condition)

    revise(play, _counting_on(play, name), begun)


def end_turn(play: AnyPlay, name: str) -> None:
    """A turn that the GM counts off by hand has no start, and always counts."""
    turn = play.state.scene.turn if play.state.scene else None
    under_way = turn is not None and name in (turn, play.game.carried(turn, play.sheets))

    def ended(bearer: str, condition: Condition) -> Condition | None:
        if condition["lasts"] != "turns" or (condition["until"] or bearer) != name:
            return condition
        if condition["counting"] or not under_way:
            return _one_turn_less(condition)
        # `turns` falls at the end of every turn, as scenarios that read it expect; this one is owed back.
        left = turns_left(condition)
        return {**condition, "turns": left - 1, "spare": True} if left > 1 else condition

    revise(play, _counting_on(play, name), ended)


def end_scene(play: AnyPlay) -> None:
    revise(play, play.sheets, lambda _, condition: None if condition["lasts"] in _IN_TURNS else condition)


def rested(play: AnyPlay) -> None:
    """A rest outlasts any number of turns."""
    revise(play, [play.who], lambda _, condition: condition if condition["lasts"] == "removed" else None)
