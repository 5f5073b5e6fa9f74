import sys
from pathlib import Path

import click

from device.cli.campaign import reading, save_option
from device.errors import Problem
from device.phone.recap_page import as_html
from device.table.evenings import evenings
from device.table.recap_markdown import as_markdown
from device.table.snapshot import Snapshot, campaign_of
from device.table.view import View
from device.table.viewer import GM, PLAYERS
from rules.common.evenings import evening_title
from rules.errors import Refusal

WRITERS = {"markdown": as_markdown, "html": as_html}


@click.command()
@save_option
@click.option("--evening", type=click.IntRange(1), help="Its number, if not the last that was played.")
@click.option("--markdown", "form", flag_value="markdown", help="Write Markdown, as it does by default.")
@click.option("--html", "form", flag_value="html", help="Write a page that needs no other file.")
@click.option("--list", "listing", is_flag=True, help="List the evenings instead.")
@click.option("--secrets", is_flag=True, help="For the GM: also foes' numbers, and all that is secret.")
def command(save: Path | None, evening: int | None, form: str | None, listing: bool, secrets: bool) -> None:
    """Tell one evening, to share with the players."""
    with reading(save) as table:
        if listing:
            found = evenings(table.game, table.state.evening, table.save.story())
            text = "".join(reversed([f"{evening_title(each.number, each.name)}\n" for each in found]))
        else:
            view = View(Snapshot(campaign=campaign_of(table)), GM if secrets else PLAYERS)
            try:
                text = WRITERS[form or "markdown"](view.recap(table.save, evening))
            except Refusal as refusal:
                raise Problem(str(refusal)) from None
    sys.stdout.buffer.write(text.encode())
