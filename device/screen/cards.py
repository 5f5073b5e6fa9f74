"""The table's cards, ready to draw."""

from device.screen.drawing.model import Card
from device.table import shown


def drawn(card: shown.Card, digit: str = "") -> Card:
    return Card(
        card.name, card.tracks, card.badges, digit, card.foe, bool(card.out), card.has_turn, card.is_next
    )
