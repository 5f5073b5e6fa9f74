"""The box, its tray and three phones acting at once, over a network that delays, drops and repeats.

The daemon, the tray's firmware, the save file and the phones' messages are real. The clock and the network
are made up, so a seed gives the same evening each time.
"""

import heapq
import random
import re
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import patch

from msgspec import json, to_builtins

from device.events import Job
from device.games import load_game
from device.phone import protocol
from device.phone.box import Box
from device.phone.commands import carry_out
from device.phone.links import Links
from device.phone.sections import Views
from device.scenarios.simulated_box import Rig
from device.storage.library import Library
from device.table.viewer import BOX, Maker
from rules.dice.faces import faces_of
from rules.engine.attempt import Attempt
from rules.engine.party import read_party
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from tests.rules.random_steps import as_step, drawn_step

PLAYERS = ("Ana", "Bo")
SECRET = re.compile(b"zzyzx", re.IGNORECASE)
PARTY = {"Ana": {}, "Bo": {}, "Foe": {"npc": True, "conditions": {"Zzyzx": {"modifier": 1}}}}
GM_ONLY = (
    Step("next_turn"),
    Step("start_scene"),
    Step("secret"),
    Step("count", (), {"name": "Zzyzx", "most": 8, "secret": True}),
    Step("note", ("Ana",), {"text": "Heir of Zzyzx", "secret": True}),
    Step("plan_encounter", (), {"name": "Zzyzx", "foes": {}}),
)


class Phone:
    """As the page does, it sends one command at a time, and again until it has an answer."""

    def __init__(self, name, link):
        self.name, self.link, self.view, self.unanswered = name, link, None, None


