"""A game file as a game of the engine. It is a subclass of the game that it extends, or of an empty one."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import Any, Self, TypeVar

from msgspec import defstruct, json
from msgspec.structs import replace

from rules.common import standing
from rules.common.game import BaseGame
from rules.engine.action import Action, action
from rules.engine.display import Badge, Track
from rules.engine.game import Game
from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.engine.report import Step
from rules.engine.requests import Asking
from rules.engine.state import State
from rules.errors import Mistake, Refusal
from rules.gamefile import house_rules
from rules.gamefile.book import Book
from rules.gamefile.entries import BrokenGame
from rules.gamefile.files import GameFile
from rules.gamefile.frame import MOST_WORK, Frame, Work
from rules.gamefile.lines import Stop
from rules.gamefile.roles import Contest, Roles
from rules.gamefile.sheets import Sheets
from rules.schema.kinds import Choice, Slug
from rules.schema.records import Field, Keyed, Record, difference
from rules.words import fold, spoken

AnyGame = Game[Any, Any]
AnyPlay = Play[Any, Any]
T = TypeVar("T")


def _once_a_sheet(method: Callable[["FileGame", Any], T]) -> Callable[["FileGame", Any], T]:
    """A sheet never changes, and every screen asks these of all of them."""

    def remembered(game: "FileGame", sheet: Any) -> T:
        known: dict[str, tuple[FileGame, T]] = vars(sheet)
        if (found := known.get(method.__name__)) is None or found[0] is not game:
            found = known[method.__name__] = game, method(game, sheet)
        return found[1]

    return remembered


class FileGame(BaseGame[Any, Any]):
    def __init__(self, file: GameFile, base: AnyGame, rules: Mapping[str, Any]) -> None:
        own = [
            field
            for field in house_rules.rulebook(file.keys)
            if field.name not in base.rulebook.fields or field.name == "title"
        ]
        mine = {name: rules[name] for name in rules if name in {field.name for field in own}}
        theirs = {name: rules[name] for name in rules if name not in mine}
        super().__init__(base.config, theirs)
        self.file, self._plain_base, self._base = file, base, base.under(theirs)
        self.id, self.text, self.lineage = file.name, file.text, (*file.lineage, base.id)
        self.rulebook = Record.of(*self.rulebook.fields.values(), *own)
        self._shipped = self._shipped | {field.name: field.default for field in own}
        self.rule_values = self.rulebook.patch(self._shipped, rules)
        self.house_rules = difference(self._shipped, self.rule_values)
        self.title = str(self.rule_values["title"])
        keys = file.keys | {name: house_rules.under(file.keys[name], mine[name]) for name in mine}
        self.book = book = Book(keys, self._base)
        self._sheets, self._conditions = Sheets(book), book.conditions
        under: Any = base.sheet_type
        self.sheet_type = _sheet_type(under, tuple(book.fields))
        del self.templates  # they are read when first wanted
        self.questions = {**self._base.questions, **book.questions}
        self.action_names, self.own_conditions = book.action_names, book.conditions.givable
        self.starter_party = file.party.value if file.party else None
        if entry := keys.get("templates_by"):
            with entry.located():
                self.templates_by = Choice(book.names.sheet, "field").read(entry.text())
        self.other_tests = tuple(dict.fromkeys((*base.other_tests, *sorted(book.names.tests))))
        self.table_fields = Record.of(*(each.field for each in book.names.table.values()))
        self._take_skills(book)
        self.counts_days = base.counts_days or book.has_nights
        if entry := keys.get("modifiers_are"):
            self.condition_terms = replace(base.condition_terms, unit=entry.text()[:20])
        self._take_roles(Roles(book))

    def _take_skills(self, book: Book) -> None:
        """The first field of numbers under any word, if tests can name those."""
        for name, each in book.fields.items():
            kind = each.field.kind
            free = (
                isinstance(kind, Keyed) and isinstance(kind.keys, Slug) and each.type.element.base == "number"
            )
            if free and book.names.any_test and not self.skill_field:
                self.skill_field = name
                self.known_skills = tuple(each.field.suggest(None)) if each.field.suggest else ()

    def _take_roles(self, roles: Roles) -> None:
        """Those of the game that it extends stand, unless the file names others."""
        base, first = self._base, not self._base.id or "roles" in self.book.keys
        self.test, self.damage, self.healing = (
            (ours or theirs) if first else theirs
            for ours, theirs in zip(
                (roles.test, roles.damage, roles.healing), (base.test, base.damage, base.healing), strict=True
            )
        )
        self.stats = base.stats or roles.stats
        self.rest = Step(roles.rest) if roles.rest and first else base.rest
        self.fight = roles.turn if roles.turn and first else base.fight
        contest = roles.contest if first or self.book.contest else None
        self._contest = Contest(self.book, contest).declared() if contest else None
        if self.book.initiative:
            self.initiative_options = tuple(each.field for each in self.book.initiative.options.values())

    @cached_property
    def templates(self) -> Mapping[str, Any]:  # type: ignore[override]
        own = {name: entry.value for name, entry in self.file.templates.items()}
        return {**self._base.templates, **own} or {"character": None, "foe": {"npc": True}}

    def under(self, house_rules: Mapping[str, Any]) -> Self:
        if house_rules == self.house_rules:
            return self
        kind: Any = type(self)
        try:
            varied: Self = _varied(kind, self.file, self._plain_base, json.encode(house_rules))
            return varied
        except BrokenGame as broken:
            raise Mistake(
                f"{broken.findings[0].message} (in place of {self.id}, line {broken.findings[0].line})"
            ) from None

    def for_state(self, state: State) -> AnyGame:
        if not state.game_text and self._base.id:  # as it was before this file was added to it
            return self._plain_base.for_state(state)
        return super().for_state(state) if state.game_text else self.under(state.house_rules)

    @property
    def foundation(self) -> str:
        return self._plain_base.id

    # The sheet

    def fields(self) -> Iterable[Field]:
        """One that follows others has, as its default, what it comes to on a blank sheet."""
        own, blank = list(self._sheets.fields()), dict[str, Any]()
        with suppress(Mistake):
            blank = Record.of(*self._base.sheet.fields.values(), *own).filled({})
        return (
            *self._base.fields(),
            *(replace(each, default=blank.get(each.name, each.default)) for each in own),
        )

    def read_sheet(self, raw: object, people: Iterable[str]) -> Any:
        return self.build(self._sheets.with_starts(self.values(super().read_sheet(raw, people)), raw))

    def check_sheet(self, name: str, sheets: Mapping[str, Any]) -> None:
        super().check_sheet(name, sheets)
        self._sheets.check(sheets[name], self.sheet)

    def within_limits(self, values: dict[str, Any]) -> dict[str, Any]:
        return self._sheets.within_limits(values, self.sheet)

    @cached_property
    def _derived_fields(self) -> tuple[Field, ...]:
        return (*super().derived_fields(), *self._sheets.derived_fields())

    def derived_fields(self) -> Iterable[Field]:
        return self._derived_fields

    def derived(self, sheet: Any) -> dict[str, Any]:
        return super().derived(sheet) | self._sheets.derived(sheet)

    @_once_a_sheet
    def tracks(self, sheet: Any) -> Iterable[Track]:
        return (*self._base.tracks(sheet), *self._sheets.tracks(sheet))

    def distress(self, sheet: Any) -> tuple[int, ...]:
        return (*super().distress(sheet), *self._sheets.distress(sheet))

    # Conditions

    def badges(self, name: str, sheets: Mapping[str, Any]) -> Iterable[Badge]:
        return (*self._base.badges(name, sheets), *self._own_badges(sheets[name]))

    @_once_a_sheet
    def _own_badges(self, sheet: Any) -> tuple[Badge, ...]:
        return tuple(self._conditions.badges(sheet))

    def condition_badges(self, sheet: Any) -> Iterable[Badge]:
        return map(self._conditions.as_declared, super().condition_badges(sheet))

    def condition_names(self) -> Iterable[str]:
        own = [spoken(name).capitalize() for name in self._conditions.givable]
        return (*own, *(name for name in super().condition_names() if name not in own))

    def refuses_condition(self, play: AnyPlay, name: str) -> str:
        if self._conditions.is_immune(Frame(play, play.who, Work()), fold(name)):
            return f"{play.who} is immune to that"
        return super().refuses_condition(play, name)

    def bear_on(self, play: AnyPlay, name: str, tally: Tally, tags: tuple[str | None, ...]) -> None:
        super().bear_on(play, name, tally, tags)
        self._conditions.bear_on(Frame(play, name, Work()), tally, [tag for tag in tags if tag])

    @_once_a_sheet
    def is_dead(self, sheet: Any) -> bool:
        return super().is_dead(sheet) or self._conditions.is_dead(Frame.blank(sheet))

    def unable(self, sheet: Any) -> str:
        return super().unable(sheet) or self._conditions.why_not(Frame.blank(sheet), "all")

    @_once_a_sheet
    def takes_turns(self, sheet: Any) -> bool:
        return super().takes_turns(sheet) and not self._conditions.why_out(Frame.blank(sheet))

    # Actions

    def declare(self) -> Iterable[Action]:
        own = {each.name: each for each in self._base.declare()}
        for each in self.book.actions.values():
            inherited = standing.must_be_able if each.on_turn else standing.must_live
            own[each.name] = replace(each, needs=inherited) if each.who != "nobody" else each
        if self.rest.action not in own:
            own["rest"] = action(_plain_rest, "Rest", name="rest", who="group", story="rest")
        return map(self._unless_forbidden, own.values())

    def common_actions(self) -> Iterator[Action]:
        if self._contest:
            yield self._unless_forbidden(self._contest)
        yield from (each for each in super().common_actions() if each.name != "contest" or not self._contest)

    def _unless_forbidden(self, each: Action) -> Action:
        name = next((typed for typed, own in self.action_names.items() if own == each.name), each.name)
        if each.who == "nobody" or not self._conditions.can_forbid(name):
            return each
        return replace(each, needs=partial(self._must_be_allowed, each, name))

    def _must_be_allowed(self, each: Action, name: str, play: AnyPlay) -> None:
        if reason := self._conditions.why_not(Frame(play, play.who, Work()), name):
            raise Refusal(f"{play.who} is {reason}")
        if each.needs:
            each.needs(play)

    def initiative(self, play: AnyPlay, name: str, **options: Any) -> Asking[int]:
        rule = self.book.initiative
        if not rule:
            return (
                0
                if "initiative" in self.book.keys
                else (yield from super().initiative(play, name, **options))
            )
        aside = Play(self, play.state, name)  # the order is the whole result, so its own notes are left out
        aside.step = play.step
        result = yield from rule.play(Frame(aside, name, Work.one_of(len(play.sheets))), options)
        play.state = aside.state
        return int(result["total"] or 0)

    # Time

    def _at(self, time: str, play: AnyPlay, names: Iterable[str]) -> None:
        if line := self.book.times.get(time):
            work = Work.one_of(len(play.step.who), MOST_WORK + 5000 * len(play.sheets))
            for name in names:
                with suppress(Stop):
                    line.run(Frame(play, name, work))

    def _if_playing(self, play: AnyPlay, name: str) -> list[str]:
        """Time passes for one who is passed over, but they have no turn."""
        return [name] if play.sheets[name].present and self.takes_turns(play.sheets[name]) else []

    def start_turn(self, play: AnyPlay, name: str) -> None:
        super().start_turn(play, name)
        self._at("turn_start", play, self._if_playing(play, name))

    def end_turn(self, play: AnyPlay, name: str) -> None:
        self._at("turn_end", play, self._if_playing(play, name))
        super().end_turn(play, name)

    def start_scene(self, play: AnyPlay) -> None:
        super().start_scene(play)
        self._at("scene_start", play, play.sheets)

    def end_scene(self, play: AnyPlay) -> None:
        super().end_scene(play)
        self._at("scene_end", play, play.sheets)

    def rested(self, play: AnyPlay) -> None:
        super().rested(play)
        self._at("rest", play, [play.who])

    def after_action(self, play: AnyPlay) -> None:
        super().after_action(play)
        self._at("after_every_action", play, play.sheets)


@lru_cache(maxsize=4)
def _varied(kind: Any, file: GameFile, base: AnyGame, house_rules: bytes) -> Any:
    """A form, its forecast and the action itself all ask for the same."""
    return kind(file, base, json.decode(house_rules))


@lru_cache(maxsize=64)
def _sheet_type(base: Any, fields: tuple[str, ...]) -> type:
    """The same fields give the same type, so that sheets stay equal across house rules."""
    return defstruct(
        "Sheet", [(name, Any) for name in fields], bases=(base,), frozen=True, kw_only=True, dict=True
    )


def _plain_rest(play: AnyPlay) -> None:
    play.game.rested(play)
    play.announce("Rested")
