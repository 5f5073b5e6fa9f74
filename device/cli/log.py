import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import click
from msgspec.structs import replace

from device.cli.campaign import reading, save_option
from device.storage.backups import DamagedEntries
from device.storage.savefile import Entry
from device.table import log_formats, story

WRITERS = {"text": log_formats.as_text, "markdown": log_formats.as_markdown, "json": log_formats.as_json}


@click.command()
@save_option
@click.option("--markdown", "form", flag_value="markdown", help="Write Markdown.")
@click.option("--json", "form", flag_value="json", help="Write JSON.")
@click.option("--last", type=click.IntRange(1, 10**9), help="Only the last so many entries.")
@click.option("--all", "everything", is_flag=True, help="Also what was undone or played again at once.")
@click.option("--secrets", is_flag=True, help="For the GM: tell secret rolls in full.")
def command(save: Path | None, form: str | None, last: int | None, everything: bool, secrets: bool) -> None:
    """Tell a campaign's story."""
    with reading(save) as table:
        entries = table.save.log(everything, newest_first=bool(last))
        if last:
            entries = reversed(list(islice(entries, last)))
        entries = _warning_of_damage(table.save.path, entries)
        if not secrets:
            entries = (replace(each, report=story.veiled(table.game, each.report)) for each in entries)
        sys.stdout.buffer.writelines(piece.encode() for piece in WRITERS[form or "text"](table, entries))


def _warning_of_damage(path: Path | None, entries: Iterable[Entry]) -> Iterator[Entry]:
    damaged = []
    for entry in entries:
        if entry.damaged:
            damaged.append(entry.seq)
        yield entry
    if damaged:
        click.echo(DamagedEntries(path, damaged), err=True)
