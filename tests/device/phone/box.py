"""The real daemon on a thread of its own, for phones to connect to."""

import queue
import threading
from concurrent.futures import Future

from device.games import load_game
from device.scenarios.simulated_box import Rig
from device.screen.console import REACTION
from device.screen.hardware.phones import phones_screen
from device.table.campaign import Table
from device.table.campaigns import games
from device.table.commands import Begin, Give, Typed
from device.table.viewer import BOX
from rules.engine.party import read_party
from rules.engine.steps import read_step
from tests.device.phone.client import PATIENCE


class Box:
    """Everything that touches the rig goes through `do`, which runs it on the table's thread."""

    def __init__(self, data_dir, **settings):
        self._calls, self._open, self.fault = queue.SimpleQueue(), True, None
        made = Future()
        self._thread = threading.Thread(target=self._run, args=(made, data_dir, settings), daemon=True)
        self._thread.start()
        self.rig = made.result(PATIENCE)
        self.console = self.rig.console

    def _run(self, made, data_dir, settings):
        try:
            rig = Rig(data_dir, **settings)
            rig.boot()
        except Exception as error:
            return made.set_exception(error)
        made.set_result(rig)
        while self._open:
            try:
                rig.daemon.turn(None if self._calls.empty() else 0)
            except Exception as fault:
                self.fault = fault
            if not self._calls.empty():
                work, outcome = self._calls.get()
                try:
                    outcome.set_result(work())
                except BaseException as error:
                    outcome.set_exception(error)
        return rig.close()

    def do(self, work):
        outcome = Future()
        self._calls.put((work, outcome))
        self.console.inbox.wake()
        return outcome.result(6 * PATIENCE)

    def act(self, work):
        """As a screen would, so that the box and the phones follow."""

        def acted():
            result = work()
            self.console.sync()
            self.rig.daemon.show()
            return result

        return self.do(acted)

    def close(self):
        self._open = False
        self.console.inbox.wake()
        self._thread.join(PATIENCE)
        if self.fault:
            raise self.fault

    def switch_on(self):
        def work():
            phones_screen(self.console)
            self.console.phones.switch_on()

        self.act(work)
        return self

    def start(self, game, party=None, name=""):
        """With no party, the game's starter party."""
        loaded = load_game(game)
        opening = (
            games(self.console.library).starter(game).opening()
            if party is None
            else (loaded, read_party(loaded, party))
        )
        self.act(lambda: self.console.switch(Table(self.console.library.create(*opening, name))))
        return self

    def command(self, command):
        self.act(lambda: self.console.host.do(command, BOX))

    def play(self, action, who=None, faces=(), **options):
        """With too few faces, the throw is left waiting."""
        self.command(Begin(read_step(self.table.game, self.table.state, action, who, options)))
        for face in faces:
            self.command(Give((Typed(self.table.attempt.open_throw.next.sides, face),), "script"))

    def read_the_screen(self):
        """The box takes no press for a moment after a phone has changed what it shows."""
        self.do(lambda: self.rig.wait(REACTION))

    def press(self, button):
        self.do(lambda: self.rig.press(button))

    def type(self, keys):
        self.do(lambda: self.rig.type(keys))

    def story(self):
        """The reports that stand, oldest first."""
        return self.do(lambda: [entry.report for entry in self.table.save.story()][::-1])

    @property
    def table(self):
        return self.console.table

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.console.phones.port}"

    def link(self, who=""):
        return self.do(lambda: self.console.phones.links.issue(self.console.host.snapshot, who))

    def invite(self):
        return self.do(lambda: self.console.phones.links.invite(self.console.host.snapshot))

    def url(self, who=""):
        return self.console.phones.urls(self.link(who))[0]
