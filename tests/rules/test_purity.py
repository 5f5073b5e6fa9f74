"""rules/ knows nothing of the world, and device/ nothing of any game."""

import ast
import re
from pathlib import Path

import device
import rules
from device.games import game_files, load_game

PURE = {
    *(
        "rules",
        "msgspec",
        "bisect",
        "collections",
        "contextlib",
        "contextvars",
        "copy",
        "csv",
        "io",
        "difflib",
        "fractions",
        "functools",
        "itertools",
        "math",
    ),
    *("operator", "re", "types", "typing", "unicodedata"),
}
IMPURE_BUILTINS = {"open", "print", "input", "eval", "exec", "__import__", "id", "hash", "breakpoint"}
# The games' words that are also plain English, or a program's own.
EVERYDAY = {"plain", "fate", "will", "focus", "full", "high", "low", "dead", "strength", "brain", "heart"}


def sources(package):
    return {path: path.read_text(encoding="utf-8") for path in Path(package.__file__).parent.rglob("*.py")}


def impurities(source):
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {each.name.partition(".")[0] for each in node.names} - PURE
        elif isinstance(node, ast.ImportFrom):
            found |= {"." if node.level else node.module.partition(".")[0]} - PURE
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            found |= {node.func.id} & IMPURE_BUILTINS
    return found


def game_words():
    words = set()
    for name in game_files():
        numbers = load_game(name).rule_values
        words |= {name, game_files()[name].stem, numbers["title"].lower()}
        for table in ("stats", "terror", "wounds", "health", "energy"):
            words |= set(numbers.get(table, ()))
    return words - EVERYDAY | {"fatigue", "endurance", "terror", "adrenaline"}


def mentions(source, words):
    """In the code, where it could take effect; comments and docstrings may give examples."""
    tree = ast.parse(source)
    prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    texts = (
        value.lower()
        for node in ast.walk(tree)
        if node not in prose
        for _, value in ast.iter_fields(node)
        if isinstance(value, str)
    )
    return {word for text in texts for word in re.findall(r"[\w&-]+", text)} & words


def test_the_rules_import_no_device_io_clock_or_randomness():
    assert len(sources(rules)) > 40
    assert {
        path.name: found for path, source in sources(rules).items() if (found := impurities(source))
    } == {}


def test_the_device_names_no_game_stat_or_condition():
    words = game_words()
    assert {
        str(path): found for path, source in sources(device).items() if (found := mentions(source, words))
    } == {}


def test_both_checks_can_fail():
    assert impurities("import os.path\ndef f():\n from device.table.campaign import T\n open('x')") == {
        "os",
        "device",
        "open",
    }
    assert mentions("from rules.games.dnd6 import GAME\nx = sheet.fatigue or 'Ether'", game_words()) == {
        "dnd6",
        "fatigue",
        "ether",
    }
