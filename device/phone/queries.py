"""Answers to a phone's questions, worked out from a snapshot and never on the table's thread."""

from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Raw, json

from device.phone import forms, protocol
from device.phone.limits import HISTORY_PAGE
from device.phone.protocol import Denied, Plain, Seen
from device.phone.views import Standing, card, told
from device.storage.savefile import Entry, SaveFile
from rules.engine import odds
from rules.engine.action import Action
from rules.engine.last_choices import recalled
from rules.engine.play import Play
from rules.engine.preview import preview
from rules.engine.report import Step
from rules.engine.steps import effective, reread
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED, Choice, Field, Keyed, Person, Record, Several
from rules.words import titled


class Queries:
    """`who` is a player's character, or empty for the GM."""

    def __init__(self, standing: Standing, seen: Seen, who: str) -> None:
        self._campaign, self._seen, self._who = standing.campaign, seen, who
        self._sight = standing.sight if who else None
        self._standing, self._game = standing, standing.campaign.game
        self._state = self._sight.masked if self._sight else self._campaign.state

    def answer(self, query: protocol.Query) -> Plain:
        match query:
            case protocol.Sheet():
                return self._sheet(Person().read(query.who, self._state.sheets))
            case protocol.Form():
                return self._form(query.action, query.who)
            case protocol.Preview():
                return self._preview(query.step)
            case protocol.History():
                return self._history(query.before)
            case protocol.Actions() if not self._who:
                return {
                    "actions": self._menu(
                        (each for each in self._game.actions.values() if each.who != "one"), ""
                    )
                }
        raise Denied("Only the GM's link can do that")

    def _menu(self, actions: Iterable[Action], who: str) -> list[Plain]:
        def refusal(action: Action) -> str:
            try:
                if action.needs and (who or action.who == "nobody"):
                    action.needs(Play(self._game, self._state, who))
            except Refusal as refused:
                return str(refused)
            return ""

        own = self._game.own_actions
        return [
            {"action": each.name, "label": each.label, "who": each.who, "own": each.name in own}
            | {"refusal": refusal(each)}
            for each in actions
        ]

    def _sheet(self, name: str) -> Plain:
        game, sight = self._game, self._sight
        if sight and name not in sight.party:
            raise Denied("Only the GM's link shows a foe's sheet")
        usable = (sight.actions() if name == self._who else {}) if sight else game.actions
        declared = [*game.derived_fields(), *game.sheet.fields.values()]
        return {
            "card": card(game, self._state, name),
            "sections": _sections(declared, game.whole(self._state.sheets[name])),
            "actions": self._menu((each for each in usable.values() if each.who != "nobody"), name),
        }

    def _form(self, name: str, chosen: tuple[str, ...]) -> Plain:
        game, state = self._game, self._state
        if self._sight:
            self._sight.require(self._who, Step(name, chosen))
        action = game.actions[Choice(game.actions, "action").read(name)]
        who = () if action.who == "nobody" else tuple(Several(Person()).read(chosen, state.sheets))
        if action.who == "one" and len(who) != 1:
            raise Refusal(f"{action.label} is for one character")
        play = Play(game, state, who[0] if len(who) == 1 else "")
        form = {"label": action.label, "who": action.who, "edits": bool(action.edits), "seen": self._seen}
        if action.edits:
            record, current = action.edits(play)
            return form | {"fields": forms.fields(record.fields.values(), play), "values": current}
        hidden = bool(self._who) and state.secret
        shown = {key: field for key, field in action.options.fields.items() if not (hidden and field.secret)}
        remembered = {key: value for key, value in recalled(play, action, who).items() if key in shown}
        return form | {"fields": forms.fields(shown.values(), play), "values": remembered}

    def _preview(self, draft: Step) -> Plain:
        game, sight = self._game, self._sight
        step = sight.read(self._who, draft) if sight else reread(game, self._state, draft)
        found = sight.preview(step) if sight else preview(game, self._state, step)
        return {
            "refusal": found.refusal,
            "warning": found.warning,
            "odds": odds.shown(found.odds),
            "changes": found.changes,
            "throws": found.throws,
            "implied": {} if found.refusal else self._implied(step),
        }

    def _implied(self, step: Step) -> Plain:
        """What the options that were left alone come to, as a weapon may fill them in."""
        action = self._game.actions[step.action]
        if action.edits or len(step.who) != 1:
            return {}
        values = effective(Play(self._game, self._state, step.who[0]), action, step.options)
        return {
            key: value for key, value in values.items() if key not in step.options and value is not REQUIRED
        }

    def _history(self, before: int) -> Plain:
        """Every phone may ask for it after every action, so the players share one encoding."""
        kept, role = self._standing.history, bool(self._who)
        if role not in kept or kept[role][0] != before:
            path, seen = self._campaign.path, self._seen
            entries = _page(path, seen.seat, seen.revision, before) if path else []
            shown = Raw(json.encode([self._entry(entry) for entry in entries[:HISTORY_PAGE]]))
            kept[role] = before, {"entries": shown, "more": len(entries) > HISTORY_PAGE}
        return kept[role][1]

    def _entry(self, entry: Entry) -> Plain:
        marks = {"undone": entry.status == "undone", "amends": entry.amends_from is not None}
        return (
            told(self._sight.report(entry.report) if self._sight else entry.report)
            | marks
            | {"seq": entry.seq}
        )


@lru_cache(maxsize=2)
def _page(path: Path, _seat: str, _revision: int, before: int) -> list[Entry]:
    with closing(SaveFile.for_reading(path)) as save:
        entries = save.log(newest_first=True, before=before, statuses=("live", "undone"))
        return list(islice(entries, HISTORY_PAGE + 1))


def _sections(declared: Iterable[Field], values: dict[str, Any]) -> list[Plain]:
    """A section for each field that has parts, and a last one for the rest."""
    sections, loose = [], []
    for field in declared:
        kind, value = field.kind, values[field.name]
        if field.quiet:
            continue
        if isinstance(kind, Record):
            pairs = [(part.title, part.kind.show(value[key])) for key, part in kind.fields.items()]
        elif isinstance(kind, Keyed):
            pairs = [(titled(kind.keys.show(key)), kind.values.show(item)) for key, item in value.items()]
        else:
            loose.append((field.title, kind.show(value)))
            continue
        if pairs:
            sections.append({"heading": field.title, "pairs": pairs})
    return [*sections, {"heading": "The rest of the sheet", "pairs": loose}]
