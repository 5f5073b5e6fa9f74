"""The story so far, and the ways to mend it."""

from collections.abc import Iterator

from device.storage.savefile import Entry, SaveFile
from device.table.campaign import since
from device.table.commands import GM_ONLY, Amend, Denied
from device.table.draft import Draft
from device.table.evenings import is_folded
from device.table.results import result
from device.table.secrecy import Access
from device.table.shown import History, Item, Past
from rules.common.evenings import START
from rules.engine.report import Step
from rules.errors import Refusal


def history(
    access: Access, save: SaveFile, before: int | None, count: int, everything: bool, turns: bool
) -> History:
    """The actions that stand. With `everything`, also amendments and what can still be redone.

    Without `turns`, those that were only passed on are folded away.
    """
    end = before or 2**62
    entries = save.log(False, True, end, ("live", "undone")) if everything else save.story(end)
    page, folded = list[Past](), False
    for entry in entries:
        if not turns and entry.status == "live" and is_folded(access.game, entry.report):
            folded = True
        elif past := _past(access, entry):
            if len(page) == count:
                return History(tuple(page), page[-1].seq, folded)
            page.append(past)
    return History(tuple(page), None, folded)


def _past(access: Access, entry: Entry) -> Past | None:
    shown, undone, amendment = result(access, entry.report), entry.status == "undone", bool(entry.amends_from)
    fixed = undone or amendment or entry.damaged or access.is_player
    ways = () if fixed else tuple(_ways(access, entry))
    evening = entry.report.step.action == START
    return Past(entry.seq, shown, undone, amendment, ways, evening) if shown else None


def _ways(access: Access, entry: Entry) -> Iterator[Item]:
    if entry.report.faces:
        yield Item("fix", "Fix a face", seq=entry.seq)
    if entry.report.step.action in access.game.actions:
        yield Item("change", "Change who or how", seq=entry.seq)
    strike = "Join to the evening before" if entry.report.step.action == START else "Strike out"
    yield Item("strike", strike, command=Amend(entry.seq, strike=True))
    if entry.report.secret:
        yield Item("reveal", "Reveal it", command=Amend(entry.seq, reveal=True))


def amending(access: Access, save: SaveFile, seq: int, step: Step | None) -> Draft:
    """That entry's step, or another in its place, on the table as it was then."""
    if access.is_player:
        raise Denied(GM_ONLY)
    entries = since(save, seq)
    before, step = save.rewound(access.game, access.whole, entries), step or entries[-1].report.step
    game = access.game.for_state(before)
    if step.action not in game.actions:
        raise Refusal("The game no longer has this action")
    return Draft(game, before, step)
