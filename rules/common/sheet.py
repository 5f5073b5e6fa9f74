"""The fields that every game's sheet has."""

from typing import Annotated, Any

from rules.common.conditions import Condition, record
from rules.dice.notation import Notation
from rules.engine import state
from rules.schema.kinds import Choice, Maybe, Several, Slug, Whole, Words
from rules.schema.records import Field, Keyed, Record
from rules.schema.sheets import holds

MOST_PLACES = 5
NOTE = Words(2000, lines=True)
NOTES = Several(NOTE, repeats=True)
ROLLS = Keyed(Words(), Notation(), distinct=True)
REFILLS = Choice({"never": "never", "rest": "at a rest", "scene": "after a scene"}, "refill")
LIMITS = Record.of(Field("most", Maybe(Whole(1)), None), Field("refills", REFILLS, "never"))


def _conditions(name: str, game: Any) -> Field:
    return Field(name, Keyed(Words(), record(game)), {}, quiet=True, suggest=lambda _: game.condition_names())


class CommonSheet(state.Sheet, frozen=True, kw_only=True):
    conditions: Annotated[dict[str, Condition], _conditions]
    counters: Annotated[dict[str, int], holds(Keyed(Words(), Whole(), distinct=True), {})]
    counter_limits: Annotated[dict[str, dict[str, Any]], holds(Keyed(Words(), LIMITS), {}, quiet=True)]
    rolls: Annotated[dict[str, str], holds(ROLLS, {}, "Saved rolls")]
    notes: Annotated[list[str], holds(NOTES, [], told=False)]
    gm_notes: Annotated[list[str], holds(NOTES, [], "GM's notes", told=False, gm_only=True)]
    places: Annotated[int, holds(Whole(1, MOST_PLACES), 1, "Turns each round", quiet=True)]
    copy_of: Annotated[str | None, holds(Maybe(Slug()), quiet=True)]  # foes of one template share initiative
