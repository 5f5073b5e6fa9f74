"""A host on a real library, with the makers and viewers of a small table."""

from device.games import load_game
from device.storage.library import Library
from device.table.campaign import Table
from device.table.commands import Begin, Give, Typed
from device.table.host import Host
from device.table.viewer import BOX, GM, Maker, Viewer
from rules.engine.party import read_party
from rules.engine.steps import read_step

ETHER = {"Mara": {"stats": {"strength": 2}}, "Oda": {}, "Wolf": {"npc": True, "defense": 13}}


class Evening:
    def __init__(self, folder, game="ether", party=ETHER):
        self.library, loaded = Library(folder), load_game(game)
        self.host = Host(self.library)
        self.host.seat(Table(self.library.create(loaded, read_party(loaded, party))))

    def restart(self):
        self.close()
        self.host = Host(self.library)
        self.host.seat(Table(self.library.open(self.library.current())))

    def close(self):
        self.host.seat(None)

    @property
    def table(self):
        return self.host.table

    @property
    def sheets(self):
        return self.table.state.sheets

    @property
    def seen(self):
        return self.host.snapshot.seen

    def player(self, name):
        return Maker("phone", self.table.state.id_of(name))

    def view(self, name=""):
        return self.host.view(Viewer("player", self.table.state.id_of(name)) if name else GM)

    def step(self, action, who=None, **options):
        return read_step(self.table.game, self.table.state, action, who, options)

    def play(self, action, who=None, faces=(), maker=BOX, **options):
        """With too few faces, the throw is left waiting."""
        self.host.do(Begin(self.step(action, who, **options)), maker)
        self.give(*faces)

    def give(self, *faces, maker=BOX, **more):
        for face in faces:
            self.host.do(Give((Typed(self.view().waiting().due[0].sides, face),), **more), maker)

    def take(self, label, name=""):
        """One of the offers."""
        (line,) = [line for line in self.view(name).offers() if line.label == label]
        self.host.do(line.command or Begin(line.step), self.player(name) if name else BOX)

    def story(self):
        """The reports that stand, oldest first."""
        return [entry.report for entry in self.table.save.story()][::-1]

    def notices(self, maker):
        return [notice.text for notice in self.host.snapshot.notices if maker in notice.to]
