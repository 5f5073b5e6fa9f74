"""The table's own conditions: what they do to a test, and when they run out."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from rules.common.fields import all_skills
from rules.engine.display import Badge
from rules.engine.game import Game
from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.errors import Mistake, unknown
from rules.schema.kinds import Choice, Field, Maybe, Person, Record, Several, Slug, Whole, Words
from rules.words import counted, same_as, signed, spoken

EDGES = {"none": 0, "advantage": 1, "disadvantage": -1}
COMMON_NAMES = ("Blessed", "Poisoned", "Blinded", "Inspired", "Entangled", "Drunk", "Cursed", "Hidden")
_SPANS = {
    "removed": "until removed",
    "turns": "some turns",
    "next_turn": "until someone's next turn",
    "rest": "until a rest",
}


class Condition(TypedDict):
    """One of the table's own conditions. `edge` and `item` exist only in games that have such things."""

    modifier: int
    edge: NotRequired[str]
    tests: list[str]
    lasts: str
    turns: int
    until: str | None
    item: NotRequired[str | None]


class _Terms(Record, frozen=True):
    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Naming a number of turns, or whose turn, says how long it lasts as well."""
        implied = "next_turn" if given.get("until") else "turns" if "turns" in given else "removed"
        return super().complete({"lasts": implied, **given})


def record(game: Game[Any, Any]) -> Record:
    def tags(play: Play[Any, Any]) -> list[str]:
        return [*_tags(game), *all_skills(play)]

    def worn(play: Play[Any, Any]) -> list[str]:
        return list(game.items(play.me)) if play.who else []

    terms = game.condition_terms
    edge = [Field("edge", Choice(EDGES), "none")] if terms.edges else []
    item = (
        [Field("item", Maybe(Words()), None, "Only while this item is on", suggest=worn)]
        if terms.items
        else []
    )
    return _Terms.of(
        Field("modifier", Whole(-100, 100), 0, f"Modifier{f' ({terms.unit})' if terms.unit else ''}"),
        *edge,
        Field("tests", Several(Slug()), [], "Only on these tests", suggest=tags),
        Field("lasts", Choice(_SPANS, "duration"), "removed"),
        Field("turns", Whole(1, 1000), 1),
        Field("until", Maybe(Person()), None, "Whose next turn"),
        *item,
    )


def _tags(game: Game[Any, Any]) -> tuple[str, ...]:
    return (*game.stats, *game.other_tests)


def check(game: Game[Any, Any], sheet: Any) -> None:
    for name, condition in sheet.conditions.items():
        for tag in () if game.skill_field else condition["tests"]:  # a skill can be any word
            if tag not in _tags(game):
                raise unknown("test", tag, _tags(game), "conditions", name, "tests")
        item = condition.get("item")
        if item and same_as(item, game.items(sheet)) not in game.items(sheet):
            hint = unknown("item", item, game.items(sheet)).message
            raise Mistake(
                f"the condition '{name}' needs an item that is worn: {hint}", "conditions", name, "item"
            )


def holding(game: Game[Any, Any], sheet: Any) -> Iterator[tuple[str, Condition]]:
    for name, condition in sheet.conditions.items():
        item = condition.get("item")
        if not item or game.items(sheet)[same_as(item, game.items(sheet))]:
            yield name, condition


def apply(play: Play[Any, Any], name: str, tally: Tally, *tags: str | None) -> None:
    """Adds those of someone's conditions that touch a test with these tags."""
    for label, condition in holding(play.game, play.sheets[name]):
        if not condition["tests"] or any(tag in condition["tests"] for tag in tags):
            tally.add(label, condition["modifier"])
            tally.lean(label, EDGES[condition.get("edge", "none")])


def badges(game: Game[Any, Any], sheet: Any) -> Iterator[Badge]:
    for name, condition in holding(game, sheet):
        modifier, edge = condition["modifier"], condition.get("edge", "none")
        amount = signed(modifier) + game.condition_terms.short_unit if modifier else ""
        effect = " and ".join(filter(None, (amount, edge if EDGES[edge] else "")))
        touches = ", ".join(map(spoken, condition["tests"])) or "all tests"
        worth = modifier or EDGES[edge]
        told = f"{effect} on {touches}, {_span(condition)}" if effect else _span(condition)
        yield Badge(name, "good" if worth > 0 else "warn" if worth else "neutral", told, f"conditions.{name}")


def _span(condition: Condition) -> str:
    if condition["lasts"] == "turns":
        return f"for {counted(condition['turns'], 'turn')}"
    if condition["lasts"] == "next_turn":
        return f"until {condition['until']}'s next turn" if condition["until"] else "until their next turn"
    if condition["lasts"] == "removed" and condition.get("item"):
        return f"while {condition.get('item')} is on"
    return _SPANS[condition["lasts"]]


def revise(play: Play[Any, Any], names: Collection[str], rule: Callable[[str, Condition], Any]) -> None:
    """Replaces each of these people's conditions with what `rule` returns; None ends it."""
    for name in list(names):
        old = play.sheets[name].conditions
        new = {label: kept for label, condition in old.items() if (kept := rule(name, condition))}
        if new != old:
            play.change(name, conditions=new)


def count_turn(play: Play[Any, Any], name: str) -> None:
    def shorter(_: str, condition: Condition) -> Condition | None:
        if condition["lasts"] != "turns":
            return condition
        return {**condition, "turns": condition["turns"] - 1} if condition["turns"] > 1 else None

    revise(play, [name], shorter)


def expire_before_turn(play: Play[Any, Any], name: str) -> None:
    def unless_due(bearer: str, condition: Condition) -> Condition | None:
        return (
            None
            if condition["lasts"] == "next_turn" and (condition["until"] or bearer) == name
            else condition
        )

    revise(play, play.sheets, unless_due)


def rested(play: Play[Any, Any]) -> None:
    """A rest outlasts any number of turns."""
    revise(play, [play.who], lambda _, condition: condition if condition["lasts"] == "removed" else None)
