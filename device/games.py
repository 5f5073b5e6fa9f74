"""Finds and opens games. Each in config/games is a game file, or the numbers of a package in `rules.games`.

A campaign stores a game file's text, followed by that of each game file that it extends.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from device import yamlfile
from device.errors import Problem
from device.paths import shipped
from rules.engine.game import AnyGame
from rules.errors import Mistake, unknown
from rules.words import fold, loosen

LARGEST_GAME = 500_000  # characters
MOST_LAYERS = 5
SUFFIXES = (".yaml", ".yml")

_HEADING = "--- # game file: "
_LAYER = re.compile(rf"^{_HEADING}(.*)\n", re.MULTILINE)
_NAMES_A_GAME = re.compile(r"""(^|[{,]) *["']?game["']? *:""", re.MULTILINE | re.IGNORECASE)
_GAME_FILE_KEYS = ("sheet", "actions", "extends", "rules", "examples", "numbers", "lists", "derived")
_MANY_TEMPLATES = re.compile(r"^templates:\n(?:[ #].*\n|\n){50,}", re.MULTILINE)
_TITLE = re.compile(r"^title: *(.+)", re.MULTILINE)


@cache
def game_files() -> dict[str, Path]:
    """The games that ship."""
    return {fold(path.stem): path for path in sorted((shipped("config") / "games").glob("*.yaml"))}


@cache
def is_python(name: str) -> bool:
    return name in game_files() and find_spec(f"rules.games.{name}") is not None


@cache
def shipped_title(name: str) -> str:
    """Without reading the game, which would make one that is not in play cost something."""
    with game_files()[name].open(encoding="utf-8") as file:
        return next(str(yamlfile.parse(line, name).data["title"]) for line in file if _TITLE.match(line))


@cache
def load_game(name: str) -> AnyGame:
    """A game that ships, without house rules. Only the game in play is ever imported."""
    if not is_python(name):
        return open_text(stored_text(name, game_files()[name].read_text(encoding="utf-8"), None))
    document = yamlfile.load(game_files()[name])
    listed = shipped("config") / "templates" / game_files()[name].name
    templates = yamlfile.load(listed).data if listed.exists() else {"adventurer": None}
    with document.located():
        config = document.data | {"templates": templates, "open_text": _for_the_rules}
        game: AnyGame = import_module(f"rules.games.{name}").GAME(config)
    return game


def seed(name: str, file: str) -> Path:
    return shipped("seeds") / game_files()[name].stem / file


def find_game(name: str, folder: Path) -> AnyGame:
    """By the name of one that ships, or by the path of a game file, from that folder."""
    if shipped_as := next((each for each in game_files() if loosen(each) == loosen(name)), None):
        return load_game(shipped_as)
    for path in (folder / name, *(folder / f"{name}{suffix}" for suffix in SUFFIXES)):
        if is_file(path):
            return load_file(path)
    beside = [path.name for suffix in SUFFIXES for path in folder.glob(f"*{suffix}")]
    raise unknown("game", name, beside if name.endswith(SUFFIXES) and beside else game_files())


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # a name that no file could have
        return False


def read_document(path: Path) -> tuple[str, yamlfile.Document]:
    """A file that may be a game file, and its text. One that is too large for that is refused unread."""
    text = yamlfile.read_text(path)
    if _NAMES_A_GAME.search(text):  # no game file, though an export has one's text within it
        return text, yamlfile.parse(text, str(path))
    return text, parsed(text, path)


def parsed(text: str, path: Path) -> yamlfile.Document:
    return _parsed(_tidy(text), str(path))


def is_game_file(data: object) -> bool:
    """By its keys, however they are misspelt. A scenario or a party names its `game`."""
    keys = [fold(key)[:80] for key in list(data)[:30]] if isinstance(data, dict) else []
    only_titled = "title" in keys and not {"party", "steps", "house_rules"} & {*keys}
    likely = only_titled or any(get_close_matches(key, _GAME_FILE_KEYS, 1, 0.8) for key in keys)
    return likely and "game" not in keys


def load_file(path: Path) -> AnyGame:
    return read_game(yamlfile.read_text(path), path)


def read_game(text: str, path: Path) -> AnyGame:
    """Checks all but its examples. `path` names it, and says where to look for a file that it extends."""
    game = _opened(stored_text(path.stem, text, path), path)
    with _as_problems():
        _reader().check_data(game)
    return game


def stored_text(name: str, text: str, path: Path | None) -> str:
    layers: list[str] = []
    while True:
        shown = str(path or f"{name}.yaml")
        text = _tidy(text)
        layers.append(f"{_HEADING}{' '.join(name.split())}\n{text}")
        document = _in_two(text, shown)[0]
        with document.located():
            base = _extends(document)
            if base is None or is_python(fold(base)):
                return "".join(layers)
            if len(layers) == MOST_LAYERS:
                raise Mistake(f"a game can rest on {MOST_LAYERS - 1} others, and no more", "extends")
            name, path = _base_file(base, path)
            text = yamlfile.read_text(path)
            if any(layer.endswith(f"\n{_tidy(text)}") for layer in layers):
                raise Mistake(f"'{base}' extends this game in its turn, so neither can come first", "extends")


def _tidy(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace(_HEADING, "--- # ").rstrip() + "\n"


def _extends(document: yamlfile.Document) -> str | None:
    keys = document.data if isinstance(document.data, dict) else {}
    base = next((value for key, value in keys.items() if fold(key) == "extends"), None)
    if base is not None and not isinstance(base, str):
        raise Mistake("expected the name of one game", "extends")
    return base and base.strip()


def _base_file(name: str, path: Path | None) -> tuple[str, Path]:
    """Only a game that ships, or a game file in the same folder."""
    if fold(name) in game_files():
        return fold(name), game_files()[fold(name)]
    beside = (
        {each.name: each for suffix in SUFFIXES for each in path.parent.glob(f"*{suffix}")} if path else {}
    )
    for each in beside.values():
        if fold(name) in (fold(each.name), fold(each.stem)):
            return each.stem, each
    raise unknown(
        "game", name, [*game_files(), *(each for each in beside if path and each != path.name)], "extends"
    )


def _in_two(text: str, name: str) -> tuple[yamlfile.Document, Callable[[], yamlfile.Document] | None]:
    """A long list of templates would take most of the start, so it is read when it is first wanted."""
    found = _MANY_TEMPLATES.search(text) if len(text) <= LARGEST_GAME else None
    if not found or "*" in found[0] or "&" in found[0]:  # an alias may reach across
        return _parsed(text, name), None
    before, after = text[: found.start()], text[found.end() :]
    templates = "\n" * before.count("\n") + found[0]
    return _parsed(before + "\n" * found[0].count("\n") + after, name), partial(_parsed, templates, name)


@lru_cache(maxsize=8)
def _parsed(text: str, name: str) -> yamlfile.Document:
    if len(text) > LARGEST_GAME:
        raise Problem(f"{name}:1: a game file can have {LARGEST_GAME:,} characters, and this has more")
    return yamlfile.parse(text, name)


@lru_cache(maxsize=4)
def open_text(stored: str) -> AnyGame:
    return _opened(stored, None)


def _for_the_rules(stored: str) -> AnyGame:
    try:
        return open_text(stored)
    except Problem as problem:
        raise Mistake(str(problem)) from None


def layers_of(stored: str) -> list[tuple[str, str]]:
    """The name and the text of each file."""
    before, *parts = _LAYER.split(stored)
    if before or not 0 < len(parts) <= 2 * MOST_LAYERS:
        raise Problem("this is not the text of a game as a campaign stores it")
    return list(zip(parts[::2], parts[1::2], strict=True))


def _opened(stored: str, path: Path | None) -> AnyGame:
    layers: list[tuple[str, yamlfile.Document, Callable[[], yamlfile.Document] | None]] = []
    for name, text in layers_of(stored):
        shown = path if path and not layers else f"{name}.yaml"
        layers.append((fold(name), *_in_two(text, str(shown))))
    with layers[-1][1].located():
        base = _extends(layers[-1][1])
        if base is not None and not is_python(fold(base)):
            raise unknown("game", base, filter(is_python, game_files()), "extends")
    with _as_problems():
        game: AnyGame = _reader().read_game(
            layers, stored, load_game(fold(base)) if base else None, _for_the_rules
        )
    return game


def _reader() -> Any:
    """Like a game, it is loaded only at a table that uses it."""
    return import_module("rules.gamefile.reader")


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except _reader().BrokenGame as broken:
        raise Problem(str(broken)) from None
