"""Whether what a command rests on has changed since its maker saw the table. Anything else may have."""

from device.table import offers
from device.table.commands import Amend, Begin, Command, Redo, Reply, Seen, Stale, TakeBack, Undo
from device.table.pending import asked_by
from device.table.secrecy import Access
from device.table.snapshot import Campaign, Snapshot
from device.table.viewer import Viewer
from rules.engine.attempt import Attempt
from rules.engine.report import Step
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal

_NOT_DONE = "so it was not done. Look again"


def require_fresh(command: Command, seen: Seen, then: Campaign | None, now: Snapshot, viewer: Viewer) -> None:
    """`then` is the campaign at the revision that was seen, if it is still known."""
    assert now.campaign
    if seen.campaign != now.seen.campaign:
        raise Stale(f"Another campaign is open now, {_NOT_DONE}")
    if isinstance(command, Reply) or (command.displace and now.request):
        if seen.prompt != now.seen.prompt:
            raise Stale(f"The table is no longer waiting for that, {_NOT_DONE}")
        if isinstance(command, TakeBack) and seen.given != now.seen.given:
            raise Stale(f"Another face came in just then, {_NOT_DONE}")
    if isinstance(command, Reply | Amend) or seen.revision == now.seen.revision:
        return  # an entry that has been played again since has another number
    if not then or _basis(command, Access(then, viewer)) != _basis(command, Access(now.campaign, viewer)):
        raise Stale(f"The table changed just before that arrived, {_NOT_DONE}")


def _basis(command: Command, access: Access) -> object:
    match command:
        case Undo():
            return access.campaign.to_undo
        case Redo():
            return access.campaign.to_redo
        case Begin(step):
            return _outlook(access, step)
    return None


def _outlook(access: Access, step: Step) -> object:
    """Who it is about, whether it is on offer, and what its form would have shown."""
    game, state = access.game, access.state
    try:
        attempt = Attempt(game, state, reread(game, state, step))
    except (Refusal, Mistake):
        return None
    people = [state.id_of(name) for name in (*attempt.step.who, *access.targets(attempt.step))]
    offered = sum(line.step == step for _, line in offers.follow_ups(access))
    if report := attempt.report:
        return people, offered, state.day, report.title, report.headline, report.changes
    return people, offered, attempt.secret, asked_by(attempt)
