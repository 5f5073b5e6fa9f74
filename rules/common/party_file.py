"""What a party file holds beside the sheets: the table's counters, notes, rolls and preparation."""

from collections.abc import Mapping
from typing import Any

from rules.common import conditions, encounters, random_tables, templates, typos
from rules.common.counters import COUNTER
from rules.common.sheet import NOTES, ROLLS
from rules.common.spreadsheets import Pasted
from rules.engine.game import AnyGame
from rules.engine.party import Name
from rules.engine.play import AnyPlay, Play
from rules.engine.state import State
from rules.engine.steps import Within
from rules.schema.kinds import Anything, Kind, Words
from rules.schema.records import Keyed, Record
from rules.schema.spelling import refuse_alike
from rules.words import fold

# The parts of the state, by their keys in the file.
KEPT = {
    key: key for key in ("counters", "rolls", "notes", "gm_notes", "templates", "encounters", "tables")
} | {"conditions": "known_conditions"}
PREPARED = (*KEPT, "foes")
_TABLE = Record.of(*random_tables.OPTIONS)


def read_prepared(game: AnyGame, state: State, raw: Mapping[str, Any]) -> State:
    """`raw` holds the keys of PREPARED, as typed."""
    play: AnyPlay = Play(game, state)

    def named(key: str, kind: Kind, names: Kind | None = None) -> dict[str, Any]:
        with Within(key):
            found = Keyed(names or Words(), kind).read(raw[key], state.sheets)
            refuse_alike(found, any_case=True)
        return found

    for name, sheet in state.sheets.items():
        with Within("party", name):
            typos.check_sheet(play, game.values(sheet))
    for key in ("notes", "gm_notes"):
        with Within(key):
            play.change_table(**{key: tuple(NOTES.read(raw[key]))})
    play.change_table(counters=named("counters", COUNTER), rolls=named("rolls", ROLLS.values))
    record = conditions.record(game)
    for name, terms in named("conditions", Anything()).items():
        with Within("conditions", name):
            given = record.given(terms, state.sheets)
            typos.check_tests(play, given.get("tests", ()), "tests")
            chosen = {key: value for key, value in given.items() if not record.fields[key].quiet}
            play.change_table(known_conditions=play.state.known_conditions | {name: chosen})
    for name, sheet in named("templates", Anything(), Name()).items():
        with Within("templates", name):
            typos.check_sheet(play, given := game.sheet.given(sheet))
            templates.keep(play, name, given)
    if raw["foes"] is not None:
        with Within("foes"):
            encounters.import_foes(play, rows=Pasted().read(raw["foes"]), encounter=None)
    for name, foes in named("encounters", encounters.FOES).items():
        with Within("encounters", name):
            encounters.plan(play, name, foes)
    for name, table in named("tables", Anything()).items():
        with Within("tables", name):
            whole = isinstance(table, dict) and {*map(fold, table)} & {*_TABLE.fields}
            table = random_tables.stored(**_TABLE.read(table if whole else {"rows": table}))
            play.change_table(tables=play.state.tables | {name: table})
    return play.state


def written_prepared(state: State) -> dict[str, Any]:
    found = {key: getattr(state, part) for key, part in KEPT.items()}
    found["tables"] = {name: random_tables.written(table) for name, table in state.tables.items()}
    return {key: value for key, value in found.items() if value}
