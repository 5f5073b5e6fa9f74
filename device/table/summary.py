"""An evening in short: what changed, what is running out, and the notes.

Its changes are always worked out from the table as a player may know it, whoever is looking.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from device.storage.savefile import Entry, SaveFile
from device.table.evenings import MOST_ENTRIES, Evening, evenings, part_in_story
from device.table.running_out import running_out
from device.table.secrecy import Access
from device.table.shown import Note
from device.table.viewer import PLAYERS
from rules.common.evenings import evening_title
from rules.engine.changes import changes
from rules.engine.display import Line
from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.errors import Refusal
from rules.schema.mentions import renamed

HEADINGS = {"changed": "What changed", "running_out": "Running out", "notes": "Notes"}


class Summary(Struct, frozen=True):
    title: str
    changed: tuple[Line, ...]
    running_out: tuple[Line, ...]
    notes: tuple[Line, ...]  # those of the GM's that are secret have a tone of `warn`

    def sections(self) -> list[tuple[str, tuple[Line, ...]]]:
        return [(heading, lines) for part, heading in HEADINGS.items() if (lines := getattr(self, part))]


def last_time(access: Access, save: SaveFile, kept: Sequence[Note]) -> Summary | None:
    """From the start of the last evening that was played, up to now, with the notes `kept` for the table."""
    entries: list[Entry] = []
    for evening in evenings(access.game, access.whole.evening, save.story()):
        entries += evening.entries
        if evening.played or len(entries) >= MOST_ENTRIES:
            break
    found = summary(access, save, replace(evening, entries=tuple(entries)), access.whole)
    told = {line.text for line in found.notes}
    older = (_note_line(note.text, "", note.secret) for note in kept if note.text not in told)
    found = replace(found, notes=(*found.notes, *older))
    return found if entries and (evening.played or found.notes) else None


def summary(access: Access, save: SaveFile, evening: Evening, end: State) -> Summary:
    """`end` is the table as that evening left it."""
    game = access.game.for_state(end)
    # Sheets can be compared only within one game.
    entries = list(takewhile(lambda each: each.report.step.action != "update_game", evening.entries))
    remarks = [] if len(entries) == len(evening.entries) else ["The game was updated. Since then:"]
    remarks = remarks or [f"In the last {len(entries):,} actions:"] * evening.cut
    try:
        start = save.rewound(game, end, entries)
    except Refusal:
        start, remarks = end, ["The disk damaged a part of this evening, so this cannot be told"]
    before, after = (
        Access(replace(access.campaign, game=game, state=each), PLAYERS).state
        for each in (_renamed(game, start, end), end)
    )
    foes = {name for state in (before, after) for name, sheet in state.sheets.items() if sheet.npc}
    lines = changes(game, before, after, worst_first=True)
    days = [f"Day {start.day} → {end.day}"] if game.counts_days and start.day != end.day else []
    return Summary(
        evening_title(evening.number, evening.name),
        (*map(Line, (*remarks, *days)), *(line for line in lines if line.lead not in foes)),
        tuple(running_out(game, before, after)),
        tuple(_notes(access, evening.entries))[::-1],
    )


def _renamed(game: AnyGame, before: State, after: State) -> State:
    """With everyone under their later name. One who left is told apart from whoever took their name."""
    later = {after.id_of(name): name for name in after.sheets}
    names = {
        name: later.get(before.id_of(name)) or (f"{name} (earlier)" if name in after.sheets else name)
        for name in before.sheets
    }

    def sheet(old: Any) -> Any:
        return game.build(renamed(game.sheet, game.values(old), lambda name, *_: names.get(name, name)))

    sheets = {names[name]: sheet(old) for name, old in before.sheets.items()}
    return replace(before, sheets=sheets, ids={names[name]: before.id_of(name) for name in names}, scene=None)


def _notes(access: Access, entries: Sequence[Entry]) -> Iterator[Line]:
    """Newest first, less those that were erased."""
    erased: set[tuple[str, str]] = set()
    for whole in (entry.report for entry in entries):
        ids = [whole.id_of(name) for name in whole.step.who] or [""]
        if whole.step.action == "erase_note":
            erased |= {(whole.id_of(line.lead) or ids[0], line.text) for line in whole.reasons}
        elif part_in_story(access.game, whole) == "note" and (seen := access.report(whole)) and seen.reasons:
            text = whole.step.options["text"]
            who = [name for name in whole.step.who if access.knows(name) or len(ids) == 1]
            if not all((each, text) in erased for each in ids):
                yield _note_line(access.text(text), access.text(", ".join(who)), whole.gm_only)


def _note_line(text: str, who: str, secret: bool) -> Line:
    return Line(text, f"{who} (secret)" if who else "Secret", "warn") if secret else Line(text, who)
