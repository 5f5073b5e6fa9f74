"""The games on the box: those that ship, and the table's own game files in the data folder.

It touches no campaign, so any thread may use it. A game is known by its name if it ships, and otherwise by
the name of its file. Whatever cannot be done raises a Problem.
"""

import re
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from device import games, yamlfile
from device.errors import Problem
from device.games import SUFFIXES
from device.scenario_file import Scenario, load_scenario
from device.storage.files import write_whole
from rules.engine.game import AnyGame
from rules.engine.report import Step
from rules.errors import unknown
from rules.words import fold, titled

MOST_FILES = 100
_FINDING = re.compile(r"(.*?):([0-9]+): (.*)")
_TITLE = re.compile(r"^title:.*", re.MULTILINE)


class Listed(Struct, frozen=True):
    """`trouble` is the first mistake in a broken file, with its line."""

    name: str
    title: str
    own: bool = False
    trouble: str = ""
    has_party: bool = True


class Finding(Struct, frozen=True):
    line: int
    message: str


class Checked(Struct, frozen=True):
    """There is a `game` if there are no findings."""

    game: AnyGame | None
    findings: tuple[Finding, ...] = ()


class Clash(Struct, frozen=True):
    """Saving would replace this `version` of the `file`. `other` is a name that is free."""

    file: str
    version: str
    other: str


class GameShelf:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "games"
        self._data_dir = data_dir

    def games(self) -> list[Listed]:
        shipped = [Listed(name, games.shipped_title(name)) for name in games.game_files()]
        files = self._files()
        stamps = tuple(map(_stamp, files.values()))  # one file may extend another
        return [*shipped, *(_listed(path, stamps) for path in files.values())]

    def own_names(self) -> list[str]:
        """Without checking any of them."""
        return list(self._files())

    def _files(self) -> dict[str, Path]:
        """A file that is dropped into the data folder itself counts too, unless it is something else."""
        loose = [path for path in _yaml_files(self._data_dir) if _may_be_a_game(path, _stamp(path))]
        return {path.name: path for path in (*loose, *_yaml_files(self.folder))}

    def _path(self, name: str) -> Path:
        if not (path := self._files().get(name)):
            raise Problem(unknown("game", name, [*games.game_files(), *self._files()]).message)
        return path

    def game(self, name: str) -> AnyGame:
        return games.load_game(name) if name in games.game_files() else games.load_file(self._path(name))

    def starter(self, name: str) -> Scenario:
        shipped = name in games.game_files()
        return load_scenario(games.seed(name, "party.yaml") if shipped else self._path(name))

    def updates(self, playing: AnyGame) -> list[Listed]:
        """What a campaign of this game can take up: another version of it, or a game that extends it."""
        family = {playing.id, *playing.lineage} - {""}

        def related(each: Listed) -> bool:
            if each.trouble:
                return True
            if not each.own and (each.name not in family or games.is_python(each.name)):
                return False
            game = self.game(each.name)
            akin = family & {game.id, *game.lineage} or game.title == playing.title
            shared = game.own_actions.keys() & playing.own_actions.keys()  # a copy under a title of its own
            akin = akin or 2 * len(shared) > len(playing.own_actions)
            return bool(akin) and game.foundation == playing.foundation and game.text != playing.text

        return [each for each in self.games() if related(each)]

    def update(self, name: str) -> Step:
        """Its forecast says what it does to each sheet."""
        return Step("update_game", (), {"text": self.game(name).text})

    # For an editor

    def text(self, name: str) -> str:
        return yamlfile.read_text(self._path(name))

    def copy_of(self, name: str) -> str:
        """The text to start from. A game that is written in Python cannot be copied, so it is extended."""
        if name not in games.game_files():
            return self.text(name)
        title = yamlfile.dump({"title": f"Our {games.shipped_title(name)}"}).strip("{}\n")
        party = yamlfile.read_text(games.seed(name, "party.yaml")).partition("\nparty:")
        if games.is_python(name):
            return f"{title}\nextends: {name}\n{''.join(party[1:])}"
        text = _TITLE.sub(lambda _: title, yamlfile.read_text(games.game_files()[name]), 1)
        return text if "\nparty:" in text else text + "".join(party[1:])

    def check(self, text: str, file: str = "game.yaml") -> Checked:
        path = self.destination(file)
        try:
            return Checked(games.read_game(text, path))
        except Problem as problem:
            return Checked(None, findings_in(problem, path))

    def save(self, text: str, file: str) -> str:
        """Gives the game's name. A broken file is saved too, so that no work is lost, and listed as such."""
        path = self.destination(file)
        if len(text) > games.LARGEST_GAME:
            raise Problem(f"A game file can have {games.LARGEST_GAME:,} characters, and this has more")
        if not path.exists() and len(self._files()) >= MOST_FILES:
            raise Problem(f"The box holds {MOST_FILES} game files; remove one first")
        write_whole(path, text.encode(errors="replace"))
        return path.name

    def version(self, name: str) -> str:
        return sha256(self._path(name).read_bytes()).hexdigest()

    def clash(self, text: str, file: str, version: str) -> Clash | None:
        """If saving would replace some other text than the `version` that the editor began with."""
        path = self.destination(file)
        if not path.exists() or path.read_bytes() == text.encode(errors="replace"):
            return None
        present = self.version(path.name)
        return None if present == version else Clash(path.name, present, self.unused_name(path.stem[:50]))

    def unused_name(self, title: str) -> str:
        names = (_file_name(f"{title} {number}" if number > 1 else title) for number in range(1, 1000))
        return next(name for name in names if name not in self._files())

    def remove(self, name: str) -> None:
        """Campaigns keep their own copy of the text. The file is kept too, under another ending."""
        path = self._path(name)
        write_whole(path.with_name(f"{path.name}.removed"), path.read_bytes())
        path.unlink()

    def install(self, source: Path) -> str:
        """Checks a file and copies it in, with any beside it that it extends. Gives the game's title."""
        game = games.load_file(source)
        wanted = (path for path in _yaml_files(source.parent) if fold(path.stem) in game.lineage[1:])
        for path in (*wanted, source):
            self.save(yamlfile.read_text(path), path.name)
        return game.title

    def destination(self, file: str) -> Path:
        files, name = self._files(), _file_name(file)
        return files.get(file) or files.get(name) or self.folder / name


