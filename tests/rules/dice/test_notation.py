import pytest

from rules.dice.notation import parse
from rules.errors import Mistake
from tests.rules.playing import GAMES, Table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("3d6", [1, 2, 6], 9),
        ("d100", [100], 100),
        ("2d20kh1+5", [3, 17], 22),
        ("2d20kl1-5", [17, 3], -2),
        ("4d6kh3", [2, 1, 6, 2], 10),
        ("2d10kl2", [10, 1], 11),
        (" 2D8 KH1 − 1 ", [8, 2], 7),
        ("100d4+1000000", [4] * 100, 1_000_400),
    ],
)
def test_a_free_roll_needs_nobody(game, dice, faces, total):
    assert Table(game, {}).do("roll", None, faces, dice=dice) == {"total": total}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0d6", "1 to 100"),
        ("101d6", "1 to 100"),
        ("999999999999d6", "1 to 100"),
        ("1d7", "did you mean 'd6'"),
        ("1d0", "no d0"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6kl0", "cannot keep 0"),
        ("1d6+1000001", "at most 1,000,000"),
        *(
            (text, "expected dice")
            for text in ("", "6", "2d", "2d6+", "2d6+1kh1", "1d6+1d4", "٢d٦", "9" * 5000 + "d6")
        ),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_not_a_throw(text, cause):
    with pytest.raises(Mistake, match=cause):
        parse(text)


def test_a_sum_can_be_entered_only_where_nothing_else_matters():
    table = Table("ether", {})
    attempt = table.begin("roll", dice="4d6+1")
    with pytest.raises(Mistake, match="cannot add up to 19"):
        attempt.give(6, 19, "keypad", count=3)
    attempt.give(6, 17, "keypad", count=3)
    attempt.give(6, 2, "camera")
    assert attempt.report.result == {"total": 20}
    with pytest.raises(Mistake, match="cannot be used here"):
        table.begin("roll", dice="2d20kh1").give(20, 30, "keypad", count=2)
