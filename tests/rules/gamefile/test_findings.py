"""Each mistake is told at its line, with the nearest word."""

import pytest

from tests.rules.gamefile.writing import LANTERN, findings, game, table


@pytest.mark.parametrize(
    ("old", "new", "line", "told"),
    [
        ("sheet:", "shete:", 2, "unknown key 'shete'; did you mean 'sheet'?"),
        ("2d6 + stat", "2d6 + stta", 11, "unknown name 'stta'; did you mean 'stat'?"),
        ("harm >= 4", "hram >= 4", 7, "did you mean 'harm'?"),
        ("xp += 1", "px += 1", 15, "did you mean 'xp'?"),
        ("stat: stats", "stat: stast", 10, "did you mean 'stats'?"),
        ("total >= 7", "total == 7 or 8", 14, "'8' is no condition by itself"),
        ("total >= 7", "stat == might or wits and 'x'", 14, "no condition by itself"),
        ("total >= 7", "count(6) > 1", 14, "count(dice == 6)"),
        ("total >= 7", "total > ceil(xp)", 14, "as in ceil(level / 2)"),
        ("total >= 7", "remainder(total)", 14, "two numbers"),
        ("weak_hit: total >= 7", "7-9: Weak hit", 14, "as in 'hit: 7-9'"),
        ("2d6 + stat + bonus", "2d6 + stat if bonus", 11, "how much of the sum this 'if' covers"),
        ("    throw:", "    roll:", 11, "did you mean 'throw'?"),
        ("  xp: 0", "  DF: 0", 4, "take 'df' for a die"),
        ("bonus: 0", "d8: 0", 10, "take 'd8' for a die"),
        ("bonus: 0", "total: 0", 10, "the throw has its own 'total'"),
        ("total >= 7", "total in 7-9", 14, "as in total in 7..9"),
        ("total >= 7", "total == 7-9", 14, "as in total in 7..9"),
        ("total >= 7", "stat == 'Mihgt'", 14, "did you mean 'might'?"),
        ("total >= 7", "stat in [might, 'wist']", 14, "did you mean 'wits'?"),
        ("xp += 1", "xp += 1 if miss", 15, "'miss' is no condition by itself"),
        ("xp += 1", "xp =- 1", 15, "write '-=' to change it"),
        ("{do: xp += 1}", "xp += 1", 15, "as in {do: xp += 1}"),
        ("{when: harm >= 4, modifier: -1}", "-1", 7, "'-1' is no condition by itself"),
        ("  xp: 0", "  xp: 10/10", 4, "as in 10..0"),
        ("outcomes:", "outcome:", 12, "did you mean 'outcomes'?"),
        ("modifier:", "modifer:", 7, "did you mean 'modifier'?"),
        ("total >= 7", "totl >= 7", 14, "did you mean 'total'?"),
        ("2d6 + stat", "2d6 + stats", 11, "a group"),
        ("2d6 + stat + bonus", "2d6 +", 11, "expected"),
        ("2d6 + stat", "1d6!>=1 + stat", 11, "could never end"),
        ("2d6 + stat", "2d1 + stat", 11, "there is no d1"),
        ("2d6 + stat", "total + stat", 11, "have not been thrown yet"),
        ("    outcomes:", "    values: {total: dice + d4}\n    outcomes:", 12, "Dice belong in 'throw'"),
        ("    outcomes:", "    values: {total: stats}\n    outcomes:", 12, "must be a number"),
        (
            "    outcomes:",
            "    values: {total: 3}\n    before: xp = total\n    outcomes:",
            13,
            "not been thrown",
        ),
        ("harm += amount", "harm += 'lots'", 18, "needs numbers"),
        ("harm += amount", "harm = stats", 18, "expected a number, found a group"),
        ("harm += amount", "shaken = true", 18, "cannot be changed"),
        ("harm += amount", "harm + amount", 18, "as in 'harm += 1'"),
        ("harm += amount", "harm += amount; xp += 1", 18, "a line of its own"),
        ("harm += amount", "harm += amount\n      xp += 1", 18, "a line of its own"),
        ("harm += amount", "harm += total", 18, "unknown name 'total'"),
        ("harm += amount", "let outcome = 3", 16, "the result 'outcome' must be a word"),
        ("harm += amount", "harm /= 0", 18, "divides by zero"),
        ("harm += amount", "hurt(1)", 18, "'hurt' depends on itself"),
        ("harm += amount", "give shakn", 18, "did you mean 'shaken'?"),
        ("harm += amount", "{else: xp = 1}", 18, "straight after an 'if'"),
        ("harm += amount", "__import__('os').system('true')", 18, ""),
        ("harm >= 4", "shaken", 7, "'shaken' depends on itself: shaken → shaken"),
        ("harm >= 4", "1d6 + 1", 7, "cannot throw dice"),
        ("harm >= 4", "harm + 1 == 'x'", 7, "cannot be compared"),
        ("total >= 10", "total >= 6", 14, "nothing reaches 'weak_hit'"),
        ("total >= 7", "total > 3 and total < 2", 14, "nothing reaches 'weak_hit'"),
        ("strong_hit: total >= 10", "strong_hit: {do: xp += 1}", 14, "nothing reaches 'weak_hit'"),
        ("miss: {do: xp += 1}", "miss: total <= 5", 12, "no outcome, such as when total is 6"),
        ("miss: {do: xp += 1}", "miss: harm < 6", 12, "such as when total is 6 and harm is 6"),
        ("  xp: 0", "  npc: 0", 4, "every sheet has 'npc' already"),
        ("  xp: 0", "  xp: 0-6", 4, "two dots, as in 0..6"),
        ("  xp: 0", "  xp: 0\n  lore: xp", 5, "goes under 'derived'"),
        ("  xp: 0", "  xp: lots", 4, "unknown kind of value 'lots'"),
        ("  xp: 0", "  xp: 1.5", 4, "whole"),
        ("0..6", "0..max_hram", 5, "unknown name 'max_hram'"),
        ("  rest:", "  undo:", 19, "in use already"),
        ("title: Lantern", "extends: etehr", 1, "did you mean 'ether'?"),
        ("title: Lantern", "extends: ../../etc/passwd", 1, "unknown game"),
        ("title: Lantern", "templates: {Rat: {harm: 7}}", 1, "from 0 to 6"),
        ("title: Lantern", "party: {Ann: {hram: 1}}", 1, "did you mean 'harm'?"),
        ("title: Lantern", "time: {turn_end: harm += 1d4}", 1, "use 'offer'"),
        ("title: Lantern", "derived: {a: b + 1, b: a}", 1, "a → b → a"),
        ("title: Lantern", "roles: {damage: move}", 1, "a default for each other option"),
    ],
)
def test_a_mistake_is_found(old, new, line, told):
    first = findings(LANTERN.replace(old, new))[0]
    assert first.startswith(f"game.yaml:{line}: ") and told in first, first


