import pytest

from tests.device.hardware.tray.rough_evening import play
from tests.firmware.micropython_board import board_for


@pytest.mark.parametrize(
    ("interpreter", "entries", "unplugs"),
    [("cpython", 10_000, 100), pytest.param("micropython", 100, 6, marks=pytest.mark.micropython)],
)
def test_no_entry_is_lost_in_silence_doubled_or_wrong(interpreter, entries, unplugs):
    with board_for(interpreter) as board:
        tally = play(entries, unplugs, seed=1, board=board)
    assert (tally["entries"], tally["unplugs"]) == (entries, unplugs)
    assert [tally[fault] for fault in ("lost in silence", "doubled", "wrong", "falsely confirmed")] == [0] * 4
    assert tally["applied"] >= entries - 3 * unplugs, "noise alone must cost next to nothing"
    assert min(tally[f"lines {fault}"] for fault in ("dropped", "corrupted", "repeated")) > entries / 20
