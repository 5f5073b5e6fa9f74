"""How everyone stands: cards, the fight, and sheets."""

from collections.abc import Iterator
from typing import Any

from device.games import AnyGame
from device.table.commands import Denied
from device.table.secrecy import Sight
from device.table.shown import Card, Fight, Out, Section, SheetView
from rules.engine.changes import badges
from rules.engine.state import State
from rules.schema.kinds import Field, Keyed, Record
from rules.words import sentence

GRAVITY = {"bad": 0, "warn": 1, "good": 2, "neutral": 3}


def out(game: AnyGame, state: State, name: str) -> Out:
    sheet = state.sheets[name]
    return "dead" if game.is_dead(sheet) else "defeated" if sheet.defeated else "away" if sheet.away else ""


def next_up(game: AnyGame, state: State) -> str | None:
    if not (scene := state.scene):
        return None
    carried = {game.carried(name, state.sheets) for name in scene.order}
    coming = (*scene.order[scene.place + 1 :], *scene.order[: scene.place + 1])
    return next((name for name in coming if name not in carried and not out(game, state, name)), None)


def cards(sight: Sight) -> dict[str, Card]:
    game, state = sight.game, sight.state
    turn, following = state.scene and state.scene.turn, next_up(game, state)

    def card(name: str) -> Card:
        sheet, known = state.sheets[name], sight.knows(name)
        tracks = tuple(game.tracks(sheet)) if known else ()
        worn = sorted(badges(game, state, name), key=lambda badge: GRAVITY[badge.tone]) if known else ()
        return Card(
            name, tracks, tuple(worn), sheet.npc, out(game, state, name), name == turn, name == following
        )

    return {name: card(name) for name in state.sheets}


def fight(sight: Sight, everyone: dict[str, Card]) -> Fight | None:
    scene = sight.state.scene
    return Fight(scene.round, tuple(everyone[name] for name in scene.order)) if scene else None


def sheet(sight: Sight, card: Card) -> SheetView:
    """A section for each field that has parts, and a last one for the rest."""
    if sight.is_player and card.name not in sight.party:
        raise Denied("Only the GM's link shows a foe's sheet")
    game = sight.game
    values = game.whole(sight.state.sheets[card.name])
    fields = [
        field for field in (*game.sheet.fields.values(), *game.derived_fields()) if _shows(sight, field)
    ]
    nested = [field for field in fields if isinstance(field.kind, Record | Keyed)]
    sections = [Section(field.title, tuple(_pairs(field, values[field.name]))) for field in nested]
    plain = tuple(
        (field.title, field.kind.show(values[field.name])) for field in fields if field not in nested
    )
    return SheetView(card, tuple(each for each in (*sections, Section("The rest", plain)) if each.pairs))


def _shows(sight: Sight, field: Field) -> bool:
    return not field.quiet and (sight.sees_secrets or not field.gm_only)


def _pairs(field: Field, value: dict[str, Any]) -> Iterator[tuple[str, str]]:
    kind = field.kind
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
    return list(dict.fromkeys((*sheets, *keys)))