def test_a_mistake_far_down_a_long_list_of_templates_has_its_line():
    many = "".join(f"  Rat {number}: {{harm: {9 if number == 70 else 1}}}\n" for number in range(80))
    assert findings(f"{LANTERN}templates:\n{many}party: {{Ann: }}")[0].startswith("game.yaml:92: harm: 9")
    assert findings(f"templates:\n{many}{LANTERN.replace('xp +=', 'px +=')}")[0].startswith("game.yaml:96: ")


def test_one_mistake_does_not_hide_another():
    broken = LANTERN.replace("harm >= 4", "hram >= 4").replace("+ bonus", "+ bonsu").replace("-= 2", "-= two")
    assert [each.split(":")[1] for each in findings(broken)] == ["7", "11", "20"]


def test_an_outcome_that_the_dice_cannot_give_is_found():
    text = "actions: {{go: {{throw: 2d6 + 1, outcomes: {{top: total >= {}, rest: }}}}}}"
    game(text.format(13))
    assert "nothing reaches 'top'" in findings(text.format(14))[0]


@pytest.mark.parametrize(
    "outcomes",
    [
        "{a: total >= 10, b: total in 7..9, c: total <= 6}",
        "{a: total > dc, b: total == dc, c: dc > total}",
        "{a: total >= dc + 5, b: total >= dc, c: total < dc}",
        "{a: highest == 6, b: highest < 6 and lowest > 1, c: lowest == 1}",
        "{a: total == 37 and dc == 5, b: }",
        "{a: stat == might and total > 3, b: stat == wits, c: }",
    ],
)
def test_sound_outcomes_are_left_alone(outcomes):
    game(
        f"sheet: {{stats: {{might: 0, wits: 0}}}}\n"
        f"actions: {{go: {{options: {{dc: 7, stat: stats}}, throw: 2d6 + stat, outcomes: {outcomes}}}}}"
    )


D66 = [f"{tens}1-{tens}6" for tens in range(1, 7)]


def banded(throw, bands):
    outcomes = "".join(f"      band {number}: {band}\n" for number, band in enumerate(bands))
    return f"actions:\n  go:\n    options: {{n: 2}}\n    throw: {throw}\n    outcomes:\n{outcomes}"


@pytest.mark.parametrize(
    ("throw", "bands", "gap"),
    [
        ("(n)d6>=5", ["3+", "1-2", "0"], "total is 1"),
        ("(n)d6kh1", ["6", "4-5", "1-3"], "total is 4"),
        ("(n)d6", ["highest == 6", "highest in 4..5", "highest in 1..3"], "highest is 4"),
        ("3d6", ["count(dice == 6) in 2..3", "count(dice == 6) == 1", "count(dice == 6) == 0"], " is 1"),
        ("d66", D66, "total is 21"),
        ("1d6 * 10", ["10-20", "30-40", "50-60"], "total is 30"),
        ("1d6!", ["1-3", "4-5", "7+"], "total is 4"),
        ("(n)d6", ["10+", "6-", "7-9"], "total is 6"),
    ],
)
def test_only_a_throw_that_can_come_up_is_a_gap(throw, bands, gap):
    game(banded(throw, bands))
    assert gap in findings(banded(throw, [bands[0], *bands[2:]]))[0]


def test_what_is_added_to_the_dice_can_take_the_total_past_the_last_band():
    assert "total is 1" in findings(banded("2d6 + n", ["10+", "7-9", "2-6"]))[0]


def test_a_field_of_empty_quotes_is_text():
    assert table('sheet: {ship: ""}', {"Ann": {"ship": "Gull"}})["Ann"].ship == "Gull"


def test_a_comma_within_brackets_needs_no_quotes():
    game(
        "sheet: {a: 0, b: 0}\nconditions: {low: {when: max(a, b) >= 2, modifier: min(a, 1, b)}}\n"
        "actions: {go: [a = max(a, b), b = 1]}"
    )
