"""Where a party file or a scenario takes a spreadsheet's rows, `{file: weather.csv}` may stand for them."""

from pathlib import Path
from typing import Any

from device import yamlfile
from rules.errors import KeyPath, Mistake
from rules.words import fold

SUFFIXES = (".csv", ".tsv", ".txt")


def read_in(document: yamlfile.Document) -> None:
    """Puts each file's text in its place."""
    top = document.data
    tables = [("tables", name) for name in _get(top, ("tables",), dict)]
    steps = [("steps", place, "with", "rows") for place in range(len(_get(top, ("steps",), list)))]
    for path in (("foes",), *tables, *((*table, "rows") for table in tables), *steps):
        named = _get(top, path, dict)
        if [*map(fold, named)] == ["file"]:
            parent = _get(top, path[:-1], dict)
            parent[yamlfile.key_in(parent, path[-1])] = _text(document, str(*named.values()), path)


def _get(node: Any, path: KeyPath, kind: type) -> Any:
    """What is there, or else an empty one."""
    for part in path:
        key = yamlfile.key_in(node, part)
        node = None if key is None else node[key]
    return node if isinstance(node, kind) else kind()


def _text(document: yamlfile.Document, name: str, path: KeyPath) -> str:
    """A party file may come from a stranger, so it reads only spreadsheets, and only from its own folder."""
    folder = Path(document.name).parent.resolve()
    file = (folder / name.replace("\0", "")).resolve()
    if file.suffix.lower() not in SUFFIXES:
        raise Mistake(f"'{name[:80]}' must be saved as CSV or text: {', '.join(SUFFIXES)}", *path)
    if not (file.is_relative_to(folder) and file.is_file()):
        raise Mistake(f"there is no '{name[:80]}' in this file's folder", *path)
    return yamlfile.read_text(file)
