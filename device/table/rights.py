"""What a player may do. The GM may do anything, and a newcomer may only make their character."""

from device.table.commands import Denied
from device.table.secrecy import Access
from device.table.snapshot import Request
from rules.engine.report import Step
from rules.engine.state import Sheet
from rules.engine.steps import reread
from rules.schema.records import Field

JOIN = "create"
NO_CHARACTER = "Make your character first"
_NOT_FOR_NEWCOMERS = ("template", "copy_of", *Sheet.__struct_fields__)  # the templates include foes


def may_begin(access: Access, step: Step) -> bool:
    action = access.game.actions.get(step.action)
    if access.is_newcomer:
        return step.action == JOIN
    if not (access.is_player and action):
        return not access.is_player
    return action.for_players and not step.group and step.who == (access.me,)


def may_set(access: Access, field: Field) -> bool:
    if access.is_newcomer and field.name in _NOT_FOR_NEWCOMERS:
        return False
    return not (access.is_player and (field.gm_only or (access.state.secret and field.secret)))


def may_see(access: Access, field: Field) -> bool:
    """On its form. The GM's part of a sheet is kept off the shared screen too."""
    of_the_sheet = access.game.sheet.fields.get(field.name) is field
    return may_set(access, field) and (access.sees_secrets or not (field.gm_only and of_the_sheet))


def require(access: Access, step: Step) -> None:
    if not may_begin(access, step):
        only = f"This link acts only for {access.me}, and only with what players may do"
        raise Denied(NO_CHARACTER if access.is_newcomer else only)


def read(access: Access, step: Step) -> Step:
    """Checks the step against the table as its maker may know it."""
    require(access, step)
    step = reread(access.game, access.state, step)
    fields = access.game.actions[step.action].options.fields
    for name in step.options.keys() & fields.keys():
        if not may_set(access, fields[name]):
            raise Denied(f"Only the GM sets that: {fields[name].title}")
    return step


def may_reply(access: Access, request: Request) -> bool:
    """Never a player in a secret roll, where what is asked next would tell how it went."""
    if not access.is_player:
        return True
    theirs = bool(request.whose) and request.whose in (access.me, access.carrier(access.me))
    return theirs and not request.secret


def may_cancel(access: Access, request: Request) -> bool:
    """A player who has seen a die cannot call the action off."""
    owner, touched = request.intent.owner, request.intent.touched
    return not access.is_player or (owner.character == access.whole.id_of(access.me) and not touched)


def may_take_back(access: Access, request: Request) -> bool:
    """A player mends their own typing, and not what the tray, the camera or the box gave."""
    last = request.last
    if not (last and access.is_player):
        return bool(last)
    return last.source == "phone" and last.whose == request.whose and may_reply(access, request)
