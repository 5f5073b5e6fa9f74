"""Someone at the real daemon, for tests that read like play."""

import random
from pathlib import Path

from msgspec.structs import replace

from device.events import Job
from device.games import find_game, game_files, seed
from device.scenario_file import STEP, load_scenario
from device.scenarios import direct
from device.scenarios.moves import read_move
from device.scenarios.routes import routes
from device.scenarios.simulated_box import Rig
from device.scenarios.through_device import DevicePlayer
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from device.table.viewer import Maker
from rules.engine.party import read_party
from rules.errors import Refusal

GAMES = tuple(game_files())


def new_table(game, party=None):
    """Of a game's name or file. With the game's starter party, if none is given."""
    party = load_scenario(seed(game, "party.yaml")).party if party is None else party
    loaded = find_game(str(game), Path())
    return Table.start(SaveFile.in_memory(), loaded, read_party(loaded, party), "A test")


def _plain(table):
    """The box also remembers options that a script leaves out, and house rules give sheets a new class."""
    sheets = [(name, table.game.values(sheet)) for name, sheet in table.state.sheets.items()]
    return sheets, replace(table.state, sheets={}, last_choices={})


class Player(DevicePlayer):
    """A twin table plays each step directly first, so each test checks that buttons and script agree."""

    def __init__(self, game, party=None, seed=0, **rig):
        super().__init__(Rig(**rig))
        self.table, self.twin = new_table(game, party), new_table(game, party)
        self.rng = random.Random(seed)
        self.rig.seat(self.table)

    @classmethod
    def at(cls, rig):
        """At a box that has found its own campaign, with no twin."""
        player = cls.__new__(cls)
        DevicePlayer.__init__(player, rig)
        return player

    def do(self, action, who=None, dice=None, say=None, each=None, **options):
        return self.step({"do": action, "who": who, "with": options, "say": say, "each": each}, dice)

    def step(self, raw, dice=None):
        """The presses that it took."""
        return self.check(raw, *self.rehearse(raw, dice))

    def next_turn_and(self, action, who, dice=None, **options):
        """The presses for both, by one who knows what is coming."""
        turn, raw = {"do": "next_turn"}, {"do": action, "who": who, "with": options}
        first, second = self.rehearse(turn, None), self.rehearse(raw, dice)
        _, presses = self.play(first[0], second[0].step if second[0].faces else None)
        return presses + self.check(raw, *second)

    def rehearse(self, raw, dice=None):
        move, thrown, refusal = read_move(self.twin, STEP.read(raw)), [], None

        def next_face(handful):
            thrown.append(dice[len(thrown)] if dice else self.rng.choice(handful.span()))
            return thrown[-1]

        try:
            direct.play(self.twin, move, next_face)
        except Refusal as refused:
            refusal = str(refused)
        return replace(move, faces=tuple(thrown)), refusal

    def check(self, raw, move, refusal):
        self.refusal, presses = self.play(move)
        assert self.refusal == refusal, raw
        assert _plain(self.table) == _plain(self.twin), raw
        if not refusal:
            ours, theirs = self.table.latest, self.twin.latest
            assert (ours.result, ours.results) == (theirs.result, theirs.results), raw
        return presses

    def go(self, who, action):
        """To the first screen of someone's action."""
        self.go_home()
        found = (
            each
            for each in routes(self.console, (who,))
            if each.line.key == action and each.line.who == (who or "")
        )
        self._follow(next(each for each in found if each.start in ("party", "table")))

    def phone(self, command, who=""):
        """From that player's phone, or else the GM's."""
        host = self.console.host
        maker = Maker("phone", who and host.table.state.id_of(who))
        self.rig.send(Job(lambda: host.do(command, maker)))

    def pick(self, *labels):
        """Chooses each line by the start of its words, looking in groups if need be."""

        def holds(line, label):
            return line and any(each.label.startswith(label) or holds(each, label) for each in line.items)

        for label in labels:
            while not any(each.startswith(label) for each in self.labels) and (
                groups := [each.key for each in self.console.top.items if holds(each.line, label)]
            ):
                self.choose(groups[0])
            found = [each.key for each in self.console.top.items if each.row.label.startswith(label)]
            assert found, f"no {label!r} among {self.labels}"
            self.choose(found[0])

    @property
    def labels(self):
        return [each.row.label for each in self.console.top.items]

    @property
    def view(self):
        return self.rig.daemon.frame.view

    @property
    def glass(self):
        """Every word that is drawn."""
        return " ".join(text.text for text in self.rig.daemon.painter.texts)

    @property
    def faces(self):
        return [(face.value, face.source) for face in self.table.latest.faces]
