"""What a step would do, as a viewer may know it before any die is thrown."""

from fractions import Fraction

from device.table.secrecy import Access
from device.table.shown import Forecast
from rules.dice.work import Work
from rules.engine import odds
from rules.engine.attempt import Attempt
from rules.engine.game import AnyGame
from rules.engine.preview import preview
from rules.engine.report import Step
from rules.engine.state import State
from rules.schema.kinds import Person
from rules.words import sentence


def headline(game: AnyGame, step: Step, found: odds.Odds) -> str:
    """The chance that it goes well, as in "Hit 95%". Empty where no outcome is a success."""
    good = [(outcome, share) for outcome, share in found if outcome.success]
    if not good:
        return ""
    word = good[0][0].label if len(good) == 1 else "Success"
    chance = odds.percent(sum((share for _, share in good), Fraction()))
    aimed = step.action == game.fight and any(
        isinstance(field.kind, Person) for field in game.actions[step.action].options.fields.values()
    )
    return f"{'Hit' if aimed else word} {chance}"


def refusal(access: Access, step: Step, text: str) -> str:
    """As it is, unless a foe with a blank sheet would have been refused differently."""
    if (
        not access.knows(*access.targets(step))
        and preview(access.game, access.state, step, Work(0)).refusal != text
    ):
        return "That cannot be done now. The GM can see why"
    return access.text(text)


def _is_gm_only(game: AnyGame, state: State, step: Step) -> bool:
    report = Attempt(game, state, step).report
    return bool(report and report.gm_only)


def forecast(access: Access, game: AnyGame, state: State, step: Step, work: Work) -> Forecast:
    """`state` is the whole table's: now, or before an entry that is being amended."""
    found = preview(game, state, step, work)
    if found.refusal:
        return Forecast(sentence(refusal(access, step, found.refusal)))
    secret = found.throws and state.secret
    if secret and not access.sees_secrets:
        return Forecast(throws=True, secret=True)
    if not access.knows(*access.targets(step)):  # only a danger that would hold against any foe is told
        warning = preview(game, access.state, step, work).warning
        return Forecast(warning=warning, confirm="" if found.throws else warning, throws=found.throws)
    if step.action == "bring_in" and not access.sees_secrets:
        return Forecast()
    if not found.throws:
        warning = access.text(found.warning)
        private = not access.sees_secrets and _is_gm_only(game, state, step)
        return Forecast(
            warning=warning, confirm=warning, changes=() if private else access.of_party(found.changes)
        )
    members = tuple((each.who, headline(game, step, each.odds)) for each in found.members if each.odds)
    chances, best = odds.shown(found.odds), headline(game, step, found.odds)
    return Forecast("", found.warning, "", True, secret, best, chances, () if chances else members)
