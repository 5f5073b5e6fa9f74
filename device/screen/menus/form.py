"""An action's options on one screen, with its odds or its effect beneath."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from device.screen.drawing.model import Row
from device.screen.editors.base import ValueRequest, field_item, shown
from device.screen.editors.by_kind import edit
from device.screen.editors.draft import Draft
from device.screen.menu import Item, Menu, brief
from device.screen.navigation import Key, Navigator
from device.table.story import line_text
from rules.engine.display import Tone
from rules.engine.narration import whom
from rules.engine.odds import percent
from rules.engine.preview import Preview, preview
from rules.errors import Mistake, Refusal
from rules.schema.kinds import REQUIRED, Choice, Field, Flag, Maybe, Person, Several
from rules.words import sentence

GO, WHO = ("go",), ("who",)


def ask_in_turn(nav: Navigator, draft: Draft, fields: Sequence[Field], then: Callable[[], None]) -> None:
    """One screen for each. Roll takes what is on it and skips whatever can be skipped."""
    fields = [field for field in fields if not _nothing_to_choose(draft, field)]
    if not fields:
        return then()
    field, *later = fields

    def done(value: Any) -> None:
        draft.put(field.name, value)
        ask_in_turn(nav, draft, later, then)

    def rush(value: Any) -> None:
        draft.put(field.name, value)
        ask_in_turn(nav, draft, draft.missing(), draft.send)

    title = f"{whom(draft.state, draft.who) or draft.action.label}: {field.title}"
    asked = ValueRequest.of(field, draft.values()[field.name], draft.play, nav.top, done)
    return edit(nav, replace(asked, title=title, rush=rush, option=(draft, field.name)))


def _nothing_to_choose(draft: Draft, field: Field) -> bool:
    return isinstance(field.kind, Maybe) and bool(field.suggest and not list(field.suggest(draft.play)))


class Form(Menu):
    def __init__(self, nav: Navigator, draft: Draft, amending: bool = False) -> None:
        super().__init__(nav)
        self.draft, self._amending = draft, amending
        self.tied = amending or bool(draft.action.edits)
        self._preview: Preview | None = None

    def refresh(self) -> None:
        super().refresh()
        draft, self._preview = self.draft, None
        if not self._amending:
            draft.state = self.nav.seated.state
        self.title = ", ".join(filter(None, (whom(draft.state, draft.who), draft.action.label)))

    @property
    def _foreseen(self) -> Preview:
        if self._preview is None:
            try:
                self._preview = preview(self.draft.game, self.draft.state, self.draft.step())
            except (Mistake, Refusal) as error:
                self._preview = Preview(refusal=str(error))
        return self._preview

    @property
    def _hidden(self) -> bool:
        return self.draft.state.secret and not self.nav.looking

    def build(self) -> Iterator[Item]:
        draft, seen = self.draft, self._foreseen
        verb = "Amend" if self._amending else "Save" if draft.action.edits else draft.action.label
        label = "Throw" if seen.throws and not self._amending else verb
        yield Item(GO, Row(label, mark="refused" if seen.refusal else "go"), self._go)
        marching = draft.action.name == draft.game.rest.action
        if marching:
            yield from self._members(in_full=True)
        yield from _options(self, draft)
        if draft.action.who == "group" or (self._amending and draft.who):
            yield Item(WHO, Row("Who", whom(draft.state, draft.who) or "nobody"), self._recast)
        if not marching:
            yield from self._members(in_full=False)

    def _members(self, in_full: bool) -> Iterator[Item]:
        draft, fields = self.draft, self.draft.action.options.fields
        for name in draft.who if len(draft.who) > 1 and fields else ():
            values = draft.values(name) if in_full else draft.each.get(name, {})
            words = [
                _in_brief(fields[key], value)
                for key, value in values.items()
                if value is not None and not (fields[key].secret and (self._hidden or in_full))
            ]
            row = Row(name, brief(", ".join(words), 60) or "the same")
            yield Item(("member", name), row, partial(self._open_member, name))

    def note(self) -> tuple[str, Tone]:
        seen = self._foreseen
        if seen.refusal:
            return sentence(seen.refusal), "bad"
        if seen.throws and self._hidden:
            return "A secret roll", "neutral"
        odds = seen.odds if len(self.draft.who) == 1 else []
        chances = ", ".join(f"{outcome.label} {percent(share)}" for outcome, share in odds)
        if seen.warning or seen.throws:
            return ". ".join(filter(None, (seen.warning, chances))), "bad" if seen.warning else "neutral"
        return brief(". ".join(map(line_text, seen.changes)), 110) if len(
            self.draft.who
        ) < 2 else "", "neutral"

    def keys(self) -> list[Key]:
        going = [Key("roll", self.items[0].row.label if self._foreseen.throws else "Go", self._go)]
        return [*super().keys(), *going, *self.nav.look_key(self.draft.state.secret)]

    def _go(self) -> None:
        self.draft.send(warned=True)

    def _open_member(self, name: str) -> None:
        self.nav.open(MemberForm(self.nav, self.draft, name))

    def _recast(self) -> None:
        draft = self.draft
        if draft.action.who == "group":
            asked = ValueRequest("Who", Several(Person()), list(draft.who), draft.play, self, self._cast)
        else:
            asked = ValueRequest(
                "Who", Person(), draft.who[0], draft.play, self, lambda name: self._cast([name])
            )
        edit(self.nav, asked)

    def _cast(self, names: list[str]) -> None:
        self.draft.cast(tuple(names))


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
    values = draft.values(member)
    for name, field in draft.record.fields.items():
        done = partial(draft.put, name, member=member)
        yield field_item(menu, ValueRequest.of(field, values[name], draft.play, menu, done), name, edit)


def _in_brief(field: Field, value: Any) -> str:
    name = field.title.lower()
    if isinstance(field.kind, Flag):
        return name if value else f"no {name}"
    text = shown(field.kind, value)
    return text if isinstance(field.kind, Choice) or value is REQUIRED else f"{name} {text}"
