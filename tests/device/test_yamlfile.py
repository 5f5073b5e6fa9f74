import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device import yamlfile
from device.errors import Problem
from rules.errors import Mistake
from rules.schema.kinds import Plain, Whole

EVENING = """\
game: ether
party:
  No: {Will Power: 3}
  007:
    items:
      - rope
      - lamp
"""


def refusal(text):
    with pytest.raises(Problem) as caught:
        yamlfile.parse(text, "f.yaml")
    return str(caught.value)


def test_keys_stay_as_typed():
    data = yamlfile.parse("{No: 1, 007: 1, null: 1, ~: 1, 1_0: 1, '<<': 1}", "f").data
    assert list(data) == ["No", "007", "null", "~", "1_0", "<<"]
    assert {type(key) for key in data} == {str}


def test_only_unquoted_values_are_plain():
    data = yamlfile.parse("- 007\n- '007'\n- |\n  x\n-\n- ~\n- null\n- 'null'\n- ''", "f").data
    assert data == ["007", "007", "x\n", None, None, None, "null", ""]
    assert [type(value) for value in data[:3]] == [Plain, str, str]


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ((), 1),
        (("party", "No", "will_power"), 3),
        (("party", "007", "items", 1), 7),
        (("party", "007", "items", 9), 5),
        (("party", "nobody", "items"), 2),
        (("game", "deeper", 0), 1),
    ],
)
def test_a_path_is_followed_as_far_as_it_leads(path, line):
    document = yamlfile.parse(EVENING, "f.yaml")
    with pytest.raises(Problem, match=f"^f.yaml:{line}: oh$"), document.located():
        raise Mistake("oh", *path)


def test_merge_keys_yield_to_own_keys_and_earlier_sources():
    document = yamlfile.parse(
        "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\nd: *a", "f"
    )
    assert document.data["c"] == {"x": "3", "y": "1", "z": "2"}
    assert document.data["d"] == {"x": "1", "y": "1"}
    assert (document.line(("c", "x")), document.line(("c", "z"))) == (4, 2)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\nb: 2\n'a': 3", "f.yaml:3: repeated key 'a'; it is already on line 1"),
        ("a: 1\nb: !!python/object/apply:os.getcwd []", "f.yaml:2: tags"),
        ("a: !x 1", "f.yaml:1: tags"),
        ("a: 1\n---\nb: 2", "f.yaml:3: a second document"),
        ("a: 1\nb: [1, 2\nc: 3\n", "f.yaml:2: not valid YAML"),
        ("a: 1\nb: 'open\nc: 3\n", "f.yaml:2: not valid YAML"),
        ("a: 1\nb:2\nc: 3\n", "f.yaml:2: not valid YAML"),
        ("a: 1\nb: \x07", "f.yaml:2: there is an unprintable"),
        ("a: &a [*a]", "f.yaml:1: *a refers to no finished"),
        ("a: 1\n[x]: 2", "f.yaml:2: a key must be"),
        ("<<: 3", "f.yaml:1: << needs a mapping"),
    ],
)
def test_faults_name_their_line(text, start):
    assert refusal(text).startswith(start)


def test_blanks_that_look_like_spaces_are_named():
    assert re.match("f.yaml:1: .*no-break space", refusal("a:\xa01\nb: 2"))
    assert refusal("a:\n\tb: 1").endswith("indent with spaces, not tabs")


@pytest.mark.parametrize("text", ["", "# only a comment\n", "---\n"])
def test_an_empty_file_holds_nothing(text):
    assert yamlfile.parse(text, "f").data is None


@pytest.mark.parametrize("opener", ["[", "{a: ", "- "])
def test_deep_nesting_is_refused(opener):
    assert "nested too deeply" in refusal(opener * 500_000)


def test_nesting_through_aliases_is_refused():
    chain = "".join(f"- &n{level + 1} [*n{level}]\n" for level in range(100))
    assert "nested too deeply" in refusal("- &n0 x\n" + chain)


@pytest.mark.parametrize(("seed", "levels"), [("x", 9), ("x" * 100_000, 3)], ids=["many", "long"])
def test_alias_bombs_are_refused(seed, levels):
    rows = "".join(f"- &n{level + 1} [{f'*n{level},' * 10}]\n" for level in range(levels))
    assert "too many values" in refusal(f"- &n0 {seed}\n" + rows)


def test_a_long_evening_is_within_the_limits():
    step = (
        "- {do: test, who: Mara, with: {stat: strength, difficulty: 12}, dice: [14, 3], expect: {total: 5}}\n"
    )
    document = yamlfile.parse("steps:\n" + step * 20_000, "f")
    assert document.line(("steps", 19_999, "dice", 1)) == 20_001


def test_a_windows_file_reads_the_same(tmp_path):
    (tmp_path / "f").write_bytes(EVENING.replace("\n", "\r\n").encode("utf-8-sig"))
    document = yamlfile.load(tmp_path / "f")
    assert document.data == yamlfile.parse(EVENING, "f").data
    assert document.line(("party", "007", "items", 1)) == 7


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("a: 1\nb: Zoë".encode("latin-1"), ":2: this is not UTF-8"),
        (b"#" * (yamlfile.MAX_BYTES + 1), ":1: the file is too large"),
        (None, ":1: cannot read this file: No such file"),
    ],
    ids=["latin-1", "large", "missing"],
)
def test_unreadable_files(tmp_path, content, words):
    if content:
        (tmp_path / "f").write_bytes(content)
    with pytest.raises(Problem, match=words):
        yamlfile.load(tmp_path / "f")


def test_dump_keeps_numbers_apart_from_text():
    data = yamlfile.parse(yamlfile.dump([7, Plain("007"), "007", "No", (True,)]), "f").data
    assert [Whole().read(value) for value in data[:2]] == [7, 7]
    assert [type(value) for value in data[2:4]] == [str, str]
    assert data[4] == ["true"]


TEXT = st.text(max_size=12) | st.sampled_from(
    ["No", "007", "null", "~", "<<", "=", "a: b", " x ", "é\u2028\x85"]
)
TREES = st.recursive(
    TEXT | st.none(), lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=12
)


@settings(derandomize=True, deadline=None)
@given(TREES)
def test_what_is_dumped_loads_back(data):
    assert yamlfile.parse(yamlfile.dump(data), "f").data == data


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(" \n\r\t-:[]{},&*!?|>'\"#%<a1\u2028", max_size=20))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        assert yamlfile.parse(text, "f").line(("a", 0)) >= 1
    except Problem as problem:
        assert int(str(problem).split(":")[1]) >= 1


def test_a_no_break_space_is_found_across_blank_lines_and_comments():
    with pytest.raises(Problem, match=r"typed:1: .*no-break space"):
        yamlfile.parse("board:\xa0reference\n\n\ndisplay:\n  rotation: 0\n", "typed")
