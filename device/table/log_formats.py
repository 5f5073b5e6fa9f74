"""A campaign's log written out: as plain text, Markdown or JSON. Each is made an entry at a time."""

import re
from collections.abc import Iterable, Iterator

from msgspec import json
from msgspec.structs import asdict

from device.storage.savefile import Entry
from device.table import story
from device.table.campaign import Table

_FATES = {"undone": "undone", "dropped": "undone", "replaced": "played again", "amended": "amended later"}
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!@:$]|^[-+=]|(?<=\d)[.)](?= |$)|(?<=www)\.")


def as_text(table: Table, entries: Iterable[Entry]) -> Iterator[str]:
    yield f"{table.name} ({table.game.title})\n\n"
    for entry in entries:
        fate = f"({_FATES[entry.status]}) " if entry.status in _FATES else ""
        margin = f"{entry.seq:4}. "
        yield margin + fate + story.told(entry.report, margin, sources=True).removeprefix(margin) + "\n"


def plain(text: str) -> str:
    """Whatever people typed stays text. A colon matters only in a link, and "1." only at the start."""

    def escape(found: re.Match[str]) -> str:
        harmless = found[0] == ":" and found.string[found.end() : found.end() + 1] in ("", " ")
        before = found.string[: found.start()] if found[0] in ".)" else ""
        harmless |= before[-1:].isdigit() and not before.isdigit()
        return found[0] if harmless else f"\\{found[0]}"

    return _MARKUP.sub(escape, " ".join(text.split()))


def as_markdown(table: Table, entries: Iterable[Entry]) -> Iterator[str]:
    yield f"# {plain(table.name)}\n\n{plain(table.game.title)}\n\n"
    for entry in entries:
        heading = f"**{plain(story.heading(entry.report))}**"
        yield f"- ~~{heading}~~ ({_FATES[entry.status]})\n" if entry.status in _FATES else f"- {heading}\n"
        for line in story.details(entry.report, sources=True):
            yield f"  - {plain(story.line_text(line))}\n"


def as_json(table: Table, entries: Iterable[Entry]) -> Iterator[str]:
    """One document, with an entry on each line."""
    yield json.encode({"name": table.name, "game": table.game.id}).decode()[:-1] + ',"entries":['
    for place, entry in enumerate(entries):
        fields = {"seq": entry.seq, "status": entry.status, "at": entry.at, **asdict(entry.report)}
        yield f"{',' if place else ''}\n{json.encode(fields).decode()}"
    yield "\n]}\n"
