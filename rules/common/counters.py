"""Counters and clocks: on a sheet, or the table's own. One of the table's with a small maximum is a clock."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from rules.common.fields import SIGNED, flag, kept, numbers
from rules.common.menus import COUNTERS
from rules.common.sheet import LIMITS, REFILLS
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.report import Step
from rules.engine.requests import Result
from rules.engine.state import State
from rules.errors import Mistake, Refusal
from rules.schema.kinds import LARGEST, Flag, Maybe, People, Whole, Words
from rules.schema.records import Field, Record
from rules.words import same_as

Counters = Mapping[str, Mapping[str, Any]]
MOST_SEGMENTS = 12
_USUAL_NAMES = {
    True: ("Gold", "Arrows", "Rations", "Spells", "Potions"),
    False: ("Alarm", "Gold", "Rations", "Torches"),
}


class _Counter(Record, frozen=True):
    def read(self, raw: object, people: People = ()) -> dict[str, Any]:
        """A bare number is its value."""
        counter = super().read(raw if raw is None or isinstance(raw, dict) else {"value": raw})
        if counter["value"] > (counter["most"] or LARGEST):
            raise Mistake(f"the value {counter['value']} is above its most, {counter['most']}", "value")
        return counter


COUNTER = _Counter.of(Field("value", Whole(), 0), *LIMITS.fields.values(), flag("secret"))


class Shown(Struct, frozen=True):
    name: str
    value: int
    most: int | None
    clock: bool
    secret: bool


def _on_sheet(sheet: Any) -> Counters:
    limits = sheet.counter_limits
    return {
        name: COUNTER.defaults() | limits.get(same_as(name, limits), {}) | {"value": value}
        for name, value in sheet.counters.items()
    }


def held(state: State, who: str) -> Counters:
    """Someone's counters or, with no name, the table's."""
    return _on_sheet(state.sheets[who]) if who else state.counters


def store(play: AnyPlay, who: str, counters: Counters) -> None:
    if not who:
        return play.change_table(counters=counters)
    limits = {name: {key: each[key] for key in LIMITS.fields} for name, each in counters.items()}
    return play.change(
        who,
        counters={name: each["value"] for name, each in counters.items()},
        counter_limits={name: each for name, each in limits.items() if each != LIMITS.defaults()},
    )


def shown(state: State, who: str = "", gm: bool = False) -> list[Shown]:
    return [
        Shown(
            name,
            each["value"],
            each["most"],
            not who and 0 < (each["most"] or 0) <= MOST_SEGMENTS,
            each["secret"],
        )
        for name, each in held(state, who).items()
        if gm or not each["secret"]
    ]


def usual_step(state: State, who: str, name: str) -> Step:
    """What one press does: a clock ticks on, and anything else is spent."""
    counter = held(state, who)[name]
    ticks = not who and counter["most"] and counter["refills"] == "never"
    return Step("count", (who,) if who else (), {"name": name, "by": 1 if ticks else -1})


def check(sheet: Any) -> None:
    for name, each in _on_sheet(sheet).items():
        if each["value"] > (each["most"] or LARGEST):
            raise Mistake(f"{name} {each['value']} is above its most, {each['most']}", "counters", name)


def count(play: AnyPlay, *, name: str, by: int, to: int | None, **limits: Any) -> Result:
    counters = held(play.state, play.who)
    name = same_as(name, counters)
    counter = {
        **counters.get(name, COUNTER.defaults()),
        **{key: new for key, new in limits.items() if new is not None},
    }
    if play.who and counter["secret"]:
        raise Refusal("Only the table's counters can be secret")
    value = counter["value"] + by if to is None else to
    if value < 0:
        there = (
            "there is"
            if counter["secret"]
            else f"the {counter['value']} {name} that {play.who or 'the table'} has"
        )
        raise Refusal(f"{-by} is more than {there}")
    if counter["refills"] != "never" and not counter["most"]:  # it refills to what it starts with
        counter["most"] = max(value, 1)
    most = counter["most"] = counter["most"] or None
    value = min(value, most or LARGEST)
    store(play, play.who, kept(counters, name, counter | {"value": value}, "counters"))
    told = f"{name} {value}" + (f" of {most}" if most else "")
    if counter["secret"]:
        play.gm_only = True
        play.announce("Counted in secret")
        play.note(told + ": full" * (value == most))
    else:
        play.announce(f"{name} is full" if value == most and not play.who else told)
    return {"value": value, "full": value == most}


def refill(play: AnyPlay, when: str, owners: Iterable[str]) -> None:
    for who in owners:
        counters = held(play.state, who)
        due = {
            name: {**each, "value": each["most"]}
            for name, each in counters.items()
            if each["refills"] == when and each["most"]
        }
        if due:
            store(play, who, {**counters, **due})


def _names(play: AnyPlay) -> list[str]:
    """Their own first, then those that others have."""
    owners = [play.who, *(play.state.party() if play.who else ())]
    names = [each.name for who in owners for each in shown(play.state, who)]
    return list(dict.fromkeys([*names, *_USUAL_NAMES[bool(play.who)]]))


def declare(game: AnyGame) -> Iterator[Action]:
    options = (
        Field("name", Words(), label="Counter", suggest=_names),
        Field("by", SIGNED, 1, "Up or down by"),
        Field("to", Maybe(Whole()), None, "Or set it to"),
        Field("most", Maybe(Whole()), None, "At most (0: no limit)"),
        Field("refills", Maybe(REFILLS), None),
        Field("secret", Maybe(Flag()), None, gm_only=True),
    )
    results = (*numbers("value"), Field("full", Flag()))
    yield action(
        count, "Count", *options, results=results, who="group", or_table=True, menu=COUNTERS, for_players=True
    )
