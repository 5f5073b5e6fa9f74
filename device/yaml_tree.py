"""Builds a YAML file's data from the parser's events.

There is no recursion, so every limit applies as the file is read.
"""

import re
from typing import Any

import yaml

from device.errors import Problem
from rules.schema.kinds import Plain

MAX_DEPTH = 40
MAX_VALUES = 1_000_000  # with every alias written out
LETTERS_PER_VALUE = 64  # long text counts as several values, or aliases could multiply it freely

NOTHING = frozenset({"", "~", "null"})
MERGE = "<<"
_SQUEEZED = re.compile(r"([^:=：]+)[:=：](\S.*)")  # {archery:2} is one key, with no value
TOO_DEEP = f"nested too deeply; the limit is {MAX_DEPTH} levels"

# For each mapping or list, by id: the line of each key or item.
Lines = dict[int, Any]


class _Open:
    """A mapping or list whose end has not been read yet."""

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


class TreeBuilder:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lines: Lines = {}
        self._anchors: dict[str, tuple[Any, str | None, int, int]] = {}  # value, text, values, height
        self._values = 0
        self._documents = _Open([], 1, None, 0, 0)
        self._open = [self._documents]

    def build(self, raw: bytes) -> tuple[Any, Lines, int]:
        """The data, its lines, and the line on which it starts."""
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
        return filled[0][0], self._lines, filled[0][1]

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
