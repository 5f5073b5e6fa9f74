"""What the table is told of a damaged campaign."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from device.screen.drawing.model import Line, Row
from device.screen.menu import Dialog, Item, item
from device.screen.navigation import Navigator
from device.storage import rescue
from device.storage.backups import DamagedEntries
from device.storage.database import Damaged, DiskTrouble
from device.storage.rescue import WayOut
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.words import sentence


def offer_ways_out(nav: Navigator, path: Path, damage: Damaged) -> None:
    def take(way: WayOut) -> None:
        kept = rescue.take(path, way)
        nav.switch(Table(nav.library.open(path)))
        nav.notify("Rescued. The damaged file is kept" if kept else "Rescued")

    def ask(way: WayOut) -> None:
        answers = [item(way.label, partial(take, way)), item("Back", nav.back)]
        lines = [Line(way.loses), Line("The damaged file is kept.")]
        nav.open(Dialog(nav, path.name, f"{way.label}?", answers, lines, "warn"))

    ways = {way.loses: way for way in reversed(rescue.ways_out(path))}  # two that come to the same are one
    answers = [
        Item(way.label, Row(way.label, way.cost), partial(ask, way)) for way in reversed(ways.values())
    ]
    lines = [Line(sentence(damage.cause))]
    if not ways:
        lines.append(Line("There is no backup that opens. The file is left as it is."))
    nav.open(
        Dialog(
            nav, path.name, "This campaign is damaged", [*answers, item("Not now", nav.back)], lines, "bad"
        )
    )


def tell_of_damaged_entries(nav: Navigator, save: SaveFile, damage: DamagedEntries) -> None:
    """It is told at each check, until someone has pressed OK."""

    def acknowledge() -> None:
        with suppress(DiskTrouble):
            save.acknowledge_damage(len(damage.entries))
        nav.back()

    lines = [
        Line(f"{sentence(damage.cause)}. The sheets are sound, but Undo cannot go back past it."),
        Line("The card may be failing: download a backup."),
    ]
    nav.open(
        Dialog(nav, save.header.name, "Part of the story is lost", [item("OK", acknowledge)], lines, "warn")
    )
