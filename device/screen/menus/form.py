"""An action's options on one screen, with its chance or its effect beneath."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from device.screen.drawing.model import Line, MenuView, Row, View
from device.screen.editors.base import ValueRequest, field_item, shown
from device.screen.editors.by_kind import edit
from device.screen.menu import Dialog, Item, Menu, ask_to_discard, brief, item
from device.screen.navigation import Key, Navigator
from device.table.commands import Command
from device.table.draft import Draft
from device.table.shown import Forecast
from device.table.story import line_text
from rules.engine.display import Tone
from rules.engine.narration import whom
from rules.engine.report import Step
from rules.schema.kinds import Choice, Flag, Person, Several, Words, bare
from rules.schema.records import REQUIRED, Field, Keyed, Record

GO, WHO, DETAIL = ("go",), ("who",), ("detail",)


class Form(Menu):
    """With a `verb`, it corrects a step that was made earlier, on the table as it was then."""

    def __init__(
        self,
        nav: Navigator,
        draft: Draft,
        command: Callable[[Step], Command],
        verb: str = "",
        note: str = "",
        began_as: Step | None = None,
    ) -> None:
        super().__init__(nav)
        self.draft, self._command, self._verb, self._note = draft, command, verb, note
        self._first = dict(began_as.options if began_as else draft.options), draft.who
        self._forecast: Forecast | None = None

    def refresh(self) -> None:
        super().refresh()
        draft, self._forecast = self.draft, None
        if not self._verb:
            draft.follow(self.nav.seated.game, self.nav.seated.state)
        self.title = ", ".join(filter(None, (whom(draft.state, draft.who), draft.action.label)))

    @property
    def unsaved(self) -> bool:
        """A number or a choice is soon made again. Edits and anything spelt are worth a question."""
        draft, (options, who) = self.draft, self._first
        changed = [name for name, value in draft.options.items() if options.get(name, REQUIRED) != value]
        if draft.action.edits or self._verb:
            return bool(changed) or who != draft.who
        return any(_is_spelt(draft, draft.record.fields[name]) for name in changed)

    @property
    def _foreseen(self) -> Forecast:
        if self._forecast is None:
            self._forecast = self.nav.view.forecast(self.draft)
        return self._forecast

    def build(self) -> Iterator[Item]:
        draft, seen = self.draft, self._foreseen
        label = self._verb or (
            "Throw" if seen.throws else "Save" if draft.action.edits else draft.action.label
        )
        yield Item(GO, Row(label, mark="refused" if seen.refusal else "go"), self._go)
        resting = draft.action.name == draft.game.rest.action
        if resting:
            yield from self._members(in_full=True)
        yield from _options(self, draft)
        if draft.action.who == "group" or (self._verb and draft.who):
            yield Item(WHO, Row("Who", whom(draft.state, draft.who) or "nobody"), self._recast)
        if not resting:
            yield from self._members(in_full=False)
        if seen.odds or seen.members or seen.changes:
            yield item("All the odds…" if seen.throws else "What it changes…", self._detail, key=DETAIL)

    def _members(self, in_full: bool) -> Iterator[Item]:
        draft, fields = self.draft, self.draft.action.options.fields
        hidden, chances = draft.state.secret and not self.nav.looking, dict(self._foreseen.members)
        for name in draft.who if len(draft.who) > 1 and fields else ():
            values = draft.values(name) if in_full else draft.each.get(name, {})
            words = [
                _in_brief(fields[key], value)
                for key, value in values.items()
                if value is not None and not (fields[key].secret and (hidden or in_full))
            ]
            told = brief(", ".join(filter(None, (*words, chances.get(name)))), 60)
            yield Item(("member", name), Row(name, told or "the same"), partial(self._open_member, name))

    def note(self) -> tuple[str, Tone]:
        seen = self._foreseen
        if seen.refusal or seen.warning:
            return seen.refusal or seen.warning, "bad"
        if seen.secret and not self.nav.looking:
            return "A secret roll", "neutral"
        changes = ". ".join(map(line_text, seen.changes)) if len(self.draft.who) < 2 else ""
        return brief(self._note or changes, 110), "neutral"

    def view(self) -> View:
        text, tone = self.note()
        return MenuView(self.rows(), self.cursor, brief(text), tone, self._foreseen.headline)

    def keys(self) -> list[Key]:
        return [
            *self.choosing(),
            Key("back", "Back", self._back),
            Key("roll", self.items[0].row.label if self._foreseen.throws else "Go", self._go),
            *([Key("rest", "Who", self._recast)] if self.draft.action.who == "group" else []),
            *self.nav.look_key(self.draft.state.secret or bool(self.draft.action.edits and self.draft.who)),
        ]

    def _go(self) -> None:
        self.nav.do(self._command(self.draft.step()))

    def _back(self) -> None:
        if self.unsaved:
            ask_to_discard(self.nav, self, save=self._go)
        else:
            self.nav.back()

    def _detail(self) -> None:
        seen = self._foreseen
        lines = (
            *(Line(each.text, each.label, each.tone) for each in seen.odds),
            *(Line(chance, name) for name, chance in seen.members if chance),
            *seen.changes,
        )
        self.nav.open(Dialog(self.nav, self.title, seen.headline, lines=lines))

    def _open_member(self, name: str) -> None:
        self.nav.open(MemberForm(self.nav, self.draft, name))

    def _recast(self) -> None:
        draft = self.draft

        def cast(who: str | list[str]) -> None:
            was = draft.group
            draft.cast((who,) if isinstance(who, str) else tuple(who))
            if not (was or self._verb):  # ticked one by one, they are these people and not "the party"
                draft.group = ""

        def cast_and_go(who: list[str]) -> None:
            cast(who)
            self.refresh()
            if not self._foreseen.confirm:  # that must be read first
                self._go()

        if draft.action.who == "group":
            asked = ValueRequest(
                "Who", Several(Person()), list(draft.who), draft, self, cast, rush=cast_and_go
            )
        else:
            asked = ValueRequest("Who", Person(), draft.who[0], draft, self, cast)
        edit(self.nav, asked)


class MemberForm(Menu):
    """Where one of a group differs from the rest."""

    def __init__(self, nav: Navigator, draft: Draft, member: str) -> None:
        super().__init__(nav)
        self.draft, self.member, self.title = draft, member, f"{member}, {draft.action.label}"

    def build(self) -> Iterator[Item]:
        return _options(self, self.draft, self.member)

    def keys(self) -> list[Key]:
        done = Key("back", "Done", self.nav.back)
        return [*self.choosing("Change"), done, *self.nav.look_key(self.draft.state.secret)]


def _options(menu: Menu, draft: Draft, member: str = "") -> Iterator[Item]:
    values, usual = draft.values(member), draft.usual() or {}
    for name, field in draft.record.fields.items():
        if member and field.shared:
            continue
        asked = ValueRequest.of(field, values[name], draft, menu, partial(draft.put, name, member=member))
        yield field_item(menu, replace(asked, usual=usual.get(name, REQUIRED)), name, edit)


def _is_spelt(draft: Draft, field: Field) -> bool:
    kind = bare(field.kind)
    listed = [pick.value for pick in draft.picks(kind, field.suggest)]
    value = draft.options[field.name]
    return bool(value) and isinstance(kind, Words | Keyed | Record) and value not in listed


def _in_brief(field: Field, value: Any) -> str:
    name = field.title.lower()
    if isinstance(field.kind, Flag):
        return name if value else f"no {name}"
    text = shown(field.kind, value)
    return text if isinstance(field.kind, Choice) or value is REQUIRED else f"{name} {text}"
