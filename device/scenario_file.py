"""Scenario files. A party file is a scenario with no steps, and so is a file of house rules."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from device import yamlfile
from device.games import AnyGame, game_files, load_game
from rules.common.party_file import PREPARED, read_prepared
from rules.common.progress import PROGRESS, read_progress
from rules.engine.party import read_party
from rules.engine.state import State
from rules.engine.steps import Within
from rules.errors import Mistake
from rules.schema.kinds import Anything, Choice, Field, Maybe, Record, Words, wrong

MOST_STEPS = 100_000
FILE_KEYS = ("game", "title", "party", "house_rules", "steps", *PREPARED, *PROGRESS)

_PROSE = Maybe(Words(2000, lines=True))
STEP = Record.of(
    Field("do", Words()),
    *(Field(key, Anything(), None) for key in ("who", "with", "each", "dice", "say", "expect")),
    Field("note", _PROSE, None),
)


class Scenario(Struct, frozen=True):
    """`game` is without house rules. `party` and `house_rules` are as typed, until a campaign needs them."""

    document: yamlfile.Document
    game: AnyGame
    title: str | None
    party: object
    house_rules: object
    steps: list[Any]
    progress: dict[str, Any]

    def opening(self) -> tuple[AnyGame, State]:
        with self.document.located():
            with Within("house_rules"):
                game = self.game.amended(self.house_rules)
            with Within("party"):
                state = read_party(game, self.party)
            return game, read_progress(game, read_prepared(game, state, self.progress), self.progress)


def load_scenario(path: Path) -> Scenario:
    return read_scenario(yamlfile.load(path))


def read_scenario(document: yamlfile.Document) -> Scenario:
    top = Record.of(
        Field("game", Choice(tuple(game_files()), "game")),
        Field("title", Maybe(Words()), None),
        *(Field(key, Anything(), None) for key in FILE_KEYS[2:]),
    )
    with document.located():
        values = top.read(document.data)
        steps = [] if values["steps"] is None else values["steps"]
        if not isinstance(steps, list):
            raise wrong("a list of steps, each starting with '- '", steps).under("steps")
        if len(steps) > MOST_STEPS:
            raise Mistake(f"there are {len(steps):,} steps; the limit is {MOST_STEPS:,}", "steps")
    return Scenario(
        document,
        load_game(values["game"]),
        values["title"],
        values["party"],
        values["house_rules"],
        steps,
        {key: values[key] for key in (*PREPARED, *PROGRESS)},
    )
