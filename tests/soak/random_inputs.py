"""Random inputs from every source at once: no crash, no invalid sheet, and no screen without a way out."""

import random
import sys
from collections import Counter
from contextlib import closing, suppress

from msgspec.structs import replace

from device import events
from device.games import seed as seed_file
from device.scenario_file import load_scenario
from device.scenarios.simulated_box import Rig
from device.screen.console import REACTION
from device.screen.menu import DISCARD
from device.table.campaign import Table
from device.table.commands import Begin, Cancel, Give, Redo, Typed, Undo
from device.table.viewer import GM_PHONE
from rules.dice.faces import read_as
from rules.errors import Mistake, Refusal
from tests.device.screen.drawing.legible import flaws
from tests.rules.random_steps import as_step, random_step

BUTTONS = ("up", "down", "ok", "back", "roll", "rest", "undo", "next")
WEIGHTS = (8, 14, 14, 7, 4, 1, 1, 3)
CAMPAIGN_INPUTS = 20_000  # then a fresh one, since random house rules and foes pile up
SIZES = ((320, 240), (320, 240), (240, 240), (800, 480))
CHECK_EVERY = 200
WAY_OUT = 250  # presses of back: each of a hundred faces or letters takes one


class DeafCamera:
    def __getattr__(self, name):
        return lambda *_: None


class Monkey:
    def __init__(self, game, rng):
        self.rng, self.rig = rng, Rig(four_buttons=rng.random() < 0.2, size=rng.choice(SIZES), tray="off")
        self.console = self.rig.console
        self.console.peripherals.camera = DeafCamera()
        table = Table(self.console.library.create(*load_scenario(seed_file(game, "party.yaml")).opening()))
        table.save.db.execute("PRAGMA synchronous = OFF")  # the disk has a soak of its own
        self.rig.daemon.backups.notice = lambda *_: None
        self.console.switch(table)
        self.rig.daemon.show()

    def close(self):
        self.rig.close()

    def act(self):
        rng, rig = self.rng, self.rig
        if self.console.top.title == "Box" and self.console.top.cursor == 2:
            rig.press("up")  # the phones' menu would open a port
        chance = rng.random()
        if chance < 0.04:
            pin = rig.pins.pin(rng.choice(list(rig.config.buttons.values())))
            pin.drive_low()
            rig.wait(rng.choice((0.001, 0.05, 0.7)))
            pin.drive_high()
            rig.wait(rng.choice((0.001, 0.05)))
        elif chance < 0.0405:
            rig.wait(1000)
        elif chance < 0.15:
            rig.wait(REACTION)
        else:
            rig.send(self._event())

    def _event(self):
        rng, console = self.rng, self.console
        prompt = rng.choice((console.prompt,) * 6 + (-1, -1, console.prompt - 1))
        digits = str(rng.choice((rng.randint(0, 7), rng.randint(0, 24), rng.randint(0, 700), 10**39)))
        match rng.choices(range(9), (55, 22, 12, 2, 2, 2, 1, 1, 1))[0]:
            case 0:
                gesture = rng.choices(("tap", "hold", "let_go"), (30, 1, 1))[0]
                return events.Press(rng.choices(BUTTONS, WEIGHTS)[0], gesture)
            case 1:
                keys = "12456789012ABCD*##" if console.top.title == "Box" else "12345678901234ABCD*##"
                return events.TrayKey(rng.choice(keys), prompt)
            case 2:
                return events.TrayNumber(digits, prompt)
            case 3:
                return events.TrayTyping(rng.choice((digits, "")), prompt)
            case 4:
                return self._sighting(prompt)
            case 5:
                return events.Job(self._phone)
            case 6:
                return events.Text(
                    rng.choice(("Zoë", " ", "<b>", "2d6", "1/2", "\n", "x" * 150, "party", "日本"))
                )
            case 7:
                return events.PartStatus(
                    rng.choice(("tray", "tray", "camera")),
                    *rng.choice(((True, ""),) * 3 + ((False, "gone"),)),
                )
        return rng.choice(
            (
                events.TraySettled(),
                events.TrayKnock(rng.randrange(65536)),
                events.Taught(True),
                events.Taught(False, "No"),
            )
        )

    def _sighting(self, prompt):
        rng, table = self.rng, self.console.table
        open_throw = table.attempt and table.attempt.open_throw
        kinds = list(map(read_as, open_throw.due())) if open_throw else []
        if not kinds or rng.random() < 0.4:
            kinds = rng.choices((4, 6, 10, 20, 100, *kinds), k=rng.randint(0, 4))
        dice = tuple(events.SeenDie(sides, rng.randint(1, sides), rng.random() < 0.8) for sides in kinds)
        sure = all(die.sure for die in dice) and rng.random() < 0.9
        return events.Seen(dice, sure, prompt, "" if sure else "Glare")

    def _phone(self):
        rng, host = self.rng, self.console.host
        table = host.table
        if table.attempt and table.attempt.open_throw and rng.random() < 0.7:
            command = Give((Typed(table.attempt.open_throw.next.sides, rng.randint(1, 6)),))
        elif rng.random() < 0.2:
            command = rng.choice((Undo(), Redo(), Cancel()))
        else:
            command = Begin(as_step(table.game, table.state, random_step(table.game, table.state, rng)))
        with suppress(Refusal, Mistake):
            host.do(replace(command, displace=rng.random() < 0.5), GM_PHONE)

    def check(self):
        table = self.console.table
        assert flaws(self.rig.daemon.painter) == []
        for sheet in table.state.sheets.values():
            table.game.sheet.read(table.game.values(sheet), table.state.sheets)
        table.game.check_sheets(table.state.sheets)
        assert Table(table.save).state == table.state, "the disk and the screen differ"
        self.rig.wait(REACTION)
        for _ in range(WAY_OUT):
            if len(self.console.stack) == 1:
                assert self.console.set_aside or not table.pending
                return
            keys = [each.key for each in getattr(self.console.top, "items", ())]
            if DISCARD in keys:  # the one question that back does not answer
                self.console.top.cursor = keys.index(DISCARD)
            self.rig.send(events.Press("ok" if DISCARD in keys else "back"))
        raise AssertionError(f"back does not lead out of {self.console.top}")


def run(game, inputs, seed):
    """How many inputs landed on each kind of screen."""
    rng, screens = random.Random(f"{game}:{seed}"), Counter()
    for start in range(0, inputs, CAMPAIGN_INPUTS):
        with closing(Monkey(game, rng)) as monkey:
            for done in range(1, min(CAMPAIGN_INPUTS, inputs - start) + 1):
                screens[type(monkey.console.top).__name__] += 1
                monkey.act()
                if done % CHECK_EVERY == 0:
                    monkey.check()
    return screens


if __name__ == "__main__":
    print(run(sys.argv[1], int(sys.argv[2]), sys.argv[3]).most_common())
