"""One action in progress.

An attempt is in exactly one of three states: it waits for faces (`open_throw`), waits for an answer
(`question`), or is done (`report` and `after`). It never touches the state that it began from, so dropping it
is how one backs out. A Refusal or a Mistake ends it.
"""

from collections.abc import Generator, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from rules.engine.game import Game
from rules.engine.last_choices import remember
from rules.engine.narration import Part, tell, title
from rules.engine.open_throw import OpenThrow
from rules.engine.play import Play
from rules.engine.report import Face, Report, Said, Step
from rules.engine.requests import Asking, Question, Request, Result, Throw
from rules.engine.state import State
from rules.engine.steps import effective
from rules.errors import Mistake, Refusal


def run(play: Play[Any, Any], step: Step) -> Asking[Result]:
    """One character's part of a step."""
    action = play.game.actions[step.action]
    if action.needs:
        action.needs(play)
    if action.edits:
        returned = action.procedure(play, patch=step.options)
    else:
        returned = action.procedure(
            play, **effective(play, action, step.options | step.each.get(play.who, {}))
        )
    result = (yield from returned) if isinstance(returned, Generator) else returned
    if step.action in play.game.own_actions:
        play.game.settle(play)
    return result or {}


class Attempt:
    def __init__(
        self,
        game: Game[Any, Any],
        state: State,
        step: Step,
        faces: Iterable[Face] = (),
        answers: Iterable[Said] = (),
        standing: Mapping[str, bool] | None = None,
    ) -> None:
        """Recorded `faces` and `answers` are used up before anything is asked; `standing` ones stay."""
        self.game, self.before, self.step = game, state, step
        self.open_throw: OpenThrow | None = None
        self.question: Question | None = None
        self.report: Report | None = None
        self.after = state
        self.play: Play[Any, Any] = Play(game, state)
        self.thrown: list[Face] = []
        self._recorded_faces, self._recorded_answers = list(faces), list(answers)
        self._standing = standing or {}
        self._said: list[Said] = []
        self._sent: list[object] = []
        self._part_start = state
        self._threw = False  # true even of a throw of no dice
        self._flow = self._perform()
        self._advance(None)

    @property
    def title(self) -> str:
        return title(self.game, self.step, self.play)

    @property
    def _member(self) -> str:
        return self.play.who if len(self.step.who) > 1 else ""

    def give(self, sides: int, value: int, source: str, count: int = 1) -> None:
        assert self.open_throw
        self.open_throw.add(sides, value, source, count)
        if self.open_throw.complete:
            self._advance(self._land(self.open_throw))

    def answer(self, yes: bool) -> None:
        assert self.question
        self._advance(self._say(self.question, yes))

    def _perform(self) -> Asking[None]:
        action, state = self.game.actions[self.step.action], self.before
        if action.who != "nobody" and not self.step.who:
            raise Refusal("Nobody in the party is here")
        parts: list[Part] = []
        for who in self.step.who or ("",):
            self.play, self._part_start, self._sent = Play(self.game, state, who), state, []
            try:
                if self._member and action.name in self.game.own_actions and not self.play.me.present:
                    raise Refusal(f"{who} is {'away' if self.play.me.away else 'defeated'}")
                result = yield from run(self.play, self.step)
            except Refusal as refusal:
                parts.append(Part(self.play, None, str(refusal)))
            else:
                parts.append(Part(self.play, result))
                state = self.play.state
        if all(part.result is None for part in parts):
            raise Refusal("; ".join(dict.fromkeys(part.refusal for part in parts)))
        self.after = remember(state, action, self.step)
        report = tell(self.game, self.step, parts, self.before, state)
        secret = self.before.secret and self._threw
        self.report = replace(report, faces=tuple(self.thrown), answers=tuple(self._said), secret=secret)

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
            open_throw = OpenThrow(request, self._member, self.play.who)
            open_throw.recall(self._recorded_faces)
            if open_throw.complete:
                return self._land(open_throw)
            self.open_throw = open_throw
            return None
        known = self._known_answer(request)
        if known is not True and request.offer and not self._more_hangs_on_it():
            return self._say(request, False, request.offer)
        if known is not None:
            return self._say(request, known)
        self.question = request
        return None

    def _known_answer(self, question: Question) -> bool | None:
        for said in self._recorded_answers:
            if (said.key, said.member) == (question.key, self._member):
                self._recorded_answers.remove(said)
                return None if said.offer else said.yes
        return self._standing.get(question.key)

    def _more_hangs_on_it(self) -> bool:
        """Plays this character's part again with each answer, to see whether anything more is asked."""
        for answer in (False, True):
            flow = run(Play(self.game, self._part_start, self.play.who), self.step)
            try:
                for reply in (None, *self._sent, answer):
                    flow.send(reply)
            except (StopIteration, Refusal, Mistake):
                continue
            return True
        return False

    def _land(self, open_throw: OpenThrow) -> object:
        self._threw = True
        self.thrown += [face for handful in open_throw.faces for face in handful]
        self._sent.append(open_throw.landed())
        return self._sent[-1]

    def _say(self, question: Question, yes: bool, offer: str = "") -> bool:
        self._said.append(Said(question.key, yes, self._member, offer))
        self._sent.append(yes)
        return yes
