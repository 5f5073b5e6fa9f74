"""One action in progress.

An attempt is in exactly one of three states: it waits for faces (`open_throw`), waits for an answer
(`question`), or is done (`report` and `after`). It never touches the state that it began from, so dropping it
is how one backs out. A Refusal or a Mistake ends it.
"""

from collections.abc import Callable, Generator, Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.allowance import charge
from rules.dice.faces import Face
from rules.engine.action import Action, Procedure
from rules.engine.answers import KnownAnswers, Say
from rules.engine.game import Game
from rules.engine.identity import stamped
from rules.engine.last_choices import remember
from rules.engine.narration import Part, framed, tell, title
from rules.engine.open_throw import OpenThrow
from rules.engine.play import Play
from rules.engine.report import Answer, Report, Step
from rules.engine.requests import Asking, Question, Request, Result
from rules.engine.state import State
from rules.engine.steps import effective
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal

# Roughly what the engine itself spends, in the steps of an allowance.
_A_MEMBER = _A_FACE = 2000


def run(play: Play[Any, Any], step: Step) -> Asking[Result]:
    """One character's part of a step."""
    action, play.step = play.game.actions[step.action], step
    if action.needs:
        action.needs(play)
    if action.edits:
        options = {"patch": step.options}
    else:
        options = effective(play, action, step.options | step.each.get(play.who, {}))
    return (yield from _call(action.procedure, play, options)) or {}


def perform(play: Play[Any, Any], name: str, options: Mapping[str, Any]) -> Asking[Result]:
    """Plays one of the game's actions as a part of another, whose own `needs` stand for both."""
    action = play.game.actions[name]
    result = yield from _call(action.procedure, play, effective(play, action, options))
    play.game.settle(play)
    return result or {}


def _call(procedure: Procedure, play: Play[Any, Any], options: Mapping[str, Any]) -> Asking[Any]:
    text = play.state.game_text  # once the game is updated, its old rules are over
    returned = procedure(play, **options)
    result = (yield from returned) if isinstance(returned, Generator) else returned
    if play.step.action in play.game.own_actions:
        play.game.settle(play)
    if not play.game.actions[play.step.action].edits and play.state.game_text == text:
        play.game.after_action(play)
    return result


