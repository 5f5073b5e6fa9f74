"""A player's link: the party's numbers, their own character's actions, and nothing else."""

import json
import random
import re
from contextlib import closing, suppress

import pytest
from msgspec.json import encode

from device.games import game_files, load_game
from device.phone import protocol
from device.phone.links import Link
from device.phone.queries import Queries
from device.phone.snapshot import Lookout
from device.phone.views import Views
from device.scenarios import direct
from device.scenarios.moves import Move
from device.storage.library import Library
from device.table.campaign import Table
from rules.engine.party import read_party
from rules.errors import Mistake, Refusal
from tests.rules.random_steps import as_step, random_step


async def test_a_player_acts_for_their_own_character(table, net):
    mara = await net.phone(table, "Mara")
    assert [card["name"] for card in mara.view["party"]] == ["Mara", "Oda"]
    assert (await mara.preview("test", "Mara", stat="strength"))["odds"]
    await mara.begin("test", "Mara", stat="strength")
    await mara.command("give", faces=[{"sides": 20, "value": 8}])
    assert mara.view["latest"]["report"]["headline"] == "Success"


async def test_a_player_cannot_do_the_gms_work(table, net):
    table.play("tire", "Oda")
    mara, game = await net.phone(table, "Mara"), table.table.game
    steps = [
        {"action": name, "who": who}
        for name in game.actions.keys() - game.own_actions
        for who in ([], ["Mara"])
    ]
    steps += [{"action": "tire", "who": who} for who in (["Oda"], ["Wolf"], ["Mara", "Oda"], ["party"], [])]
    replies = [await mara.command("begin", step=step) for step in steps]
    replies += [await mara.command(do) for do in ("undo", "redo", "confirm")]
    replies += [
        await mara.command("amend", seq=1),
        await mara.command("create", game="ether"),
        await mara.command("open", file="ether-1.db"),
        await mara.command("rename", name="Mine"),
        await mara.ask("campaigns"),
        await mara.ask("actions"),
        await mara.ask("sheet", who="Wolf"),
        await mara.ask("form", action="set", who=["Mara"]),
        await mara.ask("form", action="test", who=["Wolf"]),
        await mara.preview("test", "Wolf", stat="strength"),
    ]
    assert {reply.get("kind") for reply in replies} == {"denied"}
    assert table.table.revision == 1
    assert (await mara.ask("sheet", who="Oda"))["actions"] == []


async def test_a_player_leaves_other_peoples_throws_alone(table, net):
    table.play("test", ["Oda", "Mara"], stat="strength")
    mara = await net.phone(table, "Mara")
    for do in ("roll", "cancel"):
        assert (await mara.command(do))["kind"] == "denied"
    assert "waiting" in (await mara.begin("tire", "Mara"))["error"]
    table.type("5#")
    await mara.until(lambda view: view["waiting"]["replies"])
    assert (await mara.command("cancel"))["kind"] == "denied"
    await mara.command("roll")
    assert len(table.story()[0].faces) == 2
    await mara.begin("test", "Mara", stat="strength")
    assert "error" not in await mara.command("cancel")


async def test_a_player_throws_their_own_dice_and_not_the_foes(box, net):
    box.start("double_life", {"Ana": {}, "Thug": {"npc": True, "die": "3d6"}})
    ana = await net.phone(box, "Ana")
    await ana.begin("attack", "Ana", target="Thug")
    await ana.command("roll")
    assert (ana.view["waiting"]["whose"], ana.view["waiting"]["due"]) == ("Thug", [])
    assert (await ana.command("roll"))["kind"] == "denied"


async def test_odds_sums_and_refusals_that_rest_on_a_foes_sheet_stay_with_the_gm(box, net):
    foes = {"Ghoul": {"npc": True, "wounds": "mortally_wounded"}, "Corpse": {"npc": True, "wounds": "dead"}}
    box.start("dnd6", {"Ana": {}} | foes)
    gm, ana = await net.phone(box), await net.phone(box, "Ana")
    full, bare = [await each.preview("attack", "Ana", target="Ghoul") for each in (gm, ana)]
    assert (bool(full["odds"]), full["warning"]) == (True, "This could kill Ghoul")
    assert (bare["odds"], bare["warning"], bare["throws"]) == ([], "", True)
    assert "dead" in (await gm.preview("attack", "Ana", target="Corpse"))["refusal"]
    assert (await ana.preview("attack", "Ana", target="Corpse"))["refusal"]
    assert (await ana.begin("attack", "Ana", target="Corpse"))["error"]
    await ana.begin("attack", "Ana", target="Ghoul")
    assert not any(word in "".join(ana.heard).lower() for word in ("dead", "mortally", "could kill"))


async def test_a_secret_roll_shows_on_the_gms_phone_alone(box, net):
    box.start("double_life", {"Ana": {}})
    box.play("secret", on=True)
    gm, ana = await net.phone(box), await net.phone(box, "Ana")
    assert "difficulty" not in [
        each["name"] for each in (await ana.ask("form", action="test", who=["Ana"]))["fields"]
    ]
    assert (await ana.begin("test", "Ana", stat="will", difficulty="easy"))["kind"] == "denied"
    assert (await ana.preview("test", "Ana", stat="will"))["odds"] == []
    ana.heard.clear()
    await gm.begin("test", "Ana", stat="focus", difficulty="difficult")
    assert gm.view["waiting"]["odds"]
    await ana.until(lambda view: view["waiting"])
    assert (await ana.command("roll"))["kind"] == "denied"
    await gm.command("give", faces=[{"sides": 20, "value": 19}])
    assert (gm.view["latest"]["report"]["headline"], len(gm.view["latest"]["offers"])) == ("Total Failure", 1)
    await ana.until(lambda view: not view["waiting"])
    assert (await ana.command("accept", place=0))["kind"] == "denied"
    await gm.command("amend", seq=2, place=0, value=18)
    await ana.until(lambda view: view["waiting"])
    for do in ("confirm", "undo", "undo"):
        await gm.command(do)
        entries = (await ana.ask("history"))["entries"]
        assert all(entry["dice"] == entry["reasons"] == [] for entry in entries)
    assert not any(
        word in "".join(ana.heard).lower() for word in ("focus", "difficult", "failure", "luck:", "%")
    )


