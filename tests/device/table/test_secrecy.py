"""What a player may know and do: the party's numbers, their own character's actions, and nothing else."""

import random
import re
from contextlib import suppress

import pytest
from msgspec import json
from msgspec.structs import asdict

from device.games import game_files
from device.table import commands as c
from device.table.commands import Begin, Denied
from device.table.viewer import BOX, SCREEN
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from tests.device.cli.commands import trayside
from tests.rules.random_steps import as_step, random_step

# A foe's sheet carries marks that nothing else does.
MARK = re.compile(r"zzyzx|(?<![\d.])7,?7[67]\d", re.IGNORECASE)
MARKED = {
    "ether": {"defense": 7771, "max_endurance": 7772, "skills": {"zzyzx": 7773}, "weapons": {"Zzyzx": {}}},
    "dnd6": {"kind": "monster", "skills": {"zzyzx": 1}, "weapons": {"Zzyzx": {}}, "sources": ["Zzyzx"]},
    "double_life": {"attack_mastery": 7771, "defense_mastery": 7772, "free_xp": 77730},
}


def everything(at, view, *steps):
    """All that the view can be asked for, as text."""
    waiting = view.waiting()
    shown = [view.head(), view.cards(), view.fight(), view.latest(), view.after(), view.known_words()]
    shown += [view.counters(), view.notes()]
    shown += [view.table_menu(), view.shortcuts(), view.history(at.table.save, count=5, everything=True)]
    shown += [waiting and asdict(waiting) | {"question": repr(waiting.question)}]
    for name in at.sheets:
        with suppress(Refusal, Mistake):
            shown += [view.sheet(name), view.character_menu(name)]
    for step in steps:
        with suppress(Refusal, Mistake):
            draft = view.draft(step)
            shown += [[repr(draft.values()[name]) for name in view.fields(draft)]]
            shown += [[draft.picks(each.kind, each.suggest) for each in view.fields(draft).values()]]
        shown.append(view.forecast(step))
    return json.encode(shown).decode()


def test_a_player_cannot_do_the_gms_work(at):
    at.play("tire", "Oda")
    gms = [name for name, action in at.table.game.actions.items() if not action.for_players]
    steps = [Step(name, who) for name in gms for who in ((), ("Mara",))]
    steps += [Step("tire", who) for who in (("Oda",), ("Wolf",), ("Mara", "Oda"), ("party",), ())]
    commands = [*map(Begin, steps), Begin(Step("tire", ("Mara",), group="party")), c.Undo(), c.Redo()]
    commands += [c.Confirm(), c.Amend(1, strike=True), c.NewCampaign("ether"), c.OpenCampaign("ether-1.db")]
    for command in (*commands, c.RenameCampaign("Mine"), c.DeleteCampaign("ether-1.db")):
        with pytest.raises(Denied):
            at.host.do(command, at.player("Mara"))
    with pytest.raises(Denied):
        at.view("Mara").sheet("Wolf")
    assert (at.table.revision, [line.key for line in at.view("Mara").character_menu("Oda")]) == (1, ["sheet"])


def test_a_player_throws_their_own_dice_and_nobody_elses(evening):
    at = evening("double_life", {"Ana": {}, "Bo": {}, "Thug": {"npc": True, "die": "3d6"}})
    at.play("attack", "Ana", target="Thug")
    with pytest.raises(Denied):
        at.host.do(c.RollForMe(), at.player("Bo"))
    at.host.do(c.RollForMe(), at.player("Ana"))
    waiting = at.view("Ana").waiting()
    assert (waiting.whose, waiting.due, waiting.may_reply) == ("Thug", (), False)
    with pytest.raises(Denied):
        at.host.do(c.RollForMe(), at.player("Ana"))


def test_odds_and_refusals_that_rest_on_a_foes_sheet_stay_with_the_gm(evening):
    foes = {"Ghoul": {"npc": True, "wounds": "mortally_wounded"}, "Corpse": {"npc": True, "wounds": "dead"}}
    at = evening("dnd6", {"Ana": {}} | foes)
    on_ghoul, on_corpse = (at.step("attack", "Ana", target=name) for name in foes)
    assert at.view().forecast(on_ghoul).headline.startswith("Hit ")
    assert (at.view("Ana").forecast(on_ghoul).odds, at.view("Ana").forecast(on_ghoul).throws) == ((), True)
    assert "dead" in at.view().forecast(on_corpse).refusal
    with pytest.raises(Refusal, match="The GM can see why"):
        at.host.do(Begin(on_corpse), at.player("Ana"))
    at.host.do(Begin(on_ghoul), at.player("Ana"))
    assert not re.search(r"dead|mortally|\d%", everything(at, at.view("Ana"), on_ghoul, on_corpse).lower())


def test_a_secret_roll_shows_to_the_gm_alone(evening):
    at = evening("double_life", {"Ana": {}})
    at.play("secret", on=True)
    with pytest.raises(Denied):
        at.play("test", "Ana", maker=at.player("Ana"), stat="will", difficulty="easy")
    at.play("test", "Ana", stat="focus", difficulty="difficult")
    with pytest.raises(Denied):
        at.host.do(c.RollForMe(), at.player("Ana"))
    later = (c.Give((c.Typed(20, 19),)), c.Amend(2, faces={0: 18}), c.Confirm(), c.Undo(), c.Undo())
    for command in (*later, None):
        for view in (at.view("Ana"), at.host.view(SCREEN)):
            shown = [
                view.latest(),
                view.waiting(),
                view.history(at.table.save, everything=True),
                view.offers(),
            ]
            assert not re.search("Focus|Difficult|Failure|Luck|%", repr(shown)), command
        assert "Focus" in repr([at.view().latest(), at.view().waiting()])
        if command:
            at.host.do(command, BOX)


