"""Two people test against each other. The higher wins, and a tie goes to the target."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.common import standing
from rules.common.fields import CHANCE, SKILL, TARGET, all_skills, numbers, outcome, stat
from rules.common.menus import MORE
from rules.dice.expressions import Fixed
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.modifiers import Score
from rules.engine.play import AnyPlay
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Outcome, Throw

_OUTCOMES = {"success": Outcome("Success", "good", True), "failure": Outcome("Failure", "bad")}
_HELPLESS = Score(Fixed(0), "cannot act")


def oppose(
    play: AnyPlay, mine: Score, target: str, theirs: Score, outcomes: Mapping[str, Outcome] = _OUTCOMES
) -> Asking[Result]:
    """One who cannot act counts 0, and throws nothing."""
    theirs = theirs if standing.can_act(play, target) else _HELPLESS
    first, second = mine.expr.thrown_by(play.who, "check"), theirs.expr.thrown_by(target, "resist")
    how = "; ".join(f"{name}'s {side.how}" for name, side in ((play.who, mine), (target, theirs)) if side.how)
    why = f"{mine.why or 0} against {theirs.why or 0}"
    landed = yield from throw(
        Throw(first - second, how, why, lambda lead: "success" if lead > 0 else "failure", outcomes)
    )
    total, against = landed.parts(first, second)
    play.announce(outcomes[landed.outcome].label, outcomes[landed.outcome].tone)
    tie = f": a tie goes to {target}" if total == against else ""
    play.note(f"{mine.told(total)} against {target}'s {theirs.told(against)}{tie}")
    return {"outcome": landed.outcome, "total": total, "against": against, "chance": landed.chance_text}


def contest(
    play: AnyPlay,
    *,
    target: str,
    stat: str,
    against_stat: str,
    skill: str | None = None,
    against_skill: str | None = None,
) -> Asking[Result]:
    standing.must_be_another(play, target)
    play.subject = f"{play.game.stats[stat]} against {target}"
    mine = play.game.score(play, play.who, stat, skill, target)
    return (
        yield from oppose(
            play, mine, target, play.game.score(play, target, against_stat, against_skill, play.who)
        )
    )


CONTESTED = (outcome(_OUTCOMES), *numbers("total", "against"), CHANCE)


def declare(game: AnyGame) -> Iterator[Action]:
    if not game.contests:
        return
    theirs = replace(stat(game.stats), name="against_stat", label="Against their")
    mine = replace(SKILL, leads=False)
    skills = (mine, replace(mine, name="against_skill", label="Their skill", suggest=all_skills))
    needs = game.own_actions[game.test.action].needs if game.test else standing.must_be_able
    options = (TARGET, stat(game.stats), theirs, *(skills if game.skill_field else ()))
    yield action(
        contest,
        "Contest",
        *options,
        results=CONTESTED,
        needs=needs,
        menu=MORE,
        for_players=True,
        on_turn=True,
    )
