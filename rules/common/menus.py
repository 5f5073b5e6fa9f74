"""The groups in which actions stand, few enough that each line of a character's menu has a digit."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.engine.action import Action

HEALTH, REST, MORE = "Health", "Food and rest", "More actions"
CONDITIONS, COUNTERS, ROSTER = "Conditions and turns", "Counters and notes", "Roster"
# These are only in the table's menu.
FIGHT, ARRIVALS, PREPARATION, RULES = "The fight", "Encounters and sheets", "Preparation", "Rules"
EVENINGS = "Evenings"


def under(menu: str, *actions: Action, **more: Any) -> Iterator[Action]:
    """`more` is what else they have in common."""
    return (replace(each, menu=menu, **more) for each in actions)
