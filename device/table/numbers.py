"""Changing a number where it stands: a track on a card, or a counter."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any

from device.table import rights
from device.table.secrecy import Sight
from device.table.shown import Counter, Editing, Item, NumberChange
from rules.common import counters
from rules.engine.action import Uses
from rules.engine.attempt import Attempt
from rules.engine.display import Track
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from rules.schema.kinds import LARGEST, Choice, Keyed, Kind, Plain, Record, Whole
from rules.words import sentence, signed


def counters_of(sight: Sight, who: str) -> tuple[Counter, ...]:
    def counter(each: counters.Shown) -> Counter:
        step = counters.usual_step(sight.state, who, each.name)
        held = f"{each.value}/{each.most}" if each.most else str(each.value)
        label = f"{each.name} {held}: {signed(step.options['by'])}"
        usual = Item(f"counter:{each.name}", label, step, who=who) if rights.may_begin(sight, step) else None
        return Counter(each.name, each.value, each.most, each.clock, each.secret, usual)

    own = () if who else _of_the_game(sight)
    return (*own, *map(counter, counters.shown(sight.state, who, sight.sees_secrets)))


def _of_the_game(sight: Sight) -> Iterator[Counter]:
    """The numbers that a game keeps for the whole table stand among its counters."""
    for name, field in sight.game.table_fields.fields.items():
        value = sight.state.table.get(name, field.default)
        if isinstance(field.kind, Whole) and (sight.sees_secrets or not field.gm_only):
            most = field.kind.high if field.kind.low >= 0 and field.kind.high < LARGEST else 0
            yield Counter(field.title, value, most, bool(most), field.gm_only, None)


def counter_change(sight: Sight, who: str, name: str, amount: int | None) -> NumberChange:
    if not (found := next((each for each in counters_of(sight, who) if each.name == name), None)):
        raise Refusal("There is no such counter now")

    fields = () if who else sight.game.table_fields.fields.values()
    own = next((field.name for field in fields if field.title == name), "")

    def line(key: str, label: str, **options: int | None) -> Item:
        step = Step("count", (who,) if who else (), {"name": name, **options})
        if own:
            step = Step("set_table", (), {own: options.get("to", found.value + (options.get("by") or 0))})
        return Item(key, label, step, refusal="Type a number first" if None in options.values() else "")

    by = 1 if amount is None else amount
    take, add = line("lower", "Take", by=-by), line("raise", "Add", by=by)
    usual = (add, take) if found.clock else (take, add)
    return _allowed(sight, who, f"{name} {found.value}", True, (*usual, line("set", "Set to", to=amount)))


def editing(sight: Sight, who: str, place: int, track: Track) -> Editing:
    """A player has only the game's damage and healing, for their own character."""
    if not track.field:
        return ""
    if isinstance(_kind(sight, track), Choice):
        return "" if sight.is_player else "levels"
    own = who == sight.me and sight.game.damage and _hurts(sight, who, place, track, sight.game.damage)
    return "typed" if own or not sight.is_player else ""


def track_change(sight: Sight, who: str, place: int, amount: int | None) -> NumberChange:
    """The track that damage moves is changed by the game's own actions, so that its rules follow."""
    game, sheet = sight.game, sight.state.sheets[who]
    tracks = list(game.tracks(sheet)) if sight.knows(who) else []
    if place >= len(tracks) or not tracks[place].field:
        raise Refusal("That is worked out from the rest of the sheet")
    track, by = tracks[place], 1 if amount is None else amount
    values: Any = game.values(sheet)
    kind, value = _kind(sight, track), reduce(getitem, track.field, values)

    def setting(key: str, label: str, new: Any) -> Item:
        patch = reduce(lambda inner, name: {name: inner}, reversed(track.field), new)
        return Item(
            key, label, Step("set", (who,), patch), refusal="Type a number first" if new is None else ""
        )

    if isinstance(kind, Choice):
        levels = tuple(setting(name, sentence(kind.show(name)), name) for name in kind.names if name != value)
        return _allowed(sight, who, f"{track.label}: {kind.show(value)}", False, levels)
    lines = [setting("lower", "Take", value - by), setting("raise", "Add", value + by)]
    if game.damage and _hurts(sight, who, place, track, game.damage):
        uses = (game.damage, "lower", "Damage"), (game.healing, "raise", "Heal")
        lines = [Item(key, label, _step(sight, who, use, by)) for use, key, label in uses if use]
    return _allowed(sight, who, f"{track.label} {value}", True, (*lines, setting("set", "Set to", amount)))


def _kind(sight: Sight, track: Track) -> Kind:
    kind: Kind = sight.game.sheet
    for key in track.field:
        assert isinstance(kind, Record | Keyed)
        kind = kind.fields[key].kind if isinstance(kind, Record) else kind.values
    return kind


def _step(sight: Sight, who: str, use: Uses, amount: int) -> Step:
    kind = sight.game.actions[use.action].options.fields[use.option].kind
    return Step(use.action, (who,), {use.option: kind.read(Plain(amount))})


def _hurts(sight: Sight, who: str, place: int, track: Track, damage: Uses) -> bool:
    """Whether this is the first track that damage would move; for one who is past that, the first of all."""
    before = list(sight.game.tracks(sight.state.sheets[who]))

    def moved() -> Iterator[int]:
        with suppress(Refusal, Mistake):
            after = Attempt(
                sight.game, sight.state, _step(sight, who, damage, max(1, track.maximum))
            ).play.state
            pairs = zip(before, sight.game.tracks(after.sheets[who]), strict=False)
            yield from (at for at, (was, now) in enumerate(pairs) if was.value != now.value)

    return place == next(moved(), 0)


def _allowed(sight: Sight, who: str, text: str, typed: bool, lines: tuple[Item, ...]) -> NumberChange:
    allowed = tuple(line for line in lines if line.step and rights.may_begin(sight, line.step))
    if not allowed:
        raise Refusal("Only the GM changes that")
    return NumberChange(", ".join(filter(None, (who, text))), typed, allowed)
