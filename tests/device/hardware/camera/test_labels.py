import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.errors import Problem
from device.hardware.camera.labels import Expected, load_labels, parse_dice, parse_expected
from device.hardware.camera.vocabulary import FACES, Face, join_d100, split_d100


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3d6", Expected((6, 6, 6), True)),
        ("d20", Expected((20,), False)),
        (" 2D6 + d8 ", Expected((6, 6, 8), True)),
        ("1d%", Expected((100,), True)),
    ],
)
def test_what_the_game_asked_for(text, expected):
    assert parse_expected(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "like 3d6"),
        ("six", "like 3d6"),
        ("2d7", "cannot read a d7"),
        ("0d6", "1 to 25"),
        ("26d6", "1 to 25"),
    ],
)
def test_impossible_requests_name_their_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        parse_expected(text)


@given(st.lists(st.sampled_from(FACES)), st.sampled_from([" ", "  ", ", ", "; "]), st.booleans())
def test_faces_are_read_however_they_are_spaced(faces, gap, shout):
    text = gap.join(map(str, faces))
    assert parse_dice(text.upper() if shout else text) == tuple(faces)


def test_zeros_are_the_highest_face():
    assert parse_dice("d10:0 d100:00") == (Face(10, 10), Face(100, 100))


def test_every_d100_splits_into_two_real_faces_and_back():
    for number in range(1, 101):
        assert set(split_d100(number)) <= set(FACES)
        assert join_d100(*split_d100(number)) == number


@pytest.mark.parametrize(
    "table",
    [
        "file,dice\nsub/é.jpg,d6:2 d20:17\n",
        "\ufeffFile , DICE\r\n\r\n sub\\é.jpg , D6:2  d20 : 17\r\n,\r\n",
        'My dice,,\nnote,dice,file\nred,"d6:2, d20:17","sub/é.jpg"',
        "file;dice;\nsub/é.jpg;d6:2 d20:17;\n",
        "file\tdice\rsub/é.jpg\td6:2 d20:17\r",
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, table):
    (tmp_path / "labels.csv").write_bytes(table.encode())
    assert load_labels(tmp_path / "labels.csv") == [(tmp_path / "sub/é.jpg", (Face(6, 2), Face(20, 17)))]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (b"", "columns file,dice"),
        (b"a.jpg,d6:1\n", "columns file,dice"),
        (b"file,dice\n\na.jpg,d6:7\n", "line 3: A d6 has no face 7"),
        (b"file,dice\na.jpg,d30:7\n", "line 2: The camera cannot read a d30"),
        (b"file,dice\na.jpg,d6:1,d6:2\n", "line 2: .* spaces between"),
        ("file,dice".encode("utf-16"), "CSV UTF-8"),
        pytest.param(b"file,dice\n" * 300_000, "too large", id="huge"),
    ],
)
def test_bad_tables_name_their_cause(tmp_path, table, cause):
    (tmp_path / "labels.csv").write_bytes(table)
    with pytest.raises(Problem, match=cause):
        load_labels(tmp_path / "labels.csv")
