"""A table can change any number, band or label, and nothing else."""

from contextlib import closing, suppress

import pytest

from device import yamlfile
from device.errors import Problem
from device.games import game_files, load_game
from device.storage.savefile import SaveFile
from rules.errors import Mistake
from tests.rules.playing import GAMES, Table, holds, played

every_game = pytest.mark.parametrize("game", GAMES)


def leaves(tree, *path):
    for key, value in tree.items():
        yield from leaves(value, *path, key) if isinstance(value, dict) else [((*path, key), value)]


def at(path, value):
    return {path[0]: at(path[1:], value)} if path else value


@every_game
def test_the_games_own_file_is_valid_house_rules_that_change_nothing(game):
    assert load_game(game).amended(yamlfile.load(game_files()[game]).data).house_rules == {}


@every_game
def test_every_value_can_be_changed_on_its_own_except_a_bands_edge(game):
    shipped, fixed = load_game(game), []
    for path, value in leaves(shipped.rule_values):
        others = (
            [not value]
            if type(value) is bool
            else [value + 1, value - 1, 12]
            if type(value) in (int, float)
            else []
        )
        for other in others or [
            "2/7",
            "2d4",
            "perception",
            "nightmare",
            "dead",
            "shaken",
            "stunned",
            "will",
            "long",
        ]:
            with suppress(Mistake):
                if shipped.amended(at(path, other)).house_rules == at(path, other):
                    break
        else:
            fixed.append(path[-1])
    assert set(fixed) <= {"from", "to"}


def test_ether_under_other_rules():
    rules = {
        "test": {"die": 12, "difficulty": 7, "success": "Triumph"},
        "fatigue": {"highest": 4, "disadvantage_from": {"strength": 4}},
        "want": {"stages": {"first": {"modifier": -2, "thirst": "Dry"}}},
        "items": {"most_on": 1},
    }
    table = Table(
        "ether", {"Mara": {"fatigue": 3, "days_dry": 1, "items": {"a": "enabled", "b": "disabled"}}}, rules
    )
    assert table.do("test", "Mara", [9], stat="strength").pick("total", "chance") == (7, "1/3")
    assert (table.report.headline, table.told()) == ("Triumph", ["9 − 2 dry = 7 against 7"])
    assert "only 1" in table.refuses("enable_item", "Mara", item="b")


def test_dnd6_under_other_rules():
    rules = {
        "ladder": {"dire": {"to": 19}, "fatal": {"from": 20}},
        "terror": {"nightmare": {"label": "Broken"}},
        "fear": {"intensities": {"heroic": 21}},
    }
    table = Table("dnd6", {"Oda": {}}, rules)
    assert "Sudden Death" not in table.odds("fear", "Oda", source="x", intensity="heroic")
    assert table.do("fear", "Oda", [1, 1], source="x", intensity="heroic").net == 19
    assert (table["Oda"].terror, table.report.headline) == ("nightmare", "Broken")


def test_double_life_under_other_rules():
    sling = {
        "strength": 0,
        "agility": 1,
        "perception": 0,
        "focus": 0,
        "attack": 3,
        "defense": -1,
        "ranged": True,
    }
    rules = {"difficulties": {"easy": -2}, "ranks": {"not_bad": {"buy": "1/2"}}, "weapons": {"Sling": sling}}
    table = Table("double_life", {"Pim": {"weapon": "sling"}, "Orsk": {}}, rules)
    assert table.do("negotiate", "Pim", [5, 5], merchant="Orsk", difficulty="easy").pick("score", "buy") == (
        2,
        50,
    )
    assert table["Pim"].pick("attack", "defense") == (11, 7)


@pytest.mark.parametrize(
    ("game", "rules", "cause"),
    [
        ("dnd6", "ladder: {light: {to: 2}}", "gap between 'light' and 'serious'"),
        ("dnd6", "ladder: {light: {to: 4}}", "'light' and 'serious' overlap"),
        ("dnd6", "ladder: {fatal: {to: 30}}", "gap above 30"),
        ("dnd6", "ladder: {light: {to: 0}, serious: {from: 1}}", "before it starts"),
        ("dnd6", "ladder: {light: {terror: shakne}}", "did you mean 'shaken'"),
        ("dnd6", "check: {die: 1001}", "1001"),
        ("double-life", "ranks: {total_failure: {from: -20}}", "gap below -20"),
        ("double-life", "ranks: {good: {to: null}}", "overlap"),
        ("double-life", "ranks: {good: {buy: 1/0}}", "fraction"),
        ("double-life", "luck: {lowest: 60}", "outside 60 to 75"),
        ("double-life", "sleep: {hours_per_step_fed: 0}", "out of range"),
        ("ether", "want: {stages: {third: {thirst_days: 1}}}", "before the one below"),
        ("ether", "fatige: {highest: 4}", "did you mean 'fatigue'"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_their_line(game, rules, cause):
    with pytest.raises(Problem, match=f"^evening.yaml:3: .*{cause}"):
        played(f"game: {game}\nhouse_rules:\n  {rules}\n")


@pytest.mark.parametrize(
    ("game", "sheet", "rules"),
    [
        ("ether", {"fatigue": 3}, {"fatigue": {"highest": 2}}),
        ("ether", {"items": {"a": "enabled", "b": "forced"}}, {"items": {"most_on": 1}}),
        ("double_life", {"luck": 70}, {"luck": {"highest": 60}}),
        ("double_life", {"weapon": "axe"}, {"weapons": {"axe": None}}),
    ],
)
def test_a_change_that_would_make_a_sheet_invalid_is_refused(game, sheet, rules):
    with pytest.raises(Mistake, match=r"would make .*(Ash.*invalid|invalid.*Ash)"):
        Table(game, {"Ash": sheet}).do("house_rules", **rules)


def test_they_stay_with_the_campaign_and_never_alter_what_happened(tmp_path):
    path, test = tmp_path / "campaign.db", "do: test, who: Mara, with: {stat: strength}, dice: [10]"
    (first,) = holds(
        f"{{game: ether, party: {{Mara: }}, steps: [{{{test}, expect: {{outcome: success}}}}]}}", path
    )
    holds("{game: ether, house_rules: {test: {difficulty: 15, success: Triumph}}}", path)
    holds(
        f"""
        game: ether
        steps:
          - {{{test}, expect: {{difficulty: 15}}}}
          - {{do: reset_rules}}
          - {{{test}, expect: {{difficulty: 10}}}}
          - {{do: undo}}
          - {{do: undo}}
          - {{{test}, expect: {{difficulty: 15}}}}
        """,
        path,
    )
    with closing(SaveFile.for_reading(path)) as save:
        assert list(save.story())[-1].report == first.report
