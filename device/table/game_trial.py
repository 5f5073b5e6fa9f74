"""Tries the actions of a game that has not been saved, on its starter party or on blank sheets."""

import random
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from device.table.draft import Draft
from device.table.shown import Result
from device.table.snapshot import Campaign, Snapshot
from device.table.view import View
from device.table.viewer import GM
from rules.dice.faces import faces_of
from rules.engine.attempt import Attempt
from rules.engine.game import AnyGame
from rules.engine.party import read_party
from rules.engine.report import Step
from rules.engine.steps import read_step
from rules.errors import Mistake, Refusal

_ANYONE, _FOE = {"Anyone": None}, {"A foe": {"npc": True}}


class Trial:
    """What is asked of it may rest on an earlier text of the game, so what no longer fits is left out."""

    def __init__(self, game: AnyGame) -> None:
        party = game.starter_party if isinstance(game.starter_party, dict) and game.starter_party else _ANYONE
        self._game, self._state = game, read_party(game, party)
        if not self._state.foes():
            self._state = read_party(game, party | _FOE)

    @property
    def view(self) -> View:
        campaign = Campaign(None, "", self._game, self._state, None, (), None, None)
        return View(Snapshot(campaign=campaign), GM)

    def cast(self, step: Step) -> Step:
        """For one who is at this table, or for nobody if the action is the table's."""
        if not (action := self._game.own_actions.get(step.action)):
            raise Refusal("The game has no such action")
        known = [name for name in (*step.who, *self._state.sheets) if name in self._state.sheets]
        return replace(step, who=() if action.who == "nobody" else (known[0],))

    def change_sheet(self, who: tuple[str, ...], patch: Mapping[str, Any]) -> None:
        if who and (known := {key: patch[key] for key in patch if key in self._game.sheet.fields}):
            step = read_step(self._game, self._state, "set", who[0], known)
            self._state = self._played(step).after

    def draft(self, step: Step) -> Draft:
        """An option that must be chosen, and has not been, takes its first choice."""
        draft = self.view.draft(Step(step.action, step.who))
        for name, value in step.options.items():
            try:
                read = draft.action.options.given({name: value}, self._state.sheets)
            except Mistake:
                continue
            for key, each in read.items():
                draft.put(key, each)
        for field in draft.missing():
            choices = [
                draft.likeliest(field),
                *(pick.value for pick in draft.picks(field.kind, field.suggest)),
            ]
            if (value := next((each for each in choices if each is not None), None)) is not None:
                draft.put(field.name, value)
        return draft

    def sample(self, step: Step) -> Result | None:
        """One way that it might go."""
        report = self._played(step).report
        return self.view.result(report) if report else None

    def _played(self, step: Step) -> Attempt:
        """With dice made up, and every question left at its default."""
        attempt = Attempt(self._game, self._state, step)
        while not attempt.report:
            if attempt.question:
                attempt.answer(attempt.question.default)
            elif attempt.open_throw:
                sides = attempt.open_throw.next.sides
                attempt.give(sides, random.choice(faces_of(sides)), "box")
        return attempt
