"""A step in the making: who, what, and the options chosen so far."""

from collections.abc import Callable
from typing import Any

from device.games import AnyGame
from rules.engine.play import Play
from rules.engine.report import Step
from rules.engine.state import State
from rules.engine.steps import effective, reread
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED, Field, Record, difference


class Draft:
    """`send` takes the finished step, and whether its warning has been on screen already."""

    def __init__(self, game: AnyGame, state: State, step: Step, send: Callable[[Step, bool], None]) -> None:
        self.game, self.state, self._send = game, state, send
        self.action = game.actions[step.action]
        self.who, self.options = step.who, dict(step.options)
        self.each = {name: dict(own) for name, own in step.each.items()}

    @property
    def play(self) -> Play[Any, Any]:
        return Play(self.game, self.state, self.who[0] if len(self.who) == 1 else "")

    @property
    def record(self) -> Record:
        return self.action.edits(self.play)[0] if self.action.edits else self.action.options

    def values(self, member: str = "") -> dict[str, Any]:
        """As they would count. An option that must still be chosen is REQUIRED."""
        if self.action.edits:
            record, current = self.action.edits(self.play)
            return record.patch(current, self.options, self.state.sheets)
        given = self.options | self.each.get(member, {})
        try:
            return effective(self.play, self.action, given)
        except Refusal:  # told when the step is tried
            return self.action.options.defaults() | given

    def put(self, name: str, value: Any, member: str = "") -> None:
        if self.action.edits:
            self.options = difference(self.action.edits(self.play)[1], self.values() | {name: value})
        elif member:
            self.each.setdefault(member, {})[name] = value
        else:
            self.options[name] = value

    def cast(self, who: tuple[str, ...]) -> None:
        if self.action.edits:  # the same patch must fit the other sheet
            reread(self.game, self.state, Step(self.action.name, who, self.options))
        self.who = who
        self.each = {name: own for name, own in self.each.items() if name in who and len(who) > 1}

    def missing(self) -> list[Field]:
        fields = self.action.options.fields
        return [
            field for name, field in fields.items() if field.default is REQUIRED and name not in self.options
        ]

    def step(self) -> Step:
        step = Step(self.action.name, self.who, self.options, self.each)
        return reread(self.game, self.state, step) if self.who or self.action.who == "nobody" else step

    def send(self, warned: bool = False) -> None:
        self._send(self.step(), warned)
