"""The table's cards and clocks, ready to draw."""

from device.screen.drawing.model import Card, Wheel
from device.table import shown
from rules.engine.display import Badge


def drawn(card: shown.Card, digit: str = "", counters: bool = False) -> Card:
    """With `counters`, they follow the conditions."""
    held = tuple(Badge(f"{each.name} {each.value}", "neutral") for each in card.counters if counters)
    marks = card.foe, bool(card.out), card.has_turn, card.is_next
    return Card(card.name, card.tracks, card.badges + held, digit, *marks)


def wheel_of(counter: shown.Counter) -> Wheel | None:
    return Wheel(counter.value, counter.most) if counter.clock and counter.most else None
