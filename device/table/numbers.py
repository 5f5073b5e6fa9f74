"""Changing a number where it stands: a track on a card, or a counter."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from operator import getitem
from typing import Any

from device.table import rights
from device.table.secrecy import Access
from device.table.shown import Counter, Editing, Item, NumberChange
from rules.common import counters
from rules.engine.action import Uses
from rules.engine.attempt import Attempt
from rules.engine.display import Track
from rules.engine.game import AnyGame
from rules.engine.report import Step
from rules.engine.state import State
from rules.errors import Mistake, Refusal
from rules.schema.kinds import LARGEST, Choice, Kind, Plain, Whole
from rules.schema.records import Keyed, Record
from rules.words import sentence, signed

_UNTYPED = "Type a number first"


def counters_of(access: Access, who: str) -> tuple[Counter, ...]:
    def counter(each: counters.Shown) -> Counter:
        step = counters.usual_step(access.state, who, each.name)
        held = f"{each.value}/{each.most}" if each.most else str(each.value)
        label = f"{each.name} {held}: {signed(step.options['by'])}"
        usual = Item(f"counter:{each.name}", label, step, who=who) if rights.may_begin(access, step) else None
        return Counter(each.name, each.value, each.most, each.clock, each.secret, usual)

    own = () if who else _of_the_game(access)
    return (*own, *map(counter, counters.shown(access.state, who, access.sees_secrets)))


def _of_the_game(access: Access) -> Iterator[Counter]:
    """The numbers that a game keeps for the whole table stand among its counters."""
    for name, field in access.game.table_fields.fields.items():
        value = access.state.table.get(name, field.default)
        if isinstance(field.kind, Whole) and (access.sees_secrets or not field.gm_only):
            most = field.kind.high if field.kind.low >= 0 and field.kind.high < LARGEST else 0
            yield Counter(field.title, value, most, bool(most), field.gm_only, None)


def counter_change(access: Access, who: str, name: str, amount: int | None) -> NumberChange:
    if not (found := next((each for each in counters_of(access, who) if each.name == name), None)):
        raise Refusal("There is no such counter now")

    fields = () if who else access.game.table_fields.fields.values()
    own = next((field.name for field in fields if field.title == name), "")

    def line(key: str, label: str, **options: int | None) -> Item:
        step = Step("count", (who,) if who else (), {"name": name, **options})
        if own:
            step = Step("set_table", (), {own: options.get("to", found.value + (options.get("by") or 0))})
        return Item(key, label, step, refusal=_UNTYPED if None in options.values() else "")

    by = 1 if amount is None else amount
    take, add = line("lower", "Take", by=-by), line("raise", "Add", by=by)
    usual = (add, take) if found.clock else (take, add)
    return _allowed(access, who, f"{name} {found.value}", True, (*usual, line("set", "Set to", to=amount)))


def editing(access: Access, who: str, track: Track) -> Editing:
    """A player has only the game's damage and healing, for their own character."""
    kind = _kind(access, track)
    if access.is_player and not (who == access.me and track.field == _moved_by_damage(access.game)):
        return ""
    return (
        "typed" if isinstance(kind, Whole) else "levels" if isinstance(kind, Choice) and not access.me else ""
    )


def track_change(access: Access, who: str, place: int, amount: int | None) -> NumberChange:
    """The track that damage moves is changed by the game's own actions, so that its rules follow."""
    game, sheet = access.game, access.state.sheets[who]
    tracks = list(game.tracks(sheet))
    if place >= len(tracks) or not editing(access, who, tracks[place]):
        raise Refusal("That cannot be changed here")
    track, by = tracks[place], 1 if amount is None else amount
    values: Any = game.values(sheet)
    kind, value = _kind(access, track), reduce(getitem, track.field, values)

    def setting(key: str, label: str, new: Any) -> Item:
        patch = reduce(lambda inner, name: {name: inner}, reversed(track.field), new)
        return Item(key, label, Step("set", (who,), patch), refusal=_UNTYPED if new is None else "")

    def using(key: str, label: str, use: Uses) -> Item:
        try:
            return Item(key, label, _step(game, who, use, by))
        except Mistake as mistake:
            return Item(key, label, Step(use.action, (who,)), refusal=sentence(mistake.message))

    if isinstance(kind, Choice):
        levels = tuple(setting(name, sentence(kind.show(name)), name) for name in kind.names if name != value)
        return _allowed(access, who, f"{track.label}: {kind.show(value)}", False, levels)
    lines = [setting("lower", "Take", value - by), setting("raise", "Add", value + by)]
    if track.field == _moved_by_damage(game):
        uses = ("damage", "Damage", game.damage), ("heal", "Heal", game.healing)
        lines = [using(key, label, use) for key, label, use in uses if use]
    return _allowed(access, who, f"{track.label} {value}", True, (*lines, setting("set", "Set to", amount)))


def _kind(access: Access, track: Track) -> Kind:
    kind: Kind = access.game.sheet
    for key in track.field:
        assert isinstance(kind, Record | Keyed)
        kind = kind.fields[key].kind if isinstance(kind, Record) else kind.values
    return kind


def _step(game: AnyGame, who: str, use: Uses, amount: int) -> Step:
    kind = game.actions[use.action].options.fields[use.option].kind
    return Step(use.action, (who,), {use.option: kind.read(Plain(amount))})


@lru_cache(maxsize=8)
def _moved_by_damage(game: AnyGame) -> tuple[str, ...] | None:
    """The field of the first track that one point of damage moves on a fresh sheet, with nothing asked."""
    with suppress(Refusal, Mistake):
        state = State({"Anyone": game.read_sheet({}, ())})
        after = Attempt(game, state, _step(game, "Anyone", game.damage, 1)).after if game.damage else state
        pairs = zip(*(game.tracks(each.sheets["Anyone"]) for each in (state, after)), strict=False)
        return next((was.field for was, now in pairs if was.value != now.value), None)
    return None


def _allowed(access: Access, who: str, text: str, typed: bool, lines: tuple[Item, ...]) -> NumberChange:
    allowed = tuple(line for line in lines if line.step and rights.may_begin(access, line.step))
    if not allowed:
        raise Refusal("Only the GM changes that")
    return NumberChange(", ".join(filter(None, (who, text))), typed, allowed)
