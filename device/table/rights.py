"""What a player may do. The GM may do anything."""

from device.table.commands import Denied
from device.table.secrecy import Sight
from device.table.snapshot import Request
from rules.engine.report import Step
from rules.engine.steps import reread
from rules.schema.kinds import Field


def may_begin(sight: Sight, step: Step) -> bool:
    action = sight.game.actions.get(step.action)
    if not (sight.is_player and action):
        return not sight.is_player
    return action.for_players and not step.group and step.who == (sight.me,)


def may_set(sight: Sight, field: Field) -> bool:
    return not (sight.is_player and (field.gm_only or (sight.state.secret and field.secret)))


def may_see(sight: Sight, field: Field) -> bool:
    """On its form. The GM's part of a sheet is kept off the shared screen too."""
    of_the_sheet = sight.game.sheet.fields.get(field.name) is field
    return may_set(sight, field) and (sight.sees_secrets or not (field.gm_only and of_the_sheet))


def require(sight: Sight, step: Step) -> None:
    if not may_begin(sight, step):
        raise Denied(f"This link acts only for {sight.me}, and only with what players may do")


def read(sight: Sight, step: Step) -> Step:
    """Checks the step against the table as its maker may know it."""
    require(sight, step)
    step = reread(sight.game, sight.state, step)
    fields = sight.game.actions[step.action].options.fields
    for name in step.options.keys() & fields.keys():
        if not may_set(sight, fields[name]):
            raise Denied(f"Only the GM sets that: {fields[name].title}")
    return step


def may_reply(sight: Sight, request: Request) -> bool:
    """Never a player in a secret roll, where what is asked next would tell how it went."""
    if not sight.is_player:
        return True
    theirs = bool(request.whose) and request.whose in (sight.me, sight.carrier(sight.me))
    return theirs and not request.secret


def may_cancel(sight: Sight, request: Request) -> bool:
    """A player who has seen a die cannot call the action off."""
    owner, touched = request.intent.owner, request.intent.touched
    return not sight.is_player or (owner.character == sight.whole.id_of(sight.me) and not touched)


def may_take_back(sight: Sight, request: Request) -> bool:
    """A player mends their own typing, and not what the tray, the camera or the box gave."""
    last = request.last
    if not (last and sight.is_player):
        return bool(last)
    return last.source == "phone" and last.whose == request.whose and may_reply(sight, request)
