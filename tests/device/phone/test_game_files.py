"""The game editor's side of the server."""

import asyncio
import sys
from pathlib import Path

import pytest

from device.games import LARGEST_GAME, game_files
from device.phone import checker, limits

LANTERN = (Path(__file__).parents[2] / "cases" / "lantern.yaml").read_text()


async def post(box, net, ask, who="", **fields):
    headers = {"Authorization": f"Bearer {box.link(who).key}"}
    response = await net.session.post(f"{box.origin}/games", json={"ask": ask} | fields, headers=headers)
    return await response.json() if response.ok else response.status


async def test_a_file_is_checked_and_tried_and_nothing_is_saved(box, net):
    async def check(text):
        return await post(box, net, "check", text=text, file="Lantern")

    async def odds(**more):
        found = await post(box, net, "try", text=LANTERN, file="Lantern", **more)
        return [(each["label"], round(36 * each["share"])) for each in found["forecast"]["odds"]]

    (finding,) = (await check(LANTERN.replace("2d6 + stat", "2d6 + stats.mihgt")))["findings"]
    assert finding["line"] == 11
    assert "might" in finding["message"]
    failing = await check(
        f"{LANTERN}party: {{Ash: }}\nexamples:\n- {{do: hurt, who: Ash, expect: {{Ash.harm: 5}}}}"
    )
    assert ([each["line"] for each in failing["findings"]], len(failing["actions"])) == ([23], 3)
    assert "500,000" in (await check("#" * (LARGEST_GAME + 1)))["findings"][0]["message"]
    assert "far more" in (await check("#" * limits.GAME_BYTES))["error"]
    move = (await check(LANTERN))["actions"][0][0]
    assert await odds(step={"action": move}) == [("Strong hit", 6), ("Weak hit", 15), ("Miss", 15)]
    stale = {"action": move, "who": ["Gone"], "options": {"stat": "wits", "renamed": 1}}
    assert (await odds(step=stale, sheet={"stats": {"wits": 2}, "harm": 4}))[0] == ("Strong hit", 10)
    assert not (box.console.config.data_dir / "games").exists()


async def test_a_copy_of_each_game_is_sound_and_its_actions_can_be_tried(box, net):
    for name in game_files():
        source = {"text": (await post(box, net, "read", name=name))["text"], "file": "copy"}
        checked = await post(box, net, "check", **source)
        assert checked["findings"] == []
        for action, _ in checked["actions"][:2]:
            tried = await post(box, net, "try", **source, step={"action": action}, throw=True)
            assert tried["sample"] or tried["forecast"]["refusal"]


async def test_saving_never_replaces_a_text_that_was_not_seen(box, net):
    first = await post(box, net, "save", text=LANTERN, file="../Lantern")
    assert first["file"] == "lantern.yaml"
    assert await post(box, net, "save", text=LANTERN, file="Lantern") == first  # sent again
    second = await post(box, net, "save", text=f"{LANTERN}# mine\n", **first)
    late = await post(box, net, "save", text=f"{LANTERN}# theirs\n", **first)
    assert late == {"clash": second | {"other": "lantern-2.yaml"}}
    assert (await post(box, net, "read", name="lantern.yaml"))["text"].endswith("# mine\n")
    for name in ("../phones.json", "phones.json", "ether"):
        assert "error" in await post(box, net, "remove", name=name)
    assert "error" in await post(box, net, "read", name="../phones.json")


@pytest.mark.parametrize("ask", ["read", "save", "remove", "check", "try"])
async def test_only_the_gm_may_edit(table, net, ask):
    assert await post(table, net, ask, who="Mara") == 403
    assert (await net.session.post(f"{table.origin}/games", json={"ask": ask})).status == 401


async def test_the_table_plays_on_while_a_check_hangs_and_the_check_is_ended(table, net, monkeypatch):
    gm = await net.phone(table)
    with monkeypatch.context() as patch:
        patch.setattr(checker, "WORKER", (sys.executable, "-c", "import time; time.sleep(60)"))
        patch.setattr(limits, "GAME_SECONDS", 1)
        hung = asyncio.create_task(post(table, net, "check", text=LANTERN, file="lantern"))
        assert "error" not in await gm.begin("note", text="Still playing")
        assert "took over" in (await hung)["error"]
    assert (await post(table, net, "check", text=LANTERN, file="lantern"))["title"] == "Lantern"
