"""What the table is told of a damaged campaign."""

from functools import partial
from pathlib import Path

from device.errors import Problem
from device.screen.drawing.model import Line
from device.screen.menu import Dialog, item
from device.screen.navigation import Navigator
from device.storage import rescue
from device.table.campaign import Table
from rules.words import sentence


def offer_ways_out(nav: Navigator, path: Path, problem: Problem) -> None:
    def take(way: rescue.WayOut) -> None:
        rescue.take(path, way)
        nav.switch(Table(nav.library.open(path)))
        nav.notify("Done. The damaged file is kept")

    ways = rescue.ways_out(path)
    answers = [*(item(way.label, partial(take, way)) for way in ways), item("Not now", nav.back)]
    lines = [
        Line(sentence(str(problem).removeprefix(f"{path}: "))),
        *(Line(way.loses, way.label) for way in ways),
    ]
    if not ways:
        lines.append(Line("There is no backup of it. The file is left as it is."))
    nav.open(Dialog(nav, path.name, "This campaign is damaged", answers, lines, "bad"))
