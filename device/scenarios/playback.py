"""Runs scenarios. Each is first rehearsed whole, so that a mistake on its last line changes nothing."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from device.scenario_file import STEP, Scenario
from device.scenarios import direct
from device.scenarios.expect import misses
from device.scenarios.moves import Move, read_move, results_of
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.common.fields import SIGNED
from rules.dice.faces import Handful
from rules.engine.game import AnyGame
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.engine.steps import Within, read_step
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Several

_DICE = Several(SIGNED, most=10_000, repeats=True)


class Played(Struct, frozen=True):
    """A step, and its report or refusal. `failures` are its expectations that did not hold."""

    number: int
    place: int  # in the file's list, which may have empty entries
    keys: dict[str, Any]
    move: Move
    report: Report | None
    refusal: str | None
    game: AnyGame
    state: State
    failures: tuple[str, ...] = ()
    presses: int | None = None
    following: Step | None = None  # the next step, if it throws dice


def seat(scenario: Scenario, save: SaveFile) -> Table:
    """The table at which the scenario begins: its own party's, or the campaign that the file holds."""
    if not save.started:
        game, state = scenario.opening()
        return Table.start(save, game, state, scenario.title or (save.path.stem if save.path else game.title))
    table = Table(save)
    with scenario.document.located():
        played = (table.game.id, *table.game.lineage)
        if scenario.game.id not in played and table.game.id in scenario.game.lineage:  # a chapter is added
            table.begin(Step("update_game", (), {"text": scenario.game.text}))
        elif scenario.game.id not in played:
            raise Mistake(f"the saved campaign is of {table.game.id}, not {scenario.game.id}", "game")
        try:
            step = read_step(table.game, table.state, "house_rules", None, scenario.house_rules)
            if table.game.amended(step.options).house_rules != table.state.house_rules:
                direct.play(table, Move(step), _Faces([], random.Random()))
        except Mistake as mistake:
            raise Mistake(
                mistake.message, "house_rules", *(part for part in mistake.path if part != "with")
            ) from None
    return table


class _Faces:
    """The step's own dice, which must be used up exactly, or else the seed's."""

    def __init__(self, raw: object, rng: random.Random) -> None:
        self._raw, self._rng = raw, rng
        self._given: list[int] | None = None
        self.used: list[int] = []

    def _written(self) -> list[int]:
        if self._given is None:
            with Within("dice"):
                self._given = _DICE.read(self._raw)
        return self._given

    def __call__(self, handful: Handful) -> int:
        if self._raw is None:
            self.used.append(self._rng.choice(handful.span()))
        elif len(self.used) < len(self._written()):
            self.used.append(self._written()[len(self.used)])
        else:
            whose = f" for {handful.owner}'s {handful.purpose}" if handful.owner else ""
            wanted = f"{handful.count}d{handful.sides}{whose}"
            raise Mistake(
                f"too few dice: after these {len(self.used)}, the action still wants {wanted}", "dice"
            )
        return self.used[-1]

    def check_used_up(self) -> None:
        if self._raw is not None and len(self._written()) > len(self.used):
            raise Mistake(
                f"too many dice: {len(self._written())} given, and the action threw {len(self.used)}", "dice"
            )


def rehearse(scenario: Scenario, table: Table, rng: random.Random) -> list[Played]:
    evening: list[Played] = []
    for place, raw in enumerate(scenario.steps):
        if raw is None:
            continue
        try:
            keys = STEP.read(raw)
            move = read_move(table, keys, Path(scenario.document.name).parent)
            faces, refusal = _Faces(keys["dice"], rng), None
            try:
                direct.play(table, move, faces)
                faces.check_used_up()
            except Refusal as refused:
                refusal = str(refused)
            move = replace(move, faces=tuple(faces.used))
            evening.append(_judged(scenario, table, len(evening) + 1, place, keys, move, refusal))
        except Mistake as mistake:
            raise scenario.document.problem(mistake.under("steps", place)) from None
    return evening


def perform(
    scenario: Scenario,
    table: Table,
    rehearsed: list[Played],
    play: Callable[[Played], tuple[str | None, int | None]],
) -> Iterator[Played]:
    """`play` makes a rehearsed move, and returns the refusal, if any, and the presses, if counted."""
    for planned, after in zip(rehearsed, [*rehearsed[1:], None], strict=False):
        throws = after and after.move.faces and not after.move.amendment
        refusal, presses = play(replace(planned, following=after.move.step if after and throws else None))
        played = _judged(scenario, table, planned.number, planned.place, planned.keys, planned.move, refusal)
        yield replace(played, presses=presses)


def play_directly(table: Table, planned: Played) -> tuple[str | None, None]:
    faces = iter(planned.move.faces)
    try:
        direct.play(table, planned.move, lambda _: next(faces), "script" if planned.keys["dice"] else "seed")
    except Refusal as refusal:
        return str(refusal), None
    return None, None


def _judged(
    scenario: Scenario,
    table: Table,
    number: int,
    place: int,
    keys: dict[str, Any],
    move: Move,
    refusal: str | None,
) -> Played:
    report = table.latest if refusal is None else None
    failures: tuple[str, ...] = ()
    if keys["expect"] is not None:
        results = results_of(table, move.step.action)
        with Within("expect"):
            missed = misses(
                keys["expect"], results, table.game, table.state, report.result if report else {}, refusal
            )
            failures = tuple(
                str(scenario.document.problem(Mistake(miss.message, "steps", place, "expect", miss.key)))
                for miss in missed
            )
    return Played(number, place, keys, move, report, refusal, table.game, table.state, failures)