class Evening:
    def __init__(self, folder, game, seed):
        self.folder, self.rng, self.tally = folder, random.Random(seed), Counter()
        self.now, self.coming, self.numbers = 0.0, [], count()
        self.applied, self.told, self.boots = Counter(), {}, 0
        loaded = load_game(game)
        Library(folder).create(loaded, read_party(loaded, PARTY)).close()
        self.boot()
        self.phones = [Phone(name, self.box.links.issue(self.host.snapshot, name)) for name in ("", *PLAYERS)]

    def boot(self):
        self.rig, self.boots = Rig(self.folder).boot(), self.boots + 1
        self.console, self.host = self.rig.console, self.rig.console.host
        self.host.table.save.db.execute("PRAGMA synchronous = OFF")
        self.box = Box(self.host, self.console.inbox, Links(self.folder), self.console.trouble)

    def restart(self):
        was = self.host.snapshot
        self.rig.close()
        self.boot()
        now = self.host.snapshot
        assert (now.seen, now.campaign.state) == (was.seen, was.campaign.state)
        assert (now.request and now.request.faces) == (was.request and was.request.faces)
        self.tally["restarts in mid-throw" if now.request else "other restarts"] += 1

    def later(self, delay, act):
        heapq.heappush(self.coming, (self.now + delay, next(self.numbers), act))

    def play(self, until):
        while self.coming and not until():
            at, _, act = heapq.heappop(self.coming)
            self.rig.wait(at - self.now)
            self.now = at
            act()

    # The network

    def carry(self, act):
        """A message is lost with its socket, or comes late, and never outlives a restart."""
        boots, delay = self.boots, self.rng.choice((0.01, 0.01, 0.05, 0.3, 1.5, 5))
        if self.rng.random() < 0.1:
            self.tally["messages dropped"] += 1
        else:
            self.later(delay, lambda: boots == self.boots and act())

    def show(self, phone):
        sections = Views(self.host.snapshot).of(phone.link)
        view = {name: json.decode(data) for name, data in sections.items()}
        if phone.name:
            history = Views(self.host.snapshot).view(phone.link).history(self.host.table.save, None, 5, True)
            assert not SECRET.search(b"".join([*sections.values(), json.encode(history)]))
            results = [
                view["latest"]["result"],
                *(to_builtins(each.result) for each in history.entries),
            ]
            assert not any(each and each["secret"] and (each["dice"] or each["reasons"]) for each in results)
        self.carry(lambda: setattr(phone, "view", view))

    def send(self, phone, message):
        if phone.unanswered is message:
            self.carry(lambda: self.arrive(phone, message))
            self.later(2.5, lambda: self.send(phone, message))

    def arrive(self, phone, message):
        before, done = self.host.snapshot, []

        def work():
            with suppress(Refusal, Mistake), patch("device.phone.commands.monotonic", lambda: self.now):
                done.append(
                    carry_out(self.box, phone.link.key, protocol.MESSAGE.decode(json.encode(message)))
                )

        self.rig.send(Job(work))
        if self.host.snapshot.seen != before.seen:
            self.applied[message["id"]] += bool(done)
            self.check_throw(before, Maker("phone", phone.link.who), message["command"]["seen"]["prompt"])
        if self.rng.random() < 0.02:
            self.restart()
            self.tally["replies lost to a restart"] += 1
        else:
            self.carry(lambda: self.hear(phone, message, bool(done)))

    def hear(self, phone, message, done):
        assert self.told.setdefault(message["id"], done) == done, "it was told two things"
        if phone.unanswered is message:
            phone.unanswered = None

    def check_throw(self, before, maker, prompt_seen):
        """Whoever changes a throw had seen it and may, and its owner is told if it ends unfinished."""
        was, now = before.request, self.host.snapshot
        if not was or (
            now.request
            and now.request.intent.given == was.intent.given
            and now.seen.prompt == before.seen.prompt
        ):
            return
        assert prompt_seen.partition(".")[0] == was.intent.token, "it landed on a throw that was not seen"
        assert not maker.character or maker.character in (was.whose, was.intent.owner.character)
        goes_on = now.request and now.request.intent.token == was.intent.token
        finished = now.seen.revision > before.seen.revision and (
            was.intent.amending or now.campaign.latest.step == was.intent.step
        )
        if not (goes_on or finished or maker == was.intent.owner):
            assert now.notices != before.notices and was.intent.owner in now.notices[-1].to
            self.tally["owners told of a cancelled throw"] += 1

    # The people

    def at_a_phone(self, phone):
        self.later(self.rng.uniform(0.2, 2), lambda: self.at_a_phone(phone))
        self.show(phone)
        if phone.view and not phone.unanswered and (command := self.choose(phone)):
            command |= {"seen": phone.view["seen"]}
            phone.unanswered = {
                "ask": "do",
                "id": str(next(self.numbers)),
                "at": self.now,
                "command": command,
            }
            self.send(phone, phone.unanswered)

    def choose(self, phone):
        rng, waiting = self.rng, phone.view["waiting"]
        game, state = self.host.table.game, self.host.table.state
        if waiting and waiting["may_reply"] and rng.random() < 0.8:
            if rng.random() < 0.15:
                return {"do": rng.choice(("TakeBack", "Cancel", "RollForMe", "Confirm"))}
            if waiting["question"]:
                return {"do": "Answer", "value": waiting["question"]["default"]}
            if not waiting["due"]:
                return {"do": "Confirm"}
            face = rng.choice(faces_of(waiting["due"][0]["sides"]))
            return {"do": "TypeFaces", "handfuls": [{"place": waiting["places"][0], "faces": str(face)}]}
        offered = [
            each
            for each in (*phone.view["latest"]["after"], *phone.view["latest"]["undo"])
            if not each["asks"]
        ]
        insists = {"displace": rng.random() < 0.3}
        if offered and rng.random() < 0.4:
            line = rng.choice(offered)
            return line["command"] or (line["step"] and {"do": "Begin", "step": line["step"]} | insists)
        if not phone.name and rng.random() < 0.4:
            return {"do": "Begin", "step": to_builtins(rng.choice(GM_ONLY))} | insists
        for _ in range(20):
            raw = drawn_step(game, state, game.actions[rng.choice(list(game.own_actions))], rng)
            if (not phone.name or raw.get("who") == phone.name) and not SECRET.search(str(raw).encode()):
                with suppress(Mistake, Refusal):
                    step = as_step(game, state, raw)
                    if rng.random() < 0.1 or Attempt(game, state, step):  # a few will be refused
                        return {"do": "Begin", "step": to_builtins(step)} | insists
        return None

    def at_the_box(self):
        """Looks, decides, and presses a moment later, whatever has happened in between."""
        top, rng, boots = self.console.top, self.rng, self.boots
        seen = self.host.snapshot.seen.prompt if top.replies else ""
        if top.replies:
            keys = rng.choice((*[f"{rng.randint(1, 4)}#"] * 5 * top.gathers_digits, "roll", "ok", "back"))
        else:
            keys = rng.choice(("roll", "roll", "next", "undo") if top.idle else ("roll", "back"))

        def press():
            for key in (keys if keys.endswith("#") else [keys]) if boots == self.boots else ():
                before = self.host.snapshot
                self.rig.press(key) if key == keys else self.rig.type(key)
                self.check_throw(before, BOX, seen)
                self.tally["presses that counted"] += self.host.snapshot.seen != before.seen
            self.later(rng.uniform(0.2, 2), self.at_the_box)

        self.later(rng.uniform(0.1, 0.6), press)


def run(game, commands, seed):
    dice = random.Random(seed)
    with (
        tempfile.TemporaryDirectory(prefix="trayside-") as folder,
        patch("device.table.campaign.SystemRandom", lambda: dice),
    ):
        evening = Evening(Path(folder), game, seed)
        try:
            evening.at_the_box()
            for phone in evening.phones:
                evening.at_a_phone(phone)
            evening.play(until=lambda: len(evening.told) >= commands)
        finally:
            evening.rig.close()
    assert max(evening.applied.values()) == 1
    assert {id: bool(evening.applied[id]) for id in evening.told} == evening.told
    done = sum(evening.told.values())
    return evening.tally + Counter({"commands done": done, "commands told as not done": commands - done})
