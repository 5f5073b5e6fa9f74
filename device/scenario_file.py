"""Scenario files. A party file is a scenario with no steps, and so is a file of house rules."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from device import spreadsheet_files, yamlfile
from device.games import find_game, is_game_file, open_text, read_document, read_game
from rules.common.party_file import PREPARED, read_prepared
from rules.common.progress import PROGRESS, read_progress
from rules.common.updating import GameText
from rules.engine.game import AnyGame
from rules.engine.party import read_party
from rules.engine.state import State
from rules.engine.steps import Within
from rules.errors import Mistake
from rules.schema.kinds import Anything, Maybe, Words, wrong
from rules.schema.records import Field, Record
from rules.words import fold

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
    """A game file stands for its own party and examples."""
    text, document = read_document(path)
    return (
        examples_of(read_game(text, path), document)
        if is_game_file(document.data)
        else read_scenario(document)
    )


def examples_of(game: AnyGame, document: yamlfile.Document) -> Scenario:
    keys = {fold(key): value for key, value in document.data.items()}
    steps = _steps(document, keys.get("examples"), "examples")
    progress = dict.fromkeys((*PREPARED, *PROGRESS))
    return Scenario(
        document.calling("examples", "steps"), game, None, keys.get("party"), None, steps, progress
    )


def _steps(document: yamlfile.Document, raw: object, key: str) -> list[Any]:
    with document.located():
        steps = [] if raw is None else raw
        if not isinstance(steps, list):
            raise wrong("a list of steps, each starting with '- '", steps).under(key)
        if len(steps) > MOST_STEPS:
            raise Mistake(f"there are {len(steps):,} steps; the limit is {MOST_STEPS:,}", key)
    return steps


def read_scenario(document: yamlfile.Document) -> Scenario:
    top = Record.of(
        Field("game", Words(1000)),
        Field("game_text", Maybe(GameText()), None),
        Field("title", Maybe(Words()), None),
        *(Field(key, Anything(), None) for key in FILE_KEYS[2:]),
    )
    with document.located():
        spreadsheet_files.read_in(document)
        values = top.read(document.data)
        with Within("game"):
            text = values["game_text"]
            game = open_text(text) if text else find_game(values["game"], Path(document.name).parent)
    return Scenario(
        document,
        game,
        values["title"],
        values["party"],
        values["house_rules"],
        _steps(document, values["steps"], "steps"),
        {key: values[key] for key in (*PREPARED, *PROGRESS)},
    )
