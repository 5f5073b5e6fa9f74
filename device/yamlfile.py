"""YAML that people type, read as text with its line numbers.

YAML's own guesses are left out: a key is always the text as typed, and an unquoted value is `Plain`,
so that the schema decides whether 007 or No is a name, a number or an answer.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from device.errors import Problem
from device.yaml_tree import TOO_DEEP, Lines, TreeBuilder
from rules.errors import KeyPath, Mistake
from rules.schema.kinds import Plain
from rules.words import fold

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


class Document:
    def __init__(self, name: str, data: Any, lines: Lines, first_line: int) -> None:
        self.name = name
        self.data = data
        self._lines = lines
        self._first_line = first_line

    def line(self, path: KeyPath) -> int:
        """The line of the last part of `path` that is in the file."""
        node, line = self.data, self._first_line
        for part in path:
            key = key_in(node, part)
            if key is None:
                break
            node, line = node[key], self._lines[id(node)][key]
        return line

    def calling(self, key: str, name: str) -> "Document":
        """The same file, in which a path that starts with `name` leads to what is under `key`."""
        if (typed := key_in(self.data, key)) is None:
            return self
        data, lines = self.data | {name: self.data[typed]}, self._lines[id(self.data)]
        return Document(
            self.name, data, self._lines | {id(data): lines | {name: lines[typed]}}, self._first_line
        )

    def problem(self, mistake: Mistake) -> Problem:
        return Problem(f"{self.name}:{self.line(mistake.path)}: {mistake.message}")

    @contextmanager
    def located(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise self.problem(mistake) from None


def key_in(node: object, part: str | int) -> str | int | None:
    if isinstance(node, list):
        return part if isinstance(part, int) and 0 <= part < len(node) else None
    if not isinstance(node, dict):
        return None
    typed = str(part)
    if typed in node:
        return typed
    folded = fold(typed)
    return next((key for key in node if fold(key) == folded), None)


def load(path: Path) -> Document:
    return parse(read_text(path), str(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{path}:1: cannot read this file: {error.strerror}") from None
    _check_size(len(raw), str(path))
    try:
        return raw.decode(json.detect_encoding(raw))  # UTF-8, or the UTF-16 that Notepad calls "Unicode"
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Problem(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8") from None


def parse(text: str, name: str) -> Document:
    raw = text.encode(errors="surrogatepass")
    _check_size(len(raw), name)
    try:
        return Document(name, *TreeBuilder(name).build(raw))
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(error, text, name) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise Problem(f"{name}:{line}: there is an unprintable character here; delete it") from None


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise Problem(f"{name}:1: the file is too large; the limit is {MAX_MEGABYTES} MB")


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    lines = text.splitlines() or [""]
    found = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, found) if error.context_mark else found
    context, cause = error.context or "", error.problem or ""
    if "nesting" in cause:  # the scanner reads ahead, and can meet a limit of its own first
        return Problem(f"{name}:{found + 1}: {TOO_DEEP}")
    before = next((at for at in reversed(range(began)) if lines[at].partition("#")[0].strip()), 0)
    if "\t" in lines[found][: len(lines[found]) - len(lines[found].lstrip())]:
        advice = "indent with spaces, not tabs"
    elif pasted := [at for at in range(before, found + 1) if "\xa0" in lines[at]]:
        advice, found = "this line has a no-break space; type a plain one in its place", pasted[0]
    elif "unexpected ':'" in cause:
        advice = "put a space after the colon"
    elif "flow" in context or "quoted" in context:
        advice, found = "check the commas, brackets and quotes from here on", began
    elif "simple key" in context:
        advice, found = "write it as 'key: value', with a space after the colon", began
    else:
        advice = "check the indentation, and put quotes around text that has ': ' or starts with a symbol"
    return Problem(f"{name}:{found + 1}: not valid YAML ({cause}); {advice}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_plain(self, text: Plain) -> yaml.ScalarNode:
        """Tagged as whatever YAML would guess, so that it is written without quotes."""
        guess = self.resolve(yaml.ScalarNode, text, (True, False))
        return self.represent_scalar(guess, str(text))

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Unprintable text is escaped, or the rarer line breaks would be read back as spaces.
        lines = text.endswith("\n") and text.replace("\n", "").isprintable()
        style = "|" if lines else None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(Plain, _Dumper.represent_plain)
_Dumper.add_representer(str, _Dumper.represent_text)


def _plain_containers(data: object) -> object:
    if isinstance(data, Mapping):
        return {key: _plain_containers(value) for key, value in data.items()}
    return [_plain_containers(item) for item in data] if isinstance(data, list | tuple) else data


def dump(data: object) -> str:
    """Text that `parse` reads back to the same values. Numbers and flags come back as `Plain`."""
    return yaml.dump(
        _plain_containers(data),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=110,
    )
