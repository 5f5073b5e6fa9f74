"""What the table waits for, as a viewer is shown it."""

from msgspec.structs import replace

from device.table import rights
from device.table.forecast import headline
from device.table.results import dice_groups, result
from device.table.secrecy import Access
from device.table.shown import Waiting
from device.table.snapshot import Request
from rules.engine import odds
from rules.engine.narration import label

_PAST = "In the past: "


def waiting(access: Access, request: Request) -> Waiting:
    step, intent = request.step, request.intent
    hidden = request.secret and not access.sees_secrets
    plain = ", ".join(filter(None, (request.actor, label(access.game, step))))
    title = plain if hidden else request.title if access.knows(request.actor) else access.title(step)
    shown = Waiting(
        "gm",
        access.text(_PAST + title if intent.amending else title),
        "A secret roll" if hidden else "Waiting for the GM",
        intent.owner,
        "" if hidden and access.is_player else access.text(request.whose),
        request.secret,
        bool(intent.amending),
        rights.may_reply(access, request),
        rights.may_cancel(access, request),
        rights.may_take_back(access, request),
        None if access.is_player or intent.amending else step,
    )
    if request.proposal:
        if access.is_player:
            return replace(shown, title="An amendment", ask="Waiting for the GM")
        summary = result(access, request.proposal)
        return replace(shown, kind="proposal", title="An amendment", ask="Change the story?", summary=summary)
    if hidden and access.is_player:
        return shown
    if not (question := request.question):
        return _throw(access, request, shown, hidden)
    if hidden:  # the box must still be able to take the answer
        question = replace(question, text="A choice for the GM", warning="", offer="")
    elif not (shown.may_reply or access.knows(request.actor, request.whose, *access.targets(step))):
        return replace(shown, ask="Waiting for an answer")
    return replace(shown, kind="question", ask=question.text, warning=question.warning, question=question)


def _throw(access: Access, request: Request, shown: Waiting, hidden: bool) -> Waiting:
    throw, step = request.throw, request.step
    assert throw
    dice = dice_groups(access.faces(request.faces, request.actor), request.actor)
    if not access.knows(request.whose):
        return replace(shown, kind="throw", ask=f"Waiting for {shown.whose}'s dice", dice=dice)
    ask = f"{'Throw' if request.whose == request.actor else f'{request.whose}: throw'} {request.prompt}"
    shown = replace(
        shown, kind="throw", ask=ask, dice=dice, due=(*request.wanted.values(),), places=(*request.wanted,)
    )
    if hidden or not access.knows(request.actor, *request.owners, *access.targets(step)):
        return shown  # even `how` may name the number to beat
    return replace(
        shown,
        how=throw.how,
        why=access.text(throw.why),
        warning=request.warning,
        headline=headline(access.game, step, request.odds),
        odds=odds.shown(request.odds),
    )
