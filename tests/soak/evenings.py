"""Random evenings whose every step is one revision, with what the save file must hold after each."""

import random
from contextlib import closing

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from device import yamlfile
from device.games import game_files, seed
from device.scenario_file import STEP, load_scenario
from device.scenarios import direct
from device.scenarios.moves import Move, read_move
from device.storage.backups import check
from device.storage.library import open_save
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.errors import Mistake, Refusal
from tests.rules.random_steps import random_step

GAMES = tuple(game_files())
TAKING_BACK = (
    *({"do": verb} for verb in ("undo", "undo", "redo", "redo")),
    {"do": "amend", "with": {"back": 2, "strike": True}},
    {"do": "amend", "with": {"back": 3, "face": 1}},
)


class Evening(Struct):
    game: str
    steps: list[dict]
    moves: list[Move]
    records: list[object]  # by revision

    def scenario(self, start, stop):
        party = starter(self.game).party
        return yamlfile.dump({"game": self.game, "party": party, "steps": self.steps[start:stop]})


def starter(game):
    return load_scenario(seed(game, "party.yaml"))


def open_table(path):
    return Table(open_save(path))


def record(table):
    """The sheets and the whole log, less what differs by how an action was entered."""
    log = [
        (each.seq, each.status, each.report.headline, [face.value for face in each.report.faces])
        for each in table.save.log(everything=True)
    ]
    return to_builtins(replace(table.state, last_choices={})), list(table.state.sheets), hash(repr(log))


def play_at_random(table, chance):
    """One step that is not refused, as a scenario would have it and as a move."""
    while True:
        raw = (
            chance.choice(TAKING_BACK)
            if chance.random() < 0.25
            else random_step(table.game, table.state, chance)
        )
        raw, faces = {key: value for key, value in raw.items() if key != "say"}, []

        def throw(handful, faces=faces):
            faces.append(chance.choice(handful.span()))
            return faces[-1]

        try:
            move = read_move(table, STEP.read(raw))
            direct.play(table, move, throw)
        except (Refusal, Mistake):
            table.cancel()
            continue
        return raw | {"dice": faces}, replace(move, faces=tuple(faces))


def random_evening(game, length, chance: random.Random):
    with closing(SaveFile.in_memory()) as save:
        table = Table.start(save, *starter(game).opening(), "Soak")
        evening = Evening(game, [], [], [record(table)])
        for _ in range(length):
            step, move = play_at_random(table, chance)
            evening.steps.append(step)
            evening.moves.append(move)
            evening.records.append(record(table))
    return evening


def judge(table, evening, shown):
    """The table of a file that was cut off, when the screen had shown that revision."""
    assert not check(table.save)
    assert table.revision >= shown, f"action {shown} was shown, and the file ends at {table.revision}"
    assert table.revision <= shown + 1, f"the file is at {table.revision}, far past {shown}"
    assert record(table) == evening.records[table.revision], (
        f"the file is not as action {table.revision} left it: {evening.steps[table.revision - 1]}"
    )
