"""Reading a whole party, and writing it so that it reads back the same."""

from typing import Any

from rules.engine.game import AnyGame
from rules.engine.state import MOST_SHEETS, State
from rules.engine.steps import Within
from rules.errors import Mistake
from rules.schema.kinds import People, Words
from rules.schema.records import entries
from rules.schema.spelling import refuse_alike


class Name(Words, frozen=True):
    def read(self, raw: object, people: People = ()) -> str:
        name = super().read(raw)
        if name == "party":
            raise Mistake("'party' means everyone, so it cannot be a name")
        return name


def read_party(game: AnyGame, raw: object) -> State:
    if isinstance(raw, dict) and len(raw) > MOST_SHEETS:
        raise Mistake(f"this party has {len(raw):,} sheets; the limit is {MOST_SHEETS}")
    listed = list(entries(raw, Name()))
    names = [name for name, _, _ in listed]
    refuse_alike(names, any_case=False)
    sheets = {}
    for name, typed, values in listed:
        with Within(typed):
            sheets[name] = game.read_sheet(values, names)
    game.check_sheets(sheets)
    return State(sheets, house_rules=game.house_rules, game_text=game.text)


def whole_party(game: AnyGame, state: State) -> dict[str, Any]:
    return {name: game.whole(sheet) for name, sheet in state.sheets.items()}
