"""Random tables, as people type, paste and save them."""

import csv
import io
import random

import pytest

from rules.errors import Mistake
from tests.rules.playing import Table


def kept(rows, dice=None):
    table = Table("ether", {})
    table.do("keep_table", name="Road", rows=rows, dice=dice)
    return table


def read(rows, dice=None):
    table = kept(rows, dice).state.tables["Road"]
    return table["dice"], [tuple(row) for row in table["rows"]]


WEATHER = ("1d100", [(1, 5, "Hail, then sun"), (6, 95, "Rain"), (96, 100, "Fog")])


@pytest.mark.parametrize(
    "rows",
    [
        'd100,Sky\n01-05,"Hail, then sun"\n06-95,Rain\n96-00,Fog\n',
        "\ufeffSky;;\r\n;;\r\nRoll;Sky;\r\n01–05;Hail, then sun;\r\n;;\r\n06—95;Rain;\r\n96–00;Fog;\r\n",
        "\n\nd%\tSky\n1 - 5\tHail, then sun\n6 to 95\tRain\n96+\tFog",
        "1-5,Hail, then sun\n6-95,Rain\n96-100,Fog",
        "```csv\n1-5;Hail, then sun\n6-95;Rain\n96-100;Fog\n```",
        "sep=;\n'01-05;Hail, then sun\n=\"06-95\";Rain\n'96-00;Fog",
        "Weather (d100)\n01-05: Hail, then sun\n06-95 Rain\n96-00. Fog",
        "| d100 | Sky |\n|---|---|\n| 01-05 | Hail, then sun |\n| 06-95 | Rain |\n| 96-00 | Fog |",
        "\tSky\tRoll\n\tFog\t96-00\n\tRain\t06-95\n\tHail, then sun\t5 or less",
        'From,To,Sky\n1,5,"Hail, then sun"\n6,95,Rain\n96,100,Fog',
        {"01-05": "Hail, then sun", "06-95": "Rain", "96-00": "Fog"},
    ],
)
def test_every_way_of_writing_a_table_reads_the_same(rows):
    assert read(rows) == WEATHER


@pytest.mark.parametrize(
    ("rows", "dice", "spans"),
    [
        ("2-6,a\n7,b\n8-12,c", "2d6", [(2, 6), (7, 7), (8, 12)]),
        ("d4+1,x\n2-3,a\n4-5,b", "1d4+1", [(2, 3), (4, 5)]),
        ("00-49,a\n50-99,b", "1d100", [(1, 49), (50, 99), (100, 100)]),
        ("1-9,a\n0,b", "1d10", [(1, 9), (10, 10)]),
        ("11-36,a\n41-66,b", "1d6*10+1d6", [(11, 36), (41, 66)]),
        ("Rats\nCrows, many\n3 wolves\nNothing", "1d4", [(1, 1), (2, 2), (3, 3), (4, 4)]),
        ("Beasts\n\nRats\nCrows\nWolves", "1d3", [(1, 1), (2, 2), (3, 3)]),
        (["Heads", "Tails"], "1d2", [(1, 1), (2, 2)]),
    ],
)
def test_the_dice_follow_from_the_heading_or_the_rows(rows, dice, spans):
    found, entries = read(rows)
    assert (found.replace(" ", ""), [entry[:2] for entry in entries]) == (dice, spans)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            "Road\n\nd6,What\n1-2,a\n5-6,b",
            "row 5: there is a gap between row 4 and this row: nothing holds 3 to 4",
        ),
        ("1-3,a\n\n3-6,b", "row 3: this overlaps row 1: both hold 3"),
        ("d6,What\n2-6,a", "row 2: there is a gap before this row: nothing holds 1"),
        ("1-5,a\n6-19,b", "row 2: there is a gap after this row: nothing holds 20 on 1d20"),
        ("d6,What\n1-3,a\n4-7,b", "row 3: 4 to 7 is beyond 1d6"),
        ("1-3,a\n6-4,b", "row 2: 6 to 4 runs backwards"),
        ("1,a\n02-Mar,b\n4-6,c", "row 2: '02-Mar' is not a throw .* taken it for a date"),
        ("Roll,What\n01-Feb,b\n3,a\n4-6,c", "row 2: '01-Feb' is not a throw"),
        ("1-3,a\n4,\n5-6,c", "row 2: the result of 4"),
        ("a\nb\nc\nd\ne", "no usual die has 5 sides"),
        ("\n".join(f"{n},x" for n in range(1, 1002)), "the limit is 1,000"),
    ],
    ids=lambda each: each[:20],
)
def test_a_fault_names_its_row(rows, message):
    with pytest.raises(Mistake, match=message):
        kept(rows)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_a_spreadsheet_saves_gives_each_throw_its_row(seed):
    rng = random.Random(seed)
    sides = rng.choice((4, 6, 10, 20, 100))
    starts = [1, *sorted(rng.sample(range(2, sides + 1), rng.randint(1, 3)))]
    texts = ['a "fine" day', "wolves; 3, maybe", "Zoë’s cart", "=SUM(1)", "12", "x | y"]
    rows = [
        (low, high - 1, rng.choice(texts)) for low, high in zip(starts, [*starts[1:], sides + 1], strict=True)
    ]
    saved = io.StringIO()
    writer = csv.writer(
        saved, delimiter=rng.choice(",;\t"), quoting=rng.choice((csv.QUOTE_ALL, csv.QUOTE_MINIMAL))
    )
    writer.writerows([["On the road", ""], [], [f"D{sides}", "Result"]][rng.randint(0, 3) :])
    for low, high, text in rows:
        writer.writerows(
            [[f"{low:02}{rng.choice('-–')}{high % 100:02}", text], ["", ""]][: rng.randint(1, 2)]
        )
    assert read(saved.getvalue()) == (f"1d{sides}", rows)


def test_a_draw_gives_the_row_and_offers_the_dice_in_it():
    table = kept("1-3,Nothing\n4-6,2d4 wolves")
    assert table.report.gm_only
    assert table.do("draw", None, [5], name="road") == {"total": 5, "text": "2d4 wolves"}
    assert [offer.step.options for offer in table.report.offers] == [{"dice": "2d4"}]
    with pytest.raises(Mistake, match="did you mean 'Road'"):
        table.do("draw", name="raod")
    table.do("forget_table", name="Road")
    assert table.refuses("draw", name="Road") == "No random table has been kept"