def _file_name(typed: str) -> str:
    stem = re.sub(r"\.ya?ml$", "", typed.strip(), flags=re.IGNORECASE)
    stem = re.sub(r"\W+", "-", stem).strip("-").lower()[:60]
    return f"{stem or 'game'}.yaml"


def _yaml_files(folder: Path) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != "."]
    except OSError:
        return []
    return sorted(filter(games.is_file, found))[:MOST_FILES]


def _stamp(path: Path) -> tuple[int, int]:
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return 0, 0


@lru_cache(maxsize=MOST_FILES)
def _may_be_a_game(path: Path, _stamp: object) -> bool:
    try:
        return games.is_game_file(games.read_document(path)[1].data)
    except Problem:
        return True


@lru_cache(maxsize=MOST_FILES)
def _listed(path: Path, _stamps: object) -> Listed:
    try:
        game = games.load_file(path)
    except Problem as problem:
        first = str(problem).splitlines()[0].replace(str(path), path.name)
        return Listed(path.name, titled(path.stem), True, first)
    keys = games.read_document(path)[1].data
    return Listed(path.name, game.title, True, "", any(fold(key) == "party" and keys[key] for key in keys))


def findings_in(problem: Problem, path: Path) -> tuple[Finding, ...]:
    return tuple(_finding(line, path) for line in str(problem).splitlines())


def _finding(told: str, path: Path) -> Finding:
    """One in a game that it extends is told in full, at the top."""
    found = _FINDING.fullmatch(told)
    return Finding(int(found[2]), found[3]) if found and found[1] == str(path) else Finding(1, told)
