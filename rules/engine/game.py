"""What the engine needs of a game. A hook's `play` is the Play, which is built on this module."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from rules.engine.action import Action, Uses
from rules.engine.display import Badge, Track
from rules.engine.modifiers import Score, Tally
from rules.engine.report import Step
from rules.engine.requests import Asking
from rules.engine.state import Sheet, State
from rules.errors import Mistake
from rules.schema.kinds import Choice, Kind
from rules.schema.numbers import kind_of
from rules.schema.records import Field, Record, difference
from rules.schema.sheets import declared_fields
from rules.words import fold

S = TypeVar("S", bound=Sheet)
N = TypeVar("N")


class Terms(Struct, frozen=True):
    """How a game words a modifier, and which parts of a condition it has."""

    unit: str
    edges: bool
    items: bool = False
    short_unit: str = ""  # as in "+1D"


class Game(Generic[S, N]):
    """A game under one set of house rules. Games subclass `rules.common.game.BaseGame`."""

    id: str
    sheet_type: type[S]
    numbers_type: type[N]
    rest: Step  # what the rest button does
    fight: str  # what a turn preselects for someone who has not acted yet
    condition_terms: Terms
    counts_days: bool = True
    templates_by: str = ""  # the sheet's field by which a long list of templates is divided
    test: Uses | None = None  # its option is the stat. A test went well if its tone is good
    damage: Uses | None = None  # group actions, whose option is the amount
    healing: Uses | None = None
    contests: bool = False
    initiative_options: tuple[Field, ...] = ()
    other_tests: tuple[str, ...] = ()  # what else a condition can touch, besides skills
    skill_field: str | None = None  # the sheet's field of skills, which can have any name
    known_skills: tuple[str, ...] = ()
    text: str = ""  # of a game file, as a campaign stores it
    lineage: tuple[str, ...] = ()  # a game file's name, and those of the games that it extends
    starter_party: object = None  # as a game file has it
    # A game's action that is named like a common one has another name within the engine.
    action_names: Mapping[str, str] = {}
    own_conditions: tuple[str, ...] = ()  # those whose effect is the game's, so that no terms are remembered
    table_fields: Record = Record.of()  # the values of the whole table
    questions: Mapping[str, Kind] = {}  # all that its actions can ask, and every answer that each can take

    def __init__(self, config: Mapping[str, Any], house_rules: object = None) -> None:
        """`config` holds the game's numbers, its `templates`, and `open_text`, which reads a game file."""
        self.config = config
        self.templates: Mapping[str, Any] = config["templates"]
        raw = {key: value for key, value in config.items() if key not in ("templates", "open_text")}
        kind = kind_of(self.numbers_type, raw)
        assert isinstance(kind, Record)
        self.rulebook = kind
        self._shipped = kind.read(raw)
        self.rule_values = kind.patch(self._shipped, house_rules)
        self.house_rules = difference(self._shipped, self.rule_values)
        self.numbers: N = convert(self.rule_values, self.numbers_type)
        self.title: str = self.rule_values["title"]
        self.check_numbers()

    def under(self, house_rules: Mapping[str, Any]) -> Self:
        return self if house_rules == self.house_rules else type(self)(self.config, house_rules)

    def for_state(self, state: State) -> "Game[Any, Any]":
        """The game as it is played at that table."""
        game = self if state.game_text == self.text else self.open_text(state.game_text)
        return game.under(state.house_rules)

    def action_called(self, typed: object, *others: str) -> str:
        """The action that a person means by this name."""
        names = {name: name for name in (*self.actions, *others) if name not in self.action_names.values()}
        names |= {f"table_{name}": name for name in self.action_names} | dict(self.action_names)
        return names[Choice(names, "action").read(typed)]

    def open_text(self, text: str) -> "Game[Any, Any]":
        opened: Game[Any, Any] = self.config["open_text"](text)
        return opened

    @property
    def foundation(self) -> str:
        """The Python game that it is, or that it extends."""
        return self.id

    def amended(self, patch: object) -> Self:
        """With these house rules on top of its own."""
        return self.under(difference(self._shipped, self.rulebook.patch(self.rule_values, patch)))

    @cached_property
    def sheet(self) -> Record:
        return Record.of(*self.fields(), *self.common_fields(), noun="field")

    @cached_property
    def own_actions(self) -> dict[str, Action]:
        """Players may do all of them that are done by someone."""
        return {each.name: replace(each, for_players=each.who != "nobody") for each in self.declare()}

    @cached_property
    def actions(self) -> dict[str, Action]:
        """A game's own action takes the place of a common one with its name."""
        return self.own_actions | {each.name: each for each in self.common_actions()} | self.own_actions

    @cached_property
    def stats(self) -> Mapping[str, str]:
        """What can be tested, with labels."""
        return getattr(self.numbers, "stats", {})

    def fields(self) -> Iterable[Field]:
        return declared_fields(self.sheet_type, self)

    def skills(self, sheet: S) -> Mapping[str, int]:
        return getattr(sheet, self.skill_field) if self.skill_field else {}

    def build(self, values: Mapping[str, Any]) -> S:
        return convert(self.sheet.restored(values), self.sheet_type)

    def values(self, sheet: S) -> dict[str, Any]:
        """The fields that can be set, as plain data, in their declared order."""
        plain = to_builtins(sheet)
        return {name: plain[name] for name in self.sheet.fields}

    def whole(self, sheet: S) -> dict[str, Any]:
        return self.values(sheet) | self.derived(sheet)

    def read_sheet(self, raw: object, people: Iterable[str]) -> S:
        self.refuse_derived(raw)
        return self.build(self.sheet.read(raw, list(people)))

    def refuse_derived(self, raw: object) -> None:
        for key in raw if isinstance(raw, dict) else ():
            if any(fold(key) == field.name for field in self.derived_fields()):
                raise Mistake(f"'{fold(key)}' is worked out from other fields and cannot be set", key)

    def check_sheets(self, sheets: Mapping[str, S]) -> None:
        """What no single field can say about itself. The mistake's path starts with the name."""
        for name, sheet in sheets.items():
            try:
                self.check_common(sheet)
                self.check_sheet(name, sheets)
            except Mistake as mistake:
                raise Mistake(f"{name}: {mistake.message}", name, *mistake.path) from None

    # What all games share.

    def common_fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def common_actions(self) -> Iterable[Action]:
        raise NotImplementedError

    def condition_badges(self, sheet: S) -> Iterable[Badge]:
        raise NotImplementedError

    def check_common(self, sheet: S) -> None:
        raise NotImplementedError

    def bear_on(self, play: Any, name: str, tally: Tally, tags: tuple[str | None, ...]) -> None:
        """Adds the conditions that touch a test with these tags. Every test comes through here."""
        raise NotImplementedError

    def start_turn(self, play: Any, name: str) -> None:
        raise NotImplementedError

    def end_turn(self, play: Any, name: str) -> None:
        raise NotImplementedError

    def initiative(self, play: Any, name: str, **options: Any) -> Asking[int]:
        """The highest goes first. It takes the `initiative_options`."""
        raise NotImplementedError

    def condition_names(self) -> Iterable[str]:
        raise NotImplementedError

    def rested(self, play: Any) -> None:
        """Every rest calls this, for the one who rests."""
        raise NotImplementedError

    def after_action(self, play: Any) -> None:
        """Runs after every action, the common ones included, but not after an override."""
        raise NotImplementedError

    # Every game declares these.

    def declare(self) -> Iterable[Action]:
        """In the order of the menu."""
        raise NotImplementedError

    def tracks(self, sheet: S) -> Iterable[Track]:
        raise NotImplementedError

    def badges(self, name: str, sheets: Mapping[str, S]) -> Iterable[Badge]:
        raise NotImplementedError

    # A game overrides these where it has such things.

    def check_numbers(self) -> None:
        return

    def check_sheet(self, name: str, sheets: Mapping[str, S]) -> None:
        return

    def within_limits(self, values: dict[str, Any]) -> dict[str, Any]:
        """A sheet's values, each stopped at any limit that the others set."""
        return values

    def derived_fields(self) -> Iterable[Field]:
        return ()

    def derived(self, sheet: S) -> dict[str, Any]:
        return {}

    def is_dead(self, sheet: S) -> bool:
        return False

    def unable(self, sheet: S) -> str:
        """Why one who lives cannot act, as in "asleep"; or nothing."""
        return ""

    def takes_turns(self, sheet: S) -> bool:
        return not self.is_dead(sheet)

    def refuses_condition(self, play: Any, name: str) -> str:
        """Why the one who acts cannot be given it; or nothing."""
        return ""

    def score(self, play: Any, name: str, stat: str, skill: str | None, against: str) -> Score:
        """One side of a contest. Only a game with `contests` is asked."""
        raise NotImplementedError

    def start_scene(self, play: Any) -> None:
        return

    def end_scene(self, play: Any) -> None:
        """Ends whatever the game counts in turns."""
        return

    def distress(self, sheet: S) -> tuple[int, ...]:
        """Numbers that rise as things go worse for someone."""
        return ()

    def stat_value(self, play: Any, name: str, stat: str) -> int:
        return int(play.sheets[name].stats[stat])

    def items(self, sheet: S) -> Mapping[str, bool]:
        """Each item that could carry a condition, and whether it is on."""
        return {}

    def carried(self, name: str, sheets: Mapping[str, S]) -> str | None:
        """Whoever has no turn of their own because they share this one's."""
        return None

    def settle(self, play: Any) -> None:
        """Runs after each of the game's own actions."""
        return

    def leaving(self, play: Any, name: str, for_good: bool) -> None:
        """Runs before someone is marked away or (`for_good`) defeated or removed."""
        return


AnyGame = Game[Any, Any]
