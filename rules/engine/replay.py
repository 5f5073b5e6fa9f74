"""Plays a stretch of history again after a correction: as it was meant, with the faces that were thrown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from rules.dice.faces import Face
from rules.engine.amend import Correction
from rules.engine.answers import Say
from rules.engine.attempt import Attempt
from rules.engine.changes import changes
from rules.engine.display import Line
from rules.engine.follow_ups import OpenOffers, aimed_anew, paired
from rules.engine.game import AnyGame
from rules.engine.identity import Counterparts
from rules.engine.report import Answer, Offer, Report, Step
from rules.engine.state import State
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.words import counted, sentence

Progress = Callable[[int, int], None]  # how many actions are done, and of how many
Owned = TypeVar("Owned", Face, Answer)


class Replay:
    """While `attempt` is set it wants dice or an answer; `resume` goes on once that attempt is done."""

    def __init__(
        self,
        game: AnyGame,
        start: State,
        reports: Sequence[Report],
        correction: Correction,
        standing: Say | None = None,
        progress: Progress | None = None,
    ) -> None:
        """`start` is the state before `reports[0]`, which is the one to correct."""
        self.game, self.state, self.correction = game, start, correction
        self.original = reports[0]
        self.secret = any(report.secret for report in (correction.report or reports[0], *reports[1:]))
        self.attempt: Attempt | None = None
        self.redone: list[Attempt] = []
        self.places: list[int] = []  # of the report that each of those stands for
        self.dropped = 0
        self._reports, self._place = reports, 0
        self._standing, self._progress = standing, progress
        self._lines: list[Line] = []
        self._people = Counterparts()
        self._offered: OpenOffers[tuple[Report, Offer] | None] = OpenOffers()  # with what each has become
        self._new_offers: OpenOffers[None] = OpenOffers()
        self.resume()

    def resume(self) -> None:
        while self.attempt is None or self.attempt.report:
            if self.attempt:
                self._keep(self.attempt)
            self.attempt = None
            if self._place == len(self._reports):
                return
            if self._progress:
                self._progress(self._place, len(self._reports))
            self.game = self.game.for_state(self.state)
            if self._place:
                self._begin_later(self._reports[self._place])
            elif self.correction.report:
                self._begin_corrected(self.correction.report)
            else:
                self._move_on(None)

    def _begin_corrected(self, report: Report) -> None:
        try:
            step = reread(self.game, self.state, report.step)
            self._begin(report, step, self.original.step.who, _heirs(self.original.step.who, step.who))
        except Mistake as mistake:
            raise Refusal(str(mistake)) from None

    def _begin_later(self, report: Report) -> None:
        was = report.step.who
        try:
            step = reread(self.game, self.state, self._meant(report))
            heirs = {name: self._people.name(self.state, report, name) or "" for name in was}
            if len(was) == len(step.who) == 1 and not step.group:
                heirs = _heirs(was, step.who)
            self._begin(report, step, was, heirs)
        except (Refusal, Mistake) as refusal:
            self.dropped += 1
            self._lines.append(Line(f"is now refused: {refusal}", report.title, "bad"))
            self._move_on(None)

    def _meant(self, report: Report) -> Step:
        game, state = self.game, self.state
        taken = self._offered.take(game, report)
        if taken and not taken.tag:
            raise Refusal(f"it followed from {taken.report.title}, which no longer leads to it")
        step = self._people.step(game, state, report, report.step)
        if taken and taken.tag:
            again, offer = taken.tag
            was = self._people.step(game, state, taken.report, taken.offer.step)
            return aimed_anew(step, was, Counterparts().step(game, state, again, offer.step))
        return step

    def _begin(self, report: Report, step: Step, was: tuple[str, ...], heirs: Mapping[str, str]) -> None:
        action = self.game.actions[step.action]
        shared = bool(action.opening or action.closing or not was)
        faces = _handed_on(report.faces, was, step.who, heirs, shared)
        if not was:  # as in initiative, each keeps their own dice
            faces = (
                replace(face, owner=face.owner and (self._people.name(self.state, report, face.owner) or "?"))
                for face in faces
            )
        answers = _handed_on(report.answers, was, step.who, heirs, shared)
        secret = report.secret or (self.state.secret and not report.faces)
        self.attempt = Attempt(self.game, self.state, step, faces, answers, self._standing, secret)

    def _keep(self, attempt: Attempt) -> None:
        was, now = self._reports[self._place], attempt.report
        assert now
        if was.headline != now.headline:
            lead = "" if now.title == was.title and not self._place else now.title
            self._lines.append(Line(f"{was.headline} → {now.headline}", lead, "warn"))
        self.redone.append(attempt)
        self.places.append(self._place)
        self.state = attempt.after
        self._new_offers.take(self.game, now)
        self._move_on(now)

    def _move_on(self, now: Report | None) -> None:
        """`now` is what the present report has become, if anything."""
        was = self._reports[self._place]
        self._place += 1
        self._people.note(was, now)
        offered = [self._as_now(was, offer) for offer in was.offers]
        became = paired(offered, now.offers if now else (), one_actor=len(was.step.who) <= 1)
        self._offered.close(self.game, was)
        tags = ((now, offer) if now and offer else None for offer in became)
        self._offered.add(was, zip(was.offers, tags, strict=True))
        if now:
            self._new_offers.add(now, ((offer, None) for offer in now.offers if offer not in became))

    def _as_now(self, report: Report, offer: Offer) -> Step | None:
        with suppress(Refusal):
            return self._people.step(self.game, self.state, report, offer.step)
        return None

    def summary(self, present: State) -> Report:
        """The difference that the correction makes to the table as it is now."""
        count = len(self._reports) - 1
        later = f"; {counted(count, 'later action')} played again" if count else ""
        game, told = self.game.for_state(self.state), self.correction.told + later
        return Report(
            Step("amend"),
            self.original.title,
            "Amended",
            result={"dropped": self.dropped},
            reasons=(Line(sentence(told)), *_time_moved(present, self.state), *self._lines),
            changes=changes(game, present, self.state, corrections=True),
            offers=tuple(self._offers_now(game)),
            secret=self.secret,
            gm_only=any(report.gm_only for report in self._reports),
            ids=present.ids | self.state.ids,
        )

    def _offers_now(self, game: AnyGame) -> Iterator[Offer]:
        """What the corrected evening offers that nobody was offered then, such as a new hit's damage."""
        for each in self._new_offers.standing:
            with suppress(Refusal):
                step = Counterparts().step(game, self.state, each.report, each.offer.step)
                yield replace(each.offer, step=step)


