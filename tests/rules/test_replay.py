"""Amending an earlier action."""

from contextlib import closing

import pytest

from device.games import load_game
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.engine import amend as replay
from rules.engine.party import read_party
from rules.engine.steps import read_step
from tests.rules.playing import holds


def test_a_face_and_all_that_followed_from_it():
    *_, amended, _, _ = holds("""
        game: dnd6
        party: {Oda: {stats: {finesse: 3}}, Imp: }
        steps:
          - {do: fear, who: Oda, with: {source: Imp}, dice: [6, 1], expect: {Oda.terror: dread}}
          - {do: attack, who: Oda, with: {target: Imp}, dice: [2, 3], expect: {outcome: failure}}
          - do: amend   # unafraid after all, so she had a third die, and it hits
            with: {back: 2, die: 2, face: 6}
            dice: [4, 6, 6, 1, 1]
            expect: {Oda.terror: unafraid, Imp.wounds: incapacitated, dropped: 0}
          - {do: undo, expect: {Oda.terror: dread, Imp.wounds: unharmed}}
          - {do: redo, expect: {Oda.terror: unafraid, Imp.wounds: incapacitated}}
    """)
    assert [line.text for line in amended.report.reasons] == [
        "The 1 was a 6; 1 later action played again",
        "Dread → Unafraid",
        "Miss → Hit, incapacitated",
    ]


def test_striking_out_names_what_is_now_refused():
    *_, amended = holds("""
        game: ether
        party: {Mara: }
        steps:
          - {do: tire, who: Mara}
          - {do: adrenaline, who: Mara, dice: [5]}
          - {do: lose_endurance, who: Mara, with: {amount: 3}}
          - {do: amend, with: {back: 9, strike: true}, expect: {refused: true}}
          - do: amend
            with: {back: 3, strike: true}
            expect: {dropped: 1, Mara.fatigue: 0, Mara.surge_turns: 0, Mara.endurance: 7}
    """)
    assert (amended.report.reasons[1].lead, amended.report.reasons[1].text) == (
        "Mara, Adrenaline",
        "is now refused: Mara is not fatigued",
    )


def test_an_option_or_the_character_with_the_same_faces_and_answers():
    holds("""
        game: double-life
        party: {Pim: , Grum: , Orsk: {energy: unconscious}}
        steps:
          - {do: exert, who: Pim, dice: [9], say: {luck: true}, expect: {Pim.luck: 49, Pim.energy: full}}
          - {do: amend, with: {options: {difficulty: difficult}}, dice: [], expect: {Pim.energy: high}}
          - {do: amend, with: {who: Orsk}, expect: {refused: true}}
          - {do: amend, with: {who: Grum}, dice: [], expect: {Pim.energy: full, Pim.luck: 50, Grum.luck: 49}}
    """)


@pytest.mark.parametrize(
    ("was", "thrown", "now", "missing", "favoured"),
    [
        ("[A, B]", "[1, 99]", "B", "[]", "{A.favoured: null, B.favoured: false}"),
        ("[A, B]", "[1, 99]", "[B, C]", "[]", "{B.favoured: false, C.favoured: true}"),
        ("B", "[99]", "party", "[1, 2]", "{A.favoured: true, B.favoured: false, C.favoured: true}"),
    ],
)
def test_members_of_a_corrected_group_keep_their_dice(was, thrown, now, missing, favoured):
    holds(f"""
        game: double-life
        party: {{A: , B: , C: }}
        steps:
          - {{do: fate, who: {was}, dice: {thrown}}}
          - {{do: amend, with: {{who: {now}}}, dice: {missing}, expect: {favoured}}}
    """)


def test_each_action_is_played_again_under_the_rules_of_its_time():
    holds("""
        game: ether
        party: {Mara: }
        steps:
          - {do: tire, who: Mara}
          - {do: lose_endurance, who: Mara, with: {amount: 10}, expect: {Mara.endurance: 5}}
          - {do: house_rules, with: {endurance: {after_running_out: 1}}}
          - {do: amend, with: {back: 3, strike: true}, expect: {Mara.endurance: 5, Mara.fatigue: 1}}
          - {do: lose_endurance, who: Mara, with: {amount: 10}, expect: {Mara.endurance: 10}}
    """)


