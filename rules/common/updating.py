"""Changes the game of a campaign that is under way. Every value that cannot come along is named."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from rules.common.menus import RULES
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Anything, Kind, People, Several, Whole, Words, bare, wrong
from rules.schema.records import Field, Keyed, Record

AnyGame = AnyGame
Values = dict[str, Any]
_LOST: Any = object()


class GameText(Words, frozen=True):
    """A game file as a campaign stores it."""

    def read(self, raw: object, people: People = ()) -> str:
        if not isinstance(raw, str):
            raise wrong("the text of a game", raw)
        return str(raw)

    def show(self, value: str) -> str:
        return "a game file"


def update_game(play: AnyPlay, *, text: str) -> None:
    old, state = play.game, play.state
    if not text:
        raise Refusal("That game is not a game file")
    if text == state.game_text:
        raise Refusal("The campaign plays that very game already")
    new = old.open_text(text)
    if new.foundation != old.foundation:
        wanted = (
            f"says 'extends: {old.foundation}'" if old.foundation else f"does not extend {new.foundation}"
        )
        raise Refusal(f"This campaign can take only a game that {wanted}")
    new = _with_house_rules(play, new, state.house_rules)

    def carry(
        values: Mapping[str, Any], name: str, was: Record = old.sheet, now: Record = new.sheet
    ) -> Values:
        kept, told = _carried(was, now, values, state.sheets)
        for line in told:
            play.note(line, "warn", name)
        return kept

    sheets = {
        name: new.build(_whole(new, carry(old.values(sheet), name))) for name, sheet in state.sheets.items()
    }
    try:
        new.check_sheets(sheets)
    except Mistake as mistake:
        raise Refusal(f"That game would make a sheet invalid: {mistake.message}") from None
    for name, sheet in sheets.items():
        _tell_the_rest(play, name, old.values(state.sheets[name]), new, new.values(sheet))
    play.change_table(
        game_text=text,
        house_rules=new.house_rules,
        sheets=sheets,
        table=carry(state.table, "The table", old.table_fields, new.table_fields),
        retired={
            key: replace(each, values=_whole(new, carry(each.values, f"{each.name} (retired)")))
            for key, each in state.retired.items()
        },
        templates={name: carry(values, f"{name} (template)") for name, values in state.templates.items()},
        last_choices={
            name: each if each.last in new.actions else replace(each, last="")
            for name, each in state.last_choices.items()
        },
    )
    _tell_actions(play, old, new)
    play.announce(f"Now playing {new.title}")


def _whole(game: AnyGame, values: dict[str, Any]) -> dict[str, Any]:
    return game.within_limits(game.sheet.complete(values))


def _carried(old: Record, new: Record, values: Mapping[str, Any], people: People) -> tuple[Values, list[str]]:
    told: list[str] = []
    return _members("", old, new, values, people, told), told


def _members(
    title: str,
    was: Record | Keyed,
    kind: Record | Keyed,
    values: Mapping[str, Any],
    people: People,
    told: list[str],
) -> Values:
    kept, fields = {}, kind.fields if isinstance(kind, Record) else {}
    for key, value in values.items():
        old = was.fields.get(key) if isinstance(was, Record) else Field(key, was.values, label=key)
        old = old or Field(key, Anything())
        label = f"{title}, {old.title.lower() if isinstance(was, Record) else key}" if title else old.title
        new = fields.get(key) or next((each for each in fields.values() if each.was == key), None)
        if new and new.name != key:
            new = new if new.name not in values else None
            told += [f"{label} is now called {new.title}"] if new else []
        held = kind.values if isinstance(kind, Keyed) else new.kind if new else None
        if (fitted := _fitted(label, old.kind, held, value, people, told)) is not _LOST:
            kept[new.name if new else key] = fitted
    return kept


def _fitted(title: str, was: Kind, kind: Kind | None, value: Any, people: People, told: list[str]) -> Any:
    """As much of the value as the new kind can hold."""
    inner = kind and bare(kind)
    if isinstance(was, Record | Keyed) and isinstance(inner, Record | Keyed):
        value = _members(title, was, inner, value, people, told)
        return inner.defaults() | value if isinstance(inner, Record) else value
    if isinstance(was, Several) and isinstance(inner, Several):
        items = (_fitted(title, was.kind, inner.kind, each, people, told) for each in value)
        return [each for each in items if each is not _LOST]
    if isinstance(inner, Whole) and type(value) is int and not inner.low <= value <= inner.high:
        told.append(f"{title} {value} → {(value := max(inner.low, min(inner.high, value)))}, its new limit")
    try:
        if kind:
            return kind.read(value, people)
    except Mistake:
        pass
    if value not in (None, [], {}):
        told.append(f"{title} is dropped: it was {was.show(value)}")
    return _LOST


def _tell_the_rest(play: AnyPlay, name: str, old: dict[str, Any], new: AnyGame, now: dict[str, Any]) -> None:
    """What is new on a sheet, and what a limit that other fields set has moved."""
    fitted, _ = _carried(play.game.sheet, new.sheet, old, play.sheets)
    for key, field in new.sheet.fields.items():
        if key not in fitted:
            play.note(f"gains {field.title}: {field.kind.show(now[key])}", lead=name)
        elif fitted[key] != now[key]:
            play.note(
                f"{field.title} {field.kind.show(fitted[key])} → {field.kind.show(now[key])}", "warn", name
            )


def _with_house_rules(
    play: AnyPlay, game: AnyGame, rules: Mapping[str, Any], path: tuple[str, ...] = ()
) -> AnyGame:
    """Those that fit together, or else each that fits by itself."""
    patch: Any = rules
    for key in reversed(path):
        patch = {key: patch}
    try:
        return game.amended(patch)
    except Mistake:
        if not isinstance(rules, dict):
            play.note(f"The house rule for {', '.join(path)} is dropped: it was {rules}", "warn")
            return game
    for key, inner in rules.items():
        game = _with_house_rules(play, game, inner, (*path, key))
    return game


def _tell_actions(play: AnyPlay, old: AnyGame, new: AnyGame) -> None:
    for lead, one, other in (("New", new, old), ("Gone", old, new)):
        if labels := [each.label for name, each in one.own_actions.items() if name not in other.own_actions]:
            play.note(f"{lead}: {', '.join(labels)}")
    if not play.reasons:
        play.note("No sheet changes")


def declare(game: AnyGame) -> Iterator[Action]:
    text = Field("text", GameText(), gm_only=True)
    yield action(update_game, "Update the game", text, who="nobody", menu=RULES)