def test_with_rolls_secret_a_killing_action_that_throws_nothing_still_says_so(evening):
    at = evening("double_life", {"Fitch": {"health": "deaths_door"}})
    at.play("secret", on=True)
    for view in (at.view("Fitch"), at.host.view(SCREEN)):
        assert view.forecast(at.step("hurt", "Fitch")).confirm == "This kills Fitch"


@pytest.mark.parametrize("change", [{"action": "rename", "name": "Odile"}, {"action": "remove"}])
def test_the_partys_past_stays_open_after_a_rename_or_a_retirement(at, change):
    at.play("test", "Oda", [9], stat="strength")
    told = at.view("Mara").history(at.table.save).entries[0].result
    at.play(who="Oda", **change)
    assert told.reasons and at.view("Mara").history(at.table.save).entries[-1].result == told


def test_a_foes_past_stays_veiled_when_one_of_the_party_takes_its_name(at):
    at.play("test", "Wolf", [9], stat="strength")
    at.play("remove", "Wolf")
    at.play("rename", "Oda", name="Wolf")
    past = at.view("Mara").history(at.table.save).entries[-1].result
    assert (past.dice, past.reasons) == ((), ())


def test_a_new_character_with_a_retired_ones_name_is_not_theirs(at):
    oda = at.player("Oda")
    at.play("remove", "Oda")
    at.play("rename", "Mara", name="Oda")
    with pytest.raises(Denied):
        at.play("tire", "Oda", maker=oda)


def test_a_foe_who_is_away_is_not_even_a_name(at):
    at.play("attack", "Mara", [19], target="Wolf")
    at.play("start_scene", order=["Wolf", "Mara"])
    at.play("add", template="bandit", name="Lurker", count=2)
    at.play("away", ["Wolf", "Lurker 1", "Lurker 2"])
    at.play("test", "Lurker 1", stat="dexterity")
    shown = everything(at, at.view("Mara"), at.step("attack", "Mara", target="Oda"))
    assert not re.search("Wolf|Lurker", shown)


def test_a_foes_attack_says_whom_it_hit(at):
    at.play("attack", "Wolf", [19], target="Oda")
    seen = at.view("Mara").latest()
    assert (seen.title, seen.headline, seen.dice, seen.reasons) == ("Wolf, Attack on Oda", "Hit", (), ())


@pytest.mark.parametrize("name", game_files())
def test_in_random_play_no_mark_on_a_foes_sheet_reaches_a_player(evening, name):
    marks = {"npc": True, "conditions": {"Zzyzx": {"modifier": 1}}}
    rng, gm_saw = random.Random(7), 0
    for _ in range(2):
        at = evening(name, {"Ana": {}, "Bo": {}, "Foe": marks | MARKED.get(name, {})})
        at.table.save.db.execute("PRAGMA synchronous = OFF")
        for _ in range(25):
            raw = random_step(at.table.game, at.table.state, rng)
            with suppress(Refusal, Mistake):
                step = as_step(at.table.game, at.table.state, raw)
                told_by_gm = re.search("zzyzx|npc", str(raw).lower())
                if told_by_gm or step.action in ("rename", "remove", "copy", "keep_template"):
                    continue
                at.host.do(Begin(step), BOX)
                while True:
                    assert not MARK.search(everything(at, at.view("Ana"), step)), step
                    if not (waiting := at.view().waiting()):
                        break
                    at.host.do(c.Answer(waiting.question.default) if waiting.question else c.RollForMe(), BOX)
                gm_saw += bool(MARK.search(everything(at, at.view())))
    assert gm_saw > 10


def test_what_the_gm_has_prepared_reaches_neither_a_player_nor_the_shared_screen(at):
    prepared = [
        at.step("count", name="Zzyzx", most=6, secret=True),
        at.step("note", text="Zzyzx lies", secret=True, keep=True),
        at.step("note", "Mara", text="Heir of Zzyzx", secret=True),
        at.step("set", "Oda", gm_notes=["Owes Zzyzx"]),
        at.step("keep_template", "Wolf", name="Zzyzx"),
        at.step("plan_encounter", name="Ambush", foes={"zzyzx": 2}),
        at.step("keep_table", name="Omens", rows="1-3,Zzyzx wakes\n4-6,Rain"),
    ]
    looks = [Step("set", ("Oda",)), Step("count", ("Mara",)), Step("bring_in", (), {"name": "ambush"})]
    for command in (*map(Begin, prepared), c.Amend(1, strike=True), c.Confirm(), c.Undo(), c.Undo()):
        at.host.do(command, BOX)
        for view in (at.view("Mara"), at.host.view(SCREEN)):
            assert not MARK.search(everything(at, view, *looks)), command
    assert "Ambush" not in everything(at, at.view("Mara"), *looks)
    assert [each.name for each in at.view().counters()] == ["Zzyzx"]
    assert [each.text for each in at.view().notes()] == ["Zzyzx lies"]


def test_a_secret_fate_shows_on_no_card_and_not_in_status_until_it_is_revealed(evening):
    def shown():
        cards = [view.card("Ana") for view in (at.view(), at.view("Ana"), at.host.view(SCREEN))]
        status = [
            trayside("status", "--save", at.table.save.path, *more).stdout for more in ((), ("--secrets",))
        ]
        return ["Favoured" in repr(each) for each in (*cards, *status)]

    at = evening("double_life", {"Ana": {}})
    at.play("secret", on=True)
    at.play("fate", "Ana", [1])
    at.play("secret", on=False)
    assert shown() == [True, False, False, False, True]
    at.host.do(c.Amend(2, reveal=True), BOX)
    at.host.do(c.Confirm(), BOX)
    assert all(shown())
