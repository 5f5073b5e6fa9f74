"""The campaigns that are measured: the Python games and the largest game file, small and large."""

import random
from contextlib import closing
from itertools import cycle, product
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from device.games import game_files, is_python, seed
from device.scenario_file import load_scenario
from device.scenarios import direct
from device.scenarios.moves import Move
from device.storage.backups import back_up
from device.storage.library import Library
from device.table.campaign import Table
from device.table.draft import Draft
from rules.engine.party import read_party
from rules.engine.report import Step
from rules.engine.steps import read_step
from rules.schema.records import REQUIRED

_LARGEST_FILE = max(game_files(), key=lambda name: game_files()[name].stat().st_size)
GAMES, SHEETS, ACTIONS = (*filter(is_python, game_files()), _LARGEST_FILE), (4, 40), (10, 100_000)


class Case(Struct, frozen=True):
    scratch: Path
    game: str
    sheets: int
    actions: int

    def __str__(self):
        return f"{self.game}, {self.sheets} sheets, {self.actions:,} actions"

    @property
    def data_dir(self):
        return self.scratch / f"{self.game}-{self.sheets}-{self.actions}"

    @property
    def path(self):
        return Library(self.data_dir).current()


def cases(scratch, games=GAMES, sheets=SHEETS, actions=ACTIONS):
    found = [Case(scratch, *each) for each in product(games, sheets, actions)]
    for case in found:
        if not case.path:
            _make(case)
    return found


def party(game, sheets):
    """The starter party, over and over."""
    starters = load_scenario(seed(game, "party.yaml")).party.items()
    return {
        f"{name} {place // len(starters) + 1}".removesuffix(" 1"): sheet
        for place, (name, sheet) in zip(range(sheets), cycle(starters))
    }


def first_test(table, name):
    """The game's first action, with the first choice of whatever it must be told."""
    action = next(iter(table.game.actions.values()))
    draft = Draft(table.game, table.state, Step(action.name, (name,)))
    asked = [each for each in action.options.fields.values() if each.default is REQUIRED]
    asked = asked or [each for each in action.options.fields.values() if each.leads][:1]
    picks = {field.name: draft.picks(field.kind, field.suggest) for field in asked}
    needed = {key: next(pick.value for pick in each if pick.value) for key, each in picks.items() if each}
    return read_step(table.game, table.state, action.name, name, needed)


def act(table, chance):
    step = first_test(table, chance.choice(list(table.state.sheets)))
    direct.play(table, Move(step), lambda handful: chance.choice(handful.span()))


def _make(case):
    """Ten actions are played. A longer log repeats them, since playing it all would take minutes."""
    game, chance = load_scenario(seed(case.game, "party.yaml")).game, random.Random(1)
    table = Table(Library(case.data_dir).create(game, read_party(game, party(case.game, case.sheets))))
    with closing(table.save) as save:
        for _ in range(10):
            act(table, chance)
        log = save.entries
        played = list(log.contents(range(1, 11)))
        with save.transaction():
            for seq, (place, report, patch) in zip(range(11, case.actions + 1), cycle(played)):
                log.insert(replace(place, seq=seq), report, patch)
            save._set(revision=case.actions, entries=case.actions, undo=case.actions)
    back_up(save.path)
