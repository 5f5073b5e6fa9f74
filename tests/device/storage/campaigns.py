"""Small campaigns, and ways to damage them."""

import sqlite3
from contextlib import closing

from device.storage.library import Library
from device.table.campaign import Table
from rules.engine.steps import read_step
from tests.soak.evenings import starter

PAGE = 4096


def create(data_dir, actions=0):
    table = Table(Library(data_dir).create(*starter("ether").opening(), "Salt"))
    for _ in range(actions):
        wound(table)
    return table


def closed(data_dir, actions=0):
    with closing(create(data_dir, actions).save) as save:
        return save.path


def wound(table):
    """Every call leaves a different sheet."""
    fields = {"defense": (table.state.sheets["Pell"].defense + 1) % 30}
    table.begin(read_step(table.game, table.state, "set", "Pell", fields))


def alter(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def spoil_table(path, name):
    """Overwrites the first page of a table or an index, as a failing card would."""
    ((page,),) = alter(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
