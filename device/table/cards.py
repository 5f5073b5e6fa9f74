"""How everyone stands: cards, the fight, and sheets."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from device.table.commands import Denied
from device.table.numbers import counters_of, editing
from device.table.secrecy import Access
from device.table.shown import Card, Fight, Note, Out, Section, SheetView
from rules.common.turns import Place, lineup
from rules.engine.changes import badges
from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.schema.kinds import Several, Words
from rules.schema.records import Field, Keyed, Record
from rules.words import sentence

GRAVITY = {"bad": 0, "warn": 1, "good": 2, "neutral": 3}


def out(game: AnyGame, state: State, name: str) -> Out:
    sheet = state.sheets[name]
    return "dead" if game.is_dead(sheet) else "defeated" if sheet.defeated else "away" if sheet.away else ""


def cards(access: Access) -> dict[str, Card]:
    game, state, places = access.game, access.state, _lineup(access)
    turn, following = state.scene and state.scene.turn, [place.name for place in places if place.next]

    def card(name: str) -> Card:
        sheet, marks = state.sheets[name], (out(game, state, name), name == turn, name in following, False)
        if not access.knows(name):
            return Card(name, (), (), True, *marks, (), ())
        seen = (badge for badge in badges(game, state, name) if access.sees_secrets or not badge.secret)
        worn = sorted(seen, key=lambda badge: GRAVITY[badge.tone])
        tracks = tuple(game.tracks(sheet))
        ways = tuple(editing(access, name, track) for track in tracks)
        return Card(name, tracks, tuple(worn), sheet.npc, *marks, counters_of(access, name), ways)

    return {name: card(name) for name in state.sheets}


def _lineup(access: Access) -> list[Place]:
    return [place for place in lineup(access.game, access.whole) if place.name in access.state.sheets]


def fight(access: Access, everyone: dict[str, Card]) -> Fight | None:
    placed = (
        replace(everyone[place.name], has_turn=place.now, is_next=place.next, done=place.done)
        for place in _lineup(access)
    )
    return Fight(access.state.scene.round, tuple(placed)) if access.state.scene else None


def notes(access: Access) -> tuple[Note, ...]:
    """Those that are kept for the table."""
    secret = access.state.gm_notes if access.sees_secrets else ()
    return (*(Note(text, False) for text in access.state.notes), *(Note(text, True) for text in secret))


def sheet(access: Access, card: Card) -> SheetView:
    """A section for each field that has parts, and a last one for the rest."""
    if access.is_player and card.name not in access.party:
        raise Denied("Only the GM's link shows a foe's sheet")
    game = access.game
    values = game.whole(access.state.sheets[card.name])
    fields = [
        field for field in (*game.sheet.fields.values(), *game.derived_fields()) if _shows(access, field)
    ]
    nested = [field for field in fields if isinstance(field.kind, Record | Keyed) or _is_prose(field)]
    sections = [Section(field.title, tuple(_pairs(field, values[field.name]))) for field in nested]
    plain = tuple(
        (field.title, field.kind.show(values[field.name])) for field in fields if field not in nested
    )
    return SheetView(card, tuple(each for each in (*sections, Section("The rest", plain)) if each.pairs))


def _shows(access: Access, field: Field) -> bool:
    return not field.quiet and (access.sees_secrets or not field.gm_only)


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


def known_words(access: Access) -> list[str]:
    game, sheets = access.game, access.state.sheets
    keyed = {name: field.kind for name, field in game.sheet.fields.items() if isinstance(field.kind, Keyed)}
    keys = (
        kind.keys.show(key)
        for values in map(game.values, sheets.values())
        for name, kind in keyed.items()
        for key in values[name]
    )
    return list(dict.fromkeys((*sheets, *keys, *(each.name for each in counters_of(access, "")))))
