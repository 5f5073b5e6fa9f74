import pytest

from tests.device.hardware.tray.fuzz import fuzz
from tests.firmware.micropython_board import INTERPRETERS, board_for


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_mutated_lines_break_neither_end(interpreter):
    with board_for(interpreter) as board:
        assert fuzz(board, lines=4000, seed=1) > 0
