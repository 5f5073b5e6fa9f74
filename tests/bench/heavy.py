"""The dearest press that a legal sheet can cause, beside the dearest with an ordinary sheet.

Each action is played through the daemon, from the party screen to its result. The first faces are typed, so
that the odds are counted again, and the box rolls the rest. A press costs the CPU time of the daemon's turn
that handles it and draws its frame; the least of three plays counts.
"""

import time

from device.scenario_file import STEP
from device.scenarios.moves import read_move
from device.screen.menus.throw import ThrowScreen
from tests.bench.figure import Figure, as_text
from tests.device.screen.menus.player import Player

TYPED, PLAYS = 3, 3
ATTACK = {"do": "attack", "who": "Ash", "with": {"target": "Bo"}}
FEAR = {"do": "fear", "who": "party", "with": {"source": "Fog", "amount": 400}}
DAMAGE = {"do": "damage", "who": "Ash", "with": {"target": "Bo", "weapon": "Club"}}
GIANT = {"stats": {"brawn": 100, "finesse": 100, "will": 100}, "armor": 100, "natural_weapon": 100}
# Some are far past the budget of work, and some are just within it.
ARMS = (
    "100d100",
    "1000d1000",
    "100d100kh50",
    "40d20kh20",
    "10d10!!kh5",
    "20d6r1!",
    "1000d2!",
    "1d1000r<=999",
)


def two(sheet):
    return {"Ash": sheet, "Bo": sheet}


def crowd(sheet):
    return {f"Guard {number}": sheet for number in range(1, 41)}


def cases():
    """Each with its name, game, step, party, house rules, and the ordinary party to compare it with."""
    for die in (6, 10, 20, 100, 1000):
        rules = {"check": {"die": die}}
        yield f"200d{die} a side", "dnd6", ATTACK, two(GIANT), rules, two({})
        yield f"40 sheets of 100d{die}", "dnd6", FEAR, crowd(GIANT), rules, crowd({})
    for dice in ARMS:
        armed = {"die": "orc", "weapon_die": dice, "armor_die": dice}
        yield dice, "double_life", ATTACK, two(armed), None, two({})
    for dice in ("1000d1000", "1000d2!"):
        armed, plain = ({"weapons": {"Club": {"damage": each}}} for each in (dice, "1d6"))
        yield dice, "ether", DAMAGE, two(armed), None, two(plain)
        armed, plain = ({"weapons": {"Club": {"damage": each, "to_hit": 30}}} for each in (dice, "1d6"))
        yield dice, "fifth", {**DAMAGE, "do": "attack"}, two(armed), None, two(plain)


class Timed(Player):
    def __init__(self, *table):
        super().__init__(*table)
        self.costs, self._typed, turn = [], 0, self.rig.daemon.turn

        def timed_turn(*patience):
            began = time.thread_time()
            busy = turn(*patience)
            self.costs.append(time.thread_time() - began)
            return busy

        self.rig.daemon.turn = timed_turn

    def _see_through(self, move):
        while isinstance(self.console.top, ThrowScreen):
            self._typed += 1
            self.face(2) if self._typed <= TYPED else self.rig.press("roll")


def dearest(game, step, party, rules=None):
    plays = []
    for _ in range(PLAYS):
        player = Timed(game, party)
        try:
            if rules:
                player.step({"do": "house_rules", "with": rules})
            player.costs.clear()
            player.play(read_move(player.twin, STEP.read(step)))
            assert player.table.latest.step.action == step["do"]
            plays.append(max(player.costs))
        finally:
            player.rig.close()
    return min(plays)


def measure(_scratch=None):
    for name, game, step, party, rules, ordinary in cases():
        extra = dearest(game, step, party, rules) - dearest(game, step, ordinary)
        yield Figure(
            "Dearest press with a legal sheet, over an ordinary one", f"{game}, {name}", extra, most=0.1
        )


if __name__ == "__main__":
    for figure in measure():
        print(*list(as_text([figure]))[1:], flush=True)
