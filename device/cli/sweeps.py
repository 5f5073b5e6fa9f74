"""An action's odds for each value of one option, of one field of the sheet, or for each sheet."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.work import Work
from rules.engine.attempt import Attempt
from rules.engine.game import AnyGame
from rules.engine.odds import Odds
from rules.engine.preview import deciding_odds
from rules.engine.state import State
from rules.engine.steps import read_step
from rules.errors import Mistake, Refusal, unknown
from rules.schema.kinds import Choice, Flag, Kind, Person, Plain, Whole, bare
from rules.schema.records import Keyed, Record
from rules.words import fold, spoken

MOST_ROWS = 1000
FEW = 30  # a number with no more values than this needs no range
_RANGE = re.compile(r"\s*([-+]?\d{1,10})\s*\.\.\s*([-+]?\d{1,10})\s*")
_COMMA = re.compile(r",(?![^(\[]*[)\]])")  # not one within max(1d8, 1d6)


class Sweep(Struct, frozen=True):
    """Without a `heading`, there is one row, and it has no name."""

    title: str
    heading: str
    rows: dict[str, Odds]
    refused: dict[str, str] = {}


class Asked(Struct, frozen=True):
    """`patches` change the sheet first."""

    game: AnyGame
    state: State
    action: str
    who: str
    options: dict[str, Any]
    patches: tuple[Any, ...]

    def odds(self, work: Work) -> tuple[str, Odds]:
        """With the action's title."""
        game, state = self.game, self.state
        for patch in self.patches:
            state = Attempt(game, state, read_step(game, state, "set", self.who, patch)).after
        attempt = Attempt(game, state, read_step(game, state, self.action, self.who, self.options))
        if (found := deciding_odds(attempt, work)) is None:
            raise Refusal(f"'{attempt.step.action}' throws no dice here")
        unnamed = attempt.step.who and not attempt.play.who  # at dice that are thrown for a whole group
        return f"{self.who}, {attempt.title}" if unnamed else attempt.title, found


def sweep(asked: Asked, over: str, work: Work) -> Sweep:
    """A value for which the action is refused has no row."""
    action = asked.game.actions[Choice(asked.game.actions, "action").read(asked.action)]
    typed, _, span = over.partition("=")
    ways = dict(_ways_to_vary(asked, action.options))
    key = fold(typed)
    if key not in ways:  # `might` for `stats.might`
        key = next((name for name in ways if key and name.endswith(f".{key}")), key)
    if key not in ways and (open_group := ways.get(key.rpartition(".")[0] + ".")):  # such as a new skill
        ways[key] = _field(asked, tuple(key.split(".")), open_group[0])
    if key not in ways:
        raise unknown("option or field", typed, [name for name in ways if not name.endswith(".")])
    kind, vary = ways[key]
    rows, refused = {}, {}
    for value in _values(key, kind, span, asked.state):
        try:
            rows[value] = vary(Plain(value)).odds(work)[1]
        except Refusal as refusal:
            refused[value] = str(refusal)
    if not rows:
        raise Refusal("; ".join(dict.fromkeys(refused.values())))
    given = [f"{spoken(name)} {value}" for name, value in asked.options.items() if name != key]
    whose = [asked.who] if key != "who" and action.who != "nobody" else []
    return Sweep(", ".join([*whose, action.label, *given]), key, rows, refused)


Way = tuple[Kind, Callable[[Plain], Asked]]


def _ways_to_vary(asked: Asked, options: Record) -> Iterator[tuple[str, Way]]:
    """Of two with one name, the later wins. A group whose keys are free is listed as its name and a dot."""
    for name, field in asked.game.sheet.fields.items():
        if isinstance(field.kind, Record):
            for key, inner in field.kind.fields.items():
                yield f"{name}.{key}", _field(asked, (name, key), inner.kind)
        elif isinstance(field.kind, Keyed):
            yield f"{name}.", _field(asked, (name,), field.kind.values)
        else:
            yield name, _field(asked, (name,), field.kind)
    yield "who", (Person(), lambda who: replace(asked, who=who))
    for name, field in options.fields.items():
        yield name, _option(asked, name, field.kind)


def _option(asked: Asked, name: str, kind: Kind) -> Way:
    return kind, lambda value: replace(asked, options=asked.options | {name: value})


def _field(asked: Asked, path: tuple[str, ...], kind: Kind) -> Way:
    def vary(value: Any) -> Asked:
        for key in reversed(path):
            value = {key: value}
        return replace(asked, patches=(*asked.patches, value))

    return kind, vary


def _values(key: str, kind: Kind, span: str, state: State) -> list[str]:
    values: range | list[str]
    match bare(kind):
        case _ if ends := _RANGE.fullmatch(span.replace("−", "-").replace("–", "-")):
            low, high = sorted(map(int, ends.groups()))
            values = range(low, high + 1)
        case _ if span.strip(", "):
            values = [value.strip() for value in _COMMA.split(span) if value.strip()]
        case Choice(names):
            values = list(names)
        case Flag():
            values = ["no", "yes"]
        case Person():
            values = list(state.sheets)
        case Whole(low, high) if high - low < FEW:
            values = range(low, high + 1)
        case _:
            raise Mistake(f"give the values to try, as in --over {key}=5..20 or --over {key}=1,2,4")
    if len(values) > MOST_ROWS:
        raise Mistake(f"that is {len(values):,} rows; the limit is {MOST_ROWS:,}")
    return list(map(str, values))