class Attempt:
    def __init__(
        self,
        game: Game[Any, Any],
        state: State,
        step: Step,
        faces: Iterable[Face] = (),
        answers: Iterable[Answer] = (),
        standing: Say | None = None,
        secret: bool | None = None,
    ) -> None:
        """Recorded `faces` and `answers` are used up before anything is asked; `standing` ones stay.

        `secret` says how the throw was first made, where the table's switch may since have been amended.
        """
        self.secret = state.secret if secret is None else secret
        self.game, self.before, self.step = game, state, step
        self.open_throw: OpenThrow | None = None
        self.question: Question | None = None
        self.report: Report | None = None
        self.after = state
        self.play: Play[Any, Any] = Play(game, state)
        self.thrown: list[Face] = []
        self._recorded_faces = list(faces)
        self._known = KnownAnswers(answers, standing or {})
        self.answers: list[Answer] = []
        self._shared: Any = None
        self._results: dict[str, Result] = {}
        self._sent: list[object] = []  # the replies within the present part
        self._part_again: Callable[[], Asking[Any]]
        self._last_purpose = ""
        self.throws: list[Throw] = []  # all that were asked for, even those of no dice
        self._flow = self._perform()
        self._advance(None)

    @property
    def title(self) -> str:
        return title(self.game, self.step, self.play)

    @property
    def _member(self) -> str:
        return self.play.who if len(self.step.who) > 1 else ""

    def give(self, sides: int, value: int, source: str, count: int = 1, place: int | None = None) -> None:
        assert self.open_throw
        self.open_throw.add(sides, value, source, count, place)
        if self.open_throw.complete:
            self._advance(self._land(self.open_throw))

    def answer(self, value: object) -> None:
        """One that does not fit the question is a Mistake, and the question still waits."""
        assert self.question
        self._advance(self._say(self.question, self.question.kind.read(value)))

    def _perform(self) -> Asking[None]:
        action, step, state = self.game.actions[self.step.action], self.step, self.before
        if action.who != "nobody" and not step.who and (step.group or not action.or_table):
            raise Refusal("No foe is here" if step.group == "foes" else "Nobody in the party is here")
        opening = closing = None
        if action.opening:
            self._refuse_before_any_dice(action)
            self._shared = yield from self._part(state, "", partial(self._once, action.opening))
            opening, state = self.play, self.play.state
        parts: list[Part] = []
        for who in step.who or ("",):
            try:
                result = yield from self._part(state, who, self._own_part)
            except Refusal as refusal:
                parts.append(Part(self.play, None, str(refusal)))
            else:
                parts.append(Part(self.play, result))
                state, self._results[who] = self.play.state, result
        if not self._results:
            raise Refusal("; ".join(dict.fromkeys(part.refusal for part in parts)))
        if action.closing:
            result = yield from self._part(state, "", partial(self._once, action.closing))
            closing, state = Part(self.play, result), self.play.state
        self.after = remember(state, action, step)
        report = framed(tell(self.game, step, parts, self.before, state), opening, closing)
        secret = self.secret and bool(self.throws)
        report = replace(report, faces=tuple(self.thrown), answers=tuple(self.answers), secret=secret)
        self.report = stamped(self.game, report, self.before, state)

    def _part(
        self, state: State, who: str, procedure: Callable[[Play[Any, Any]], Asking[Any]]
    ) -> Asking[Any]:
        def fresh() -> Play[Any, Any]:
            play: Play[Any, Any] = Play(self.game, state, who)
            play.step, play.shared, play.earlier = self.step, self._shared, self._results
            play.secret = self.secret
            return play

        charge(_A_MEMBER)
        self.play, self._sent, self._last_purpose = fresh(), [], ""
        self._part_again = lambda: procedure(fresh())
        return procedure(self.play)

    def _own_part(self, play: Play[Any, Any]) -> Asking[Result]:
        self._must_be_here(play)
        return run(play, self.step)

    def _once(self, procedure: Procedure, play: Play[Any, Any]) -> Asking[Any]:
        defaults = self.game.actions[self.step.action].options.defaults()
        return _call(procedure, play, defaults | self.step.options)

    def _must_be_here(self, play: Play[Any, Any]) -> None:
        if len(self.step.who) > 1 and self.step.action in self.game.own_actions and not play.me.present:
            raise Refusal(f"{play.who} is {'away' if play.me.away else 'defeated'}")

    def _refuse_before_any_dice(self, action: Action) -> None:
        reasons = []
        for who in self.step.who or ("",):
            play: Play[Any, Any] = Play(self.game, self.before, who)
            try:
                self._must_be_here(play)
                return action.needs(play) if action.needs else None
            except Refusal as refusal:
                reasons.append(str(refusal))
        raise Refusal("; ".join(dict.fromkeys(reasons)))

    def _advance(self, reply: object) -> None:
        self.open_throw = self.question = None
        while not (self.open_throw or self.question):
            try:
                request = self._flow.send(reply)
            except StopIteration:
                return
            reply = self._reply_unasked(request)

    def _reply_unasked(self, request: Request) -> object:
        """The reply if it is already known. If not, the attempt is left waiting for it."""
        if isinstance(request, Throw):
            self.throws.append(request)
            open_throw = OpenThrow(request, self._member, self.play.who)
            open_throw.recall(self._recorded_faces)
            if open_throw.complete:
                return self._land(open_throw)
            self.open_throw = open_throw
            return None
        known = self._known.to(request, self._member, self._last_purpose)
        if known is not True and request.offer and not self._more_hangs_on_it():
            return self._say(request, False, request.offer)
        if known is not None:
            return self._say(request, known)
        self.question = request
        return None

    def _more_hangs_on_it(self) -> bool:
        """Plays this character's part again with each answer, to see whether anything more is asked."""
        for answer in (False, True):
            flow = self._part_again()
            try:
                for reply in (None, *self._sent, answer):
                    flow.send(reply)
            except (StopIteration, Refusal, Mistake):
                continue
            return True
        return False

    def _land(self, open_throw: OpenThrow) -> object:
        charge(_A_FACE * sum(map(len, open_throw.faces)))
        self.thrown += [face for handful in open_throw.faces for face in handful]
        self._last_purpose = self.thrown[-1].purpose if self.thrown else ""
        self._sent.append(open_throw.landed())
        return self._sent[-1]

    def _say(self, question: Question, value: Any, offer: str = "") -> Any:
        needed = question.needed and value is True
        taken = question.offer if value is True else ""
        self.answers.append(
            Answer(question.key, value, self._member, offer, needed, self._last_purpose, taken)
        )
        self._sent.append(value)
        return value
