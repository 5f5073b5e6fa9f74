"""Which action followed from which: a report offers a next step, and a later one takes it.

An offer stands until it is taken, or until its character does another of the game's own actions.
What a turn offers stands until the next. None outlasts its scene.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.game import AnyGame
from rules.engine.report import Offer, Report, Step
from rules.schema.mentions import names_in

T = TypeVar("T")


class Standing(Struct, Generic[T], frozen=True):
    offer: Offer
    report: Report  # that made it
    tag: T  # the caller's own


class OpenOffers(Generic[T]):
    """Is shown the reports of an evening, in order."""

    def __init__(self) -> None:
        self.standing: list[Standing[T]] = []

    def add(self, report: Report, offers: Iterable[tuple[Offer, T]]) -> None:
        self.standing += [Standing(offer, report, tag) for offer, tag in offers]

    def take(self, game: AnyGame, report: Report) -> Standing[T] | None:
        """The offer that this report took, if any."""
        taken = next((each for each in self.standing if _takes(game, report, each)), None)
        self.standing = [each for each in self.standing if each is not taken]
        return taken

    def close(self, game: AnyGame, report: Report) -> None:
        """Ends the offers of those who acted in this report, or all of them if it ended the scene."""
        if report.step.action == "end_scene":
            self.standing = []
        elif _passes_the_turn(game, report):
            self.standing = [each for each in self.standing if not _passes_the_turn(game, each.report)]
        elif report.step.action in game.own_actions:
            acting = set(map(report.id_of, report.step.who))
            self.standing = [each for each in self.standing if not acting & _owners(each)]


def _passes_the_turn(game: AnyGame, report: Report) -> bool:
    return report.step.action not in game.own_actions and "turn" in report.result


def _owners(standing: Standing[Any]) -> set[str]:
    acted = standing.report.step.who
    return set(
        map(standing.report.id_of, [name for name in standing.offer.step.who if name in acted] or acted)
    )


def _takes(game: AnyGame, report: Report, standing: Standing[Any]) -> bool:
    offered, step = standing.offer.step, report.step
    if offered.action != step.action or step.action not in game.actions:
        return False
    options = game.actions[step.action].options

    def people(by: Report, of: Step) -> list[str]:
        aimed = {key: of.options.get(key) for key in offered.options}
        return [by.id_of(name) for name in (*of.who, *names_in(options, aimed))]

    return people(report, step) == people(standing.report, offered)


def paired(was: Sequence[Step | None], now: Sequence[Offer], one_actor: bool) -> list[Offer | None]:
    """What each step that was offered has become. Only a lone actor's offer can pass to someone else."""
    likenesses: list[Callable[[Step], object]] = [lambda step: step, lambda step: (step.action, step.who)]
    if one_actor:
        likenesses.append(lambda step: step.action)
    left, became = list(now), {}
    for likeness in likenesses:
        for place, step in enumerate(was):
            found = next((offer for offer in left if step and likeness(offer.step) == likeness(step)), None)
            if found and place not in became:
                became[place] = left.pop(left.index(found))
    return [became.get(place) for place in range(len(was))]


def aimed_anew(step: Step, was: Step, now: Step) -> Step:
    """The step that took the offer `was`, had the offer been `now`. Its own choices are kept."""
    changed = {key for key in was.options | now.options if was.options.get(key) != now.options.get(key)}
    options = {key: value for key, value in step.options.items() if key not in changed}
    options |= {key: value for key, value in now.options.items() if key in changed}
    return replace(step, options=options, who=step.who if was.who == now.who else now.who)