def _heirs(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """Who keeps each member's dice: they themselves, or whoever takes their place."""
    leaving, joining = (name for name in old if name not in new), (name for name in new if name not in old)
    return {name: name for name in old if name in new} | dict(zip(leaving, joining, strict=False))


def _handed_on(
    recorded: Sequence[Owned],
    was: tuple[str, ...],
    now: tuple[str, ...],
    heirs: Mapping[str, str],
    shared: bool,
) -> Iterator[Owned]:
    """Only a group's faces and answers name their member. `shared`: some may be the whole step's."""
    for each in recorded:
        heir = heirs.get(was[0] if len(was) == 1 else each.member)
        member = heir if heir and len(now) > 1 else ""
        if heir in now:
            yield replace(each, member=member)
        if shared and not each.member and (member or heir not in now):
            yield each


def _time_moved(present: State, amended: State) -> Iterator[Line]:
    if present.day != amended.day:
        yield Line(f"It is now day {amended.day}, not day {present.day}", tone="warn")
    (was, was_told), (now, now_told) = _turn(present), _turn(amended)
    if was != now:
        yield Line(f"The turn moves: it was {was_told}, and is now {now_told}", tone="warn")


def _turn(state: State) -> tuple[object, str]:
    scene = state.scene
    if not (scene and scene.turn):
        return None, "nobody's"
    return (state.id_of(scene.turn), scene.round), f"{scene.turn}'s in round {scene.round}"
