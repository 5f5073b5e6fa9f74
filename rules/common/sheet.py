"""The fields that every game's sheet has."""

from typing import Annotated

from rules.common.conditions import COMMON_NAMES, Condition, record
from rules.engine import state
from rules.schema.kinds import Keyed, Words
from rules.schema.sheets import holds


class CommonSheet(state.Sheet, frozen=True, kw_only=True):
    conditions: Annotated[
        dict[str, Condition],
        holds(lambda game: Keyed(Words(), record(game)), {}, quiet=True, suggest=lambda _: COMMON_NAMES),
    ]
