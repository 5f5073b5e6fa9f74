"""Answers to a phone's questions, worked out from a view and never on the table's thread."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from device.phone import forms, protocol, recap_page
from device.phone.limits import HISTORY_PAGE
from device.phone.protocol import Plain
from device.storage.library import Library
from device.storage.savefile import SaveFile
from device.table import campaigns
from device.table.campaign import Table
from device.table.commands import GM_ONLY, Denied
from device.table.draft import Draft
from device.table.recap_markdown import as_markdown
from device.table.rights import NO_CHARACTER
from device.table.snapshot import Snapshot, campaign_of
from device.table.view import View
from device.table.viewer import PLAYERS, Viewer
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from rules.schema.records import REQUIRED


def answer(view: View, query: protocol.Query, library: Library) -> Plain:
    if view.access.is_newcomer and not isinstance(query, protocol.Form | protocol.Preview):
        raise Denied(NO_CHARACTER)
    match query:
        case protocol.Menus():
            groups = {group: view.everyone_menu(group) for group in ("party", "foes")}
            return {"table": view.table_menu(), "seats": view.seats(), **groups}
        case protocol.Sheet():
            sheet = view.sheet(query.who)
            return {"sheet": sheet, "menu": view.character_menu(sheet.card.name)}
        case protocol.Form():
            return forms.form(view, _draft(view, query.step, query.seq)) | {"seen": view.snapshot.seen}
        case protocol.Preview():
            return _preview(view, _draft(view, query.step, query.seq), query)
        case protocol.Number():
            return {
                "change": view.number_change(query.who, query.which, query.amount),
                "seen": view.snapshot.seen,
            }
        case protocol.History():
            with _reading(view) as save:
                return {"history": view.history(save, query.before, HISTORY_PAGE, True, query.turns)}
        case protocol.LastTime():
            return _last_time(view)
        case protocol.Recap():
            return _recap(view, query)
        case protocol.Updates() if not view.access.is_player:
            shelf = campaigns.games(library)
            found = shelf.updates(view.access.game)
            return {
                "updates": [(each, each.trouble or view.forecast(shelf.update(each.name))) for each in found]
            }
    raise Denied(GM_ONLY)


@contextmanager
def _reading(view: View) -> Iterator[SaveFile]:
    if not (path := view.access.campaign.path):
        raise Refusal("This campaign is not saved, so it has no history to show")
    with closing(SaveFile.for_reading(path)) as save:
        yield save


def _last_time(view: View) -> Plain:
    pause = view.access.campaign.pause
    if not (pause and view.wakes()):
        return {}
    with _reading(view) as save:
        found = _as_saved(save, view.viewer).last_time(save)
    return {"title": found.title, "sections": found.sections(), "over": pause.over} if found else {}


def _recap(view: View, query: protocol.Recap) -> Plain:
    with _reading(view) as save:
        recap = _as_saved(save, view.viewer if query.secrets else PLAYERS).recap(save, query.evening)
    return {
        "page": recap_page.laid_out(recap),
        "html": recap_page.as_html(recap),
        "markdown": as_markdown(recap),
        "name": f"{recap.campaign}, evening {recap.number}{', secrets' * recap.secrets}",
        "earlier": recap.earlier,
        "later": recap.later,
    }


def _as_saved(save: SaveFile, viewer: Viewer) -> View:
    """Play may have moved on since the snapshot, and going back needs the state that fits the story."""
    return View(Snapshot(campaign=campaign_of(Table(save))), viewer)


def _draft(view: View, step: Step | None, seq: int) -> Draft:
    if seq:
        with _reading(view) as save:
            return view.amending(save, seq, step)
    if not step:
        raise Mistake("there is no step")
    return view.draft(step)


def _preview(view: View, draft: Draft, query: protocol.Preview) -> Plain:
    """`implied` is what the options that were left alone come to, as a weapon may fill them in."""
    if draft.action.edits:
        return {"forecast": view.forecast(draft)}
    for name, value in draft.action.options.given(query.chose, draft.state.sheets).items():
        draft.put(name, value)
    forecast = view.forecast(draft)
    implied = {
        name: value
        for name, value in draft.values().items()
        if name in view.fields(draft) and name not in draft.options and value is not REQUIRED
    }
    return {"forecast": forecast, "options": draft.options, "implied": implied}