async def test_a_link_follows_a_rename_and_its_undo(table, net):
    mara = await net.phone(table, "Mara")
    table.play("rename", "Mara", name="Marigold")
    await mara.until(lambda view: view["who"] == "Marigold" and view["head"])
    assert "error" not in await mara.begin("tire", "Marigold")
    table.act(table.table.undo)
    table.act(table.table.undo)
    await mara.until(lambda view: view["who"] == "Mara" and view["head"])
    table.play("move", "Mara", place=2)
    assert table.console.phones.links.of("ether-1.db", "Mara")


async def test_a_retired_characters_link_does_not_gain_one_renamed_to_match(table, net):
    oda = await net.phone(table, "Oda")
    table.play("remove", "Oda")
    table.play("rename", "Mara", name="Oda")
    while await oda.receive():
        pass
    assert oda.socket.close_code == 4401


@pytest.mark.parametrize("leaving", ["campaign", "retired", "turned foe"])
async def test_a_player_whose_character_is_not_here_sees_nothing(table, net, leaving):
    mara = await net.phone(table, "Mara")
    {
        "campaign": lambda: table.start("ether", {"Mara": {}}),
        "retired": lambda: table.play("remove", "Mara"),
        "turned foe": lambda: table.play("set", "Mara", npc=True),
    }[leaving]()
    await mara.until(lambda view: not view["head"])
    assert [name for name, section in mara.view.items() if section] == ["who"]
    assert (await mara.ask("history"))["kind"] == "denied"
    seen = (await net.phone(table)).view["seen"]
    assert (await mara.command("begin", step={"action": "test", "who": ["Mara"]}, seen=seen))[
        "kind"
    ] == "denied"


# Every foe's sheet carries marks that nothing else does.
_CURSE = {"conditions": {"Zzyzx": {"modifier": 1}}}
MARKED = {
    "ether": _CURSE
    | {"defense": 7771, "max_endurance": 7772, "skills": {"zzyzx": 7773}, "weapons": {"Zzyzx": {}}},
    "dnd6": _CURSE
    | {"kind": "monster", "skills": {"zzyzx": 1}, "weapons": {"Zzyzx": {}}, "sources": ["Zzyzx"]},
    "double_life": _CURSE | {"attack_mastery": 7771, "defense_mastery": 7772, "free_xp": 77730},
}


def everything_for(link, lookout, table, step):
    views = Views(lookout.look(table))
    said = [json.loads(data) for name, data in views.of(link).items() if name != "seen"]
    queries = Queries(views.standing, views.snapshot.seen, link.who)
    asked = [protocol.History("1"), protocol.Preview("1", step), protocol.Form("1", step.action, step.who)]
    for query in (*asked, protocol.Sheet("1", "Foe"), protocol.Sheet("1", "Ana")):
        try:
            said.append({key: part for key, part in queries.answer(query).items() if key != "seen"})
        except (Refusal, Mistake) as error:
            said.append(str(error))
    return encode(said).decode().lower()


@pytest.mark.parametrize("name", game_files())
def test_in_random_play_no_mark_on_a_foes_sheet_reaches_a_player(name, tmp_path):
    game, rng, lookout, gm_saw = load_game(name), random.Random(7), Lookout(), 0
    party = {"Ana": {}, "Bo": {}, "Foe": MARKED[name] | {"npc": True}}
    for _ in range(8):
        table = Table(Library(tmp_path).create(game, read_party(game, party)))
        ana = Link("a", table.save.path.name, "Ana")
        with closing(table.save):
            table.save.db.execute("PRAGMA synchronous = OFF")
            for _ in range(25):
                raw = random_step(table.game, table.state, rng)
                step = as_step(table.game, table.state, raw)
                told_by_gm = "zzyzx" in str(raw).lower() and step.who != ("Foe",)
                if told_by_gm or step.action in ("rename", "remove") or "npc" in step.options:
                    continue

                def check(handful=None, table=table, step=step, ana=ana):
                    heard = everything_for(ana, lookout, table, step)
                    assert "zzyzx" not in heard and not re.search(r"(?<![\d.])7,?7[67]\d", heard), step
                    return handful and rng.choice(handful.span())

                with suppress(Refusal):
                    direct.play(table, Move(step, raw.get("say", {})), check)
                check()
                gm_saw += "zzyzx" in everything_for(Link("g"), lookout, table, step)
    assert gm_saw > 50


async def test_the_gms_history_is_never_served_to_a_player(table, net):
    table.play("attack", "Mara", [9], target="Wolf")
    gm, mara = await net.phone(table), await net.phone(table, "Mara")
    told = ["against 13" in str((await each.ask("history"))["entries"]) for each in (gm, mara, gm, mara)]
    assert told == [True, False, True, False]
