"""What the table waits for, as a viewer is shown it."""

from msgspec.structs import replace

from device.table import rights
from device.table.forecast import headline
from device.table.results import dice_groups, result
from device.table.secrecy import Sight
from device.table.shown import Waiting
from device.table.snapshot import Request
from rules.engine import odds
from rules.engine.narration import label

_PAST = "In the past: "


def waiting(sight: Sight, request: Request) -> Waiting:
    step, intent = request.step, request.intent
    hidden = request.secret and not sight.sees_secrets
    plain = ", ".join(filter(None, (request.actor, label(sight.game, step))))
    title = plain if hidden else request.title if sight.knows(request.actor) else sight.title(step)
    shown = Waiting(
        "gm",
        sight.text(_PAST + title if intent.amending else title),
        "A secret roll" if hidden else "Waiting for the GM",
        intent.owner,
        "" if hidden and sight.is_player else sight.text(request.whose),
        request.secret,
        bool(intent.amending),
        rights.may_reply(sight, request),
        rights.may_cancel(sight, request),
        rights.may_take_back(sight, request),
        None if sight.is_player or intent.amending else step,
    )
    if request.proposal:
        if sight.is_player:
            return replace(shown, title="An amendment", ask="Waiting for the GM")
        summary = result(sight, request.proposal)
        return replace(shown, kind="proposal", title="An amendment", ask="Change the story?", summary=summary)
    if hidden and sight.is_player:
        return shown
    if not (question := request.question):
        return _throw(sight, request, shown, hidden)
    if hidden:  # the box must still be able to take the answer
        question = replace(question, text="A choice for the GM", warning="", offer="")
    elif not (shown.may_reply or sight.knows(request.actor, request.whose, *sight.targets(step))):
        return replace(shown, ask="Waiting for an answer")
    return replace(shown, kind="question", ask=question.text, warning=question.warning, question=question)


def _throw(sight: Sight, request: Request, shown: Waiting, hidden: bool) -> Waiting:
    throw, step = request.throw, request.step
    assert throw
    dice = dice_groups(sight.faces(request.faces, request.actor), request.actor)
    if not sight.knows(request.whose):
        return replace(shown, kind="throw", ask=f"Waiting for {shown.whose}'s dice", dice=dice)
    ask = f"{'Throw' if request.whose == request.actor else f'{request.whose}: throw'} {request.prompt}"
    shown = replace(
        shown, kind="throw", ask=ask, dice=dice, due=(*request.wanted.values(),), places=(*request.wanted,)
    )
    if hidden or not sight.knows(request.actor, *request.owners, *sight.targets(step)):
        return shown  # even `how` may name the number to beat
    return replace(
        shown,
        how=throw.how,
        why=sight.text(throw.why),
        warning=request.warning,
        headline=headline(sight.game, step, request.odds),
        odds=odds.shown(request.odds),
    )
