"""How everyone stands: cards, the fight, and sheets."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from device.games import AnyGame
from device.table.commands import Denied
from device.table.numbers import counters_of, editing
from device.table.secrecy import Sight
from device.table.shown import Card, Fight, Note, Out, Section, SheetView
from rules.common.turns import Place, lineup
from rules.engine.changes import badges
from rules.engine.state import State
from rules.schema.kinds import Field, Keyed, Record, Several, Words
from rules.words import sentence

GRAVITY = {"bad": 0, "warn": 1, "good": 2, "neutral": 3}


def out(game: AnyGame, state: State, name: str) -> Out:
    sheet = state.sheets[name]
    return "dead" if game.is_dead(sheet) else "defeated" if sheet.defeated else "away" if sheet.away else ""


def cards(sight: Sight) -> dict[str, Card]:
    game, state, places = sight.game, sight.state, _lineup(sight)
    turn, following = state.scene and state.scene.turn, [place.name for place in places if place.next]

    def card(name: str) -> Card:
        sheet, marks = state.sheets[name], (out(game, state, name), name == turn, name in following, False)
        if not sight.knows(name):
            return Card(name, (), (), True, *marks, (), ())
        seen = (badge for badge in badges(game, state, name) if sight.sees_secrets or not badge.secret)
        worn = sorted(seen, key=lambda badge: GRAVITY[badge.tone])
        tracks = tuple(game.tracks(sheet))
        ways = tuple(editing(sight, name, track) for track in tracks)
        return Card(name, tracks, tuple(worn), sheet.npc, *marks, counters_of(sight, name), ways)

    return {name: card(name) for name in state.sheets}


def _lineup(sight: Sight) -> list[Place]:
    return [place for place in lineup(sight.game, sight.whole) if place.name in sight.state.sheets]


def fight(sight: Sight, everyone: dict[str, Card]) -> Fight | None:
    placed = (
        replace(everyone[place.name], has_turn=place.now, is_next=place.next, done=place.done)
        for place in _lineup(sight)
    )
    return Fight(sight.state.scene.round, tuple(placed)) if sight.state.scene else None


def notes(sight: Sight) -> tuple[Note, ...]:
    """Those that are kept for the table."""
    secret = sight.state.gm_notes if sight.sees_secrets else ()
    return (*(Note(text, False) for text in sight.state.notes), *(Note(text, True) for text in secret))


def sheet(sight: Sight, card: Card) -> SheetView:
    """A section for each field that has parts, and a last one for the rest."""
    if sight.is_player and card.name not in sight.party:
        raise Denied("Only the GM's link shows a foe's sheet")
    game = sight.game
    values = game.whole(sight.state.sheets[card.name])
    fields = [
        field for field in (*game.sheet.fields.values(), *game.derived_fields()) if _shows(sight, field)
    ]
    nested = [field for field in fields if isinstance(field.kind, Record | Keyed) or _is_prose(field)]
    sections = [Section(field.title, tuple(_pairs(field, values[field.name]))) for field in nested]
    plain = tuple(
        (field.title, field.kind.show(values[field.name])) for field in fields if field not in nested
    )
    return SheetView(card, tuple(each for each in (*sections, Section("The rest", plain)) if each.pairs))


def _shows(sight: Sight, field: Field) -> bool:
    return not field.quiet and (sight.sees_secrets or not field.gm_only)


def _is_prose(field: Field) -> bool:
    return isinstance(field.kind, Several) and isinstance(field.kind.kind, Words) and field.kind.kind.lines


def _pairs(field: Field, value: Any) -> Iterator[tuple[str, str]]:
    kind = field.kind
    if _is_prose(field):  # numbered, so that one can be erased
        yield from ((str(number), text) for number, text in enumerate(value, 1))
        return
    for key, each in value.items():
        if isinstance(kind, Record):
            yield kind.fields[key].title, kind.fields[key].kind.show(each)
        elif isinstance(kind, Keyed):
            yield sentence(kind.keys.show(key)), kind.values.show(each)


def known_words(sight: Sight) -> list[str]:
    game, sheets = sight.game, sight.state.sheets
    keyed = {name: field.kind for name, field in game.sheet.fields.items() if isinstance(field.kind, Keyed)}
    keys = (
        kind.keys.show(key)
        for values in map(game.values, sheets.values())
        for name, kind in keyed.items()
        for key in values[name]
    )
    return list(dict.fromkeys((*sheets, *keys, *(each.name for each in counters_of(sight, "")))))