def test_the_difference_is_shown_first_and_the_original_stays_in_the_log():
    game = load_game("ether")
    with closing(SaveFile.in_memory()) as save:
        table = Table.start(save, game, read_party(game, {"Mara": {"fatigue": 1}}), "Test")
        table.begin(read_step(game, table.state, "adrenaline", "Mara"))
        table.give(10, 2, "keypad")
        entry, before = save.to_undo(), table.state
        table.amend(entry, replay.with_faces(entry.report, {0: 7}, "keypad"))
        assert "7 turns" in table.proposal.changes[0].text
        assert table.state is before
        table.confirm()
        assert table.state.sheets["Mara"].surge_turns == 7
        assert [(each.status, each.report.headline) for each in save.log(everything=True)] == [
            ("amended", "2 turns"),
            ("live", "Amended"),
            ("live", "7 turns"),
        ]


FIGHT = """
        game: ether
        party: {Ana: {weapons: {Axe: {damage: 1d8}}}, Bo: , Wolf: {npc: true}, Bear: {npc: true}}
        steps:"""


def test_a_miss_that_becomes_a_hit_offers_its_damage_under_todays_names():
    *_, amended = holds(f"""{FIGHT}
          - {{do: attack, who: Ana, with: {{target: Wolf}}, dice: [2]}}
          - {{do: rename, who: Wolf, with: {{name: Fang}}}}
          - {{do: amend, with: {{back: 2, face: 19}}}}
    """)
    assert [(each.step.action, each.step.options) for each in amended.report.offers] == [
        ("damage", {"target": "Fang"})
    ]


def test_damage_follows_its_attack_to_another_target_past_other_peoples_actions():
    holds(f"""{FIGHT}
          - {{do: attack, who: Ana, with: {{target: Wolf, weapon: Axe}}, dice: [19]}}
          - {{do: tire, who: Bo}}
          - {{do: damage, who: Ana, with: {{target: Wolf, weapon: Axe}}, dice: [7]}}
          - do: amend
            with: {{back: 3, options: {{target: Bear}}}}
            dice: []
            expect: {{dropped: 0, Wolf.endurance: 10, Bear.endurance: 3}}
          - {{do: amend, with: {{back: 3, face: 1}}, expect: {{dropped: 1, Bear.endurance: 10}}}}
    """)


def test_damage_that_followed_from_nothing_stays():
    holds(f"""{FIGHT}
          - {{do: attack, who: Ana, with: {{target: Wolf}}, dice: [19]}}
          - {{do: damage, who: Bo, with: {{target: Wolf}}, dice: [3]}}
          - {{do: amend, with: {{back: 2, strike: true}}, expect: {{dropped: 0, Wolf.endurance: 7}}}}
    """)


def test_a_secret_roll_stays_secret_until_it_is_revealed():
    *_, struck, revealed = holds(f"""{FIGHT}
          - {{do: secret}}
          - {{do: test, who: Ana, with: {{stat: strength}}, dice: [9]}}
          - {{do: amend, with: {{back: 2, strike: true}}}}
          - {{do: amend, with: {{reveal: true}}}}
    """)
    assert (struck.state.secret, struck.report.secret, revealed.report.secret) == (False, True, False)


def test_an_amendment_says_when_it_moves_the_turn():
    *_, amended = holds(f"""{FIGHT}
          - {{do: start_scene}}
          - {{do: next_turn}}
          - {{do: amend, with: {{strike: true}}}}
    """)
    assert (
        amended.report.reasons[1].text
        == "The turn moves: it was Bo's in round 1, and is now Ana's in round 1"
    )


def test_luck_comes_back_when_the_test_succeeds_unaided():
    holds("""
        game: double-life
        party: {Pim: }
        steps:
          - {do: exert, who: Pim, dice: [9], say: {luck: true}, expect: {Pim.luck: 49}}
          - {do: amend, with: {face: 1}, expect: {Pim.luck: 50}}
    """)
