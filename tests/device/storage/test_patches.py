"""Any field of the state is stored, undone and redone, and only what changed is written."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from device.storage.patches import patch_between, side
from device.storage.savefile import SaveFile
from rules.engine.report import Report, Step
from rules.engine.state import Scene
from tests.soak.evenings import starter

GAME, OPENING = starter("ether").opening()
REPORT = Report(Step("set"), "Set", "Done")


@pytest.mark.parametrize(
    "change",
    [
        {"day": 9, "secret": True, "rested": ("Pell",)},
        {"scene": Scene(("Pell",), 0, 3)},
        {"table": {"z": None, "a:b": [1, {"c": False}], "": 0, "_header": 1}},
        {"sheets": dict(reversed(OPENING.sheets.items()))},
        {"sheets": {}},
    ],
)
def test_a_change_is_stored_undone_and_redone(change):
    after = replace(OPENING, **change)
    with closing(SaveFile.in_memory()) as save:
        save.start(GAME.id, OPENING, "Salt")
        save.append(0, REPORT, patch := patch_between(OPENING, after))
        for revision, (expected, forward) in enumerate([(after, False), (OPENING, True), (after, False)], 1):
            state = save.load()[1]
            assert (state, list(state.sheets), list(state.table)) == (
                expected,
                list(expected.sheets),
                list(expected.table),
            )
            save.turn(revision, save.entry(1), forward, side(patch, forward))


def test_an_action_writes_nothing_of_what_it_left_alone():
    before = replace(OPENING, game_text="rules " * 9999, table={"kept": 1})
    name, sheet = next(iter(before.sheets.items()))
    after = replace(before, sheets=before.sheets | {name: replace(sheet, away=True)}, table={"kept": 1})
    assert list(patch_between(before, after).after) == [f"sheets:{name}"]
