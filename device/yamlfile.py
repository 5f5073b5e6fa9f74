"""YAML that people type, read as text with its line numbers.

YAML's own guesses are left out: a key is always the text as typed, and an unquoted value is `Plain`,
so that the schema decides whether 007 or No is a name, a number or an answer.
The tree is built from the parser's events without recursion, so every limit applies as the file is read.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from device.errors import Problem
from rules.errors import KeyPath, Mistake
from rules.schema.kinds import Plain
from rules.words import fold

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 40
MAX_VALUES = 1_000_000  # with every alias written out
LETTERS_PER_VALUE = 64  # long text counts as several values, or aliases could multiply it freely

NOTHING = frozenset({"", "~", "null"})
MERGE = "<<"
_SQUEEZED = re.compile(r"([^:=：]+)[:=：](\S.*)")  # {archery:2} is one key, with no value
TOO_DEEP = f"nested too deeply; the limit is {MAX_DEPTH} levels"

# For each mapping or list, by id: the line of each key or item.
Lines = dict[int, Any]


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
        return _Builder(name).build(raw)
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


class _Open:
    """A mapping or list whose end has not been read yet."""

    __slots__ = (
        "anchor",
        "deepest",
        "items",
        "key",
        "line",
        "lines",
        "merged",
        "merging",
        "plain_key",
        "values_before",
    )

    def __init__(self, items: Any, line: int, anchor: str | None, values_before: int, depth: int) -> None:
        self.items = items
        self.lines: Any = type(items)()
        self.line = line
        self.anchor = anchor
        self.values_before = values_before
        self.deepest = depth
        self.key: str | None = None
        self.plain_key = False
        self.merging = False
        self.merged: list[dict[str, Any]] = []


class _Builder:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lines: Lines = {}
        self._anchors: dict[str, tuple[Any, str | None, int, int]] = {}  # value, text, values, height
        self._values = 0
        self._documents = _Open([], 1, None, 0, 0)
        self._open = [self._documents]

    def build(self, raw: bytes) -> Document:
        handlers: dict[type, Any] = {
            yaml.ScalarEvent: self._scalar,
            yaml.AliasEvent: self._alias,
            yaml.MappingStartEvent: self._start,
            yaml.SequenceStartEvent: self._start,
            yaml.MappingEndEvent: self._end,
            yaml.SequenceEndEvent: self._end,
        }
        event: Any
        for event in iter(yaml.CBaseLoader(raw).get_event, None):
            if handler := handlers.get(type(event)):
                handler(event, event.start_mark.line + 1)
        found = zip(self._documents.items, self._documents.lines, strict=True)
        filled = [(data, line) for data, line in found if data is not None] or [(None, 1)]
        if len(filled) > 1:
            raise self._refuse(
                filled[1][1], "a second document starts here; a file holds one, so drop the '---'"
            )
        return Document(self._name, filled[0][0], self._lines, filled[0][1])

    def _refuse(self, line: int, message: str) -> Problem:
        return Problem(f"{self._name}:{line}: {message}")

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise self._refuse(
                line, f"too many values, with aliases written out; the limit is {MAX_VALUES:,}"
            )

    def _reach(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            raise self._refuse(line, TOO_DEEP)
        self._open[-1].deepest = max(self._open[-1].deepest, depth)

    def _refuse_tag(self, tag: str, line: int) -> Problem:
        return self._refuse(
            line, f"tags ({tag[:80]}) are not allowed; put quotes around text that starts with !"
        )

    def _scalar(self, event: Any, line: int) -> None:
        if event.tag:
            raise self._refuse_tag(event.tag, line)
        text, key = event.value, self._open[-1].key
        if (
            key
            and not (text or event.style)
            and (squeezed := _SQUEEZED.fullmatch(key))
            and self._open[-1].plain_key
            and key.count(")") <= key.count("(")  # or it is the end of a formula that YAML cut at a comma
        ):
            meant = f"{squeezed[1]}: {squeezed[2]}"[:80]
            raise self._refuse(
                line, f"'{key[:80]}' has no value; write '{meant}', with a space after the colon"
            )
        value = text if event.style else None if text in NOTHING else Plain(text)
        values = 1 + len(text) // LETTERS_PER_VALUE
        self._count(values, line)
        if event.anchor:
            self._anchors[event.anchor] = (value, text, values, 0)
        self._add(value, text, line)

    def _alias(self, event: Any, line: int) -> None:
        if event.anchor not in self._anchors:
            raise self._refuse(line, f"*{event.anchor[:80]} refers to no finished &anchor above it")
        value, text, values, height = self._anchors[event.anchor]
        self._count(values, line)
        self._reach(len(self._open) - 1 + height, line)
        self._add(value, text, line)

    def _start(self, event: Any, line: int) -> None:
        if event.tag:
            raise self._refuse_tag(event.tag, line)
        depth = len(self._open)
        self._reach(depth, line)
        items: Any = {} if type(event) is yaml.MappingStartEvent else []
        self._open.append(_Open(items, line, event.anchor, self._values, depth))
        self._count(1, line)

    def _end(self, _event: Any, line: int) -> None:
        done = self._open.pop()
        self._reach(done.deepest, line)
        for source in done.merged:
            for key, value in source.items():
                if key not in done.items:
                    done.items[key], done.lines[key] = value, self._lines[id(source)][key]
        self._lines[id(done.items)] = done.lines
        if done.anchor:
            height = done.deepest - len(self._open) + 1
            self._anchors[done.anchor] = (done.items, None, self._values - done.values_before, height)
        self._add(done.items, None, done.line)

    def _add(self, value: Any, text: str | None, line: int) -> None:
        parent = self._open[-1]
        if type(parent.items) is list:
            parent.items.append(value)
            parent.lines.append(line)
        elif parent.key is not None:
            parent.items[parent.key] = value
            parent.key = None
        elif parent.merging:
            sources = value if isinstance(value, list) else [value]
            if not all(isinstance(source, dict) for source in sources):
                raise self._refuse(line, f"{MERGE} needs a mapping, or a list of mappings")
            parent.merged += sources
            parent.merging = False
        elif text is None:
            raise self._refuse(line, "a key must be a word or a name, not a list or a mapping")
        elif text == MERGE and type(value) is Plain:
            parent.merging = True
        elif text in parent.lines:
            first = parent.lines[text]
            raise self._refuse(line, f"repeated key '{text[:80]}'; it is already on line {first}")
        else:
            parent.key, parent.lines[text], parent.plain_key = text, line, type(value) is Plain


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
