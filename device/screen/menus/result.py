"""What an action came to, and what may come next."""

from collections.abc import Iterable

from msgspec.structs import replace

from device.errors import Problem
from device.screen.drawing.model import Die, Line, ResultView, View
from device.screen.menu import Dialog, Item, Menu, brief, item
from device.screen.menus import offers
from device.screen.menus.character import card
from device.screen.menus.start_action import home_keys
from device.screen.navigation import Key, Navigator
from device.table import story
from rules.engine.report import Report

MOST_LETTERS = 2000
LINE_LETTERS, FIRST_PAGE_LINES = 44, 4


class ReportScreen(Menu):
    """A report, veiled if it is secret and the GM is not looking."""

    jumps = False

    def __init__(self, nav: Navigator, report: Report) -> None:
        super().__init__(nav)
        self.report = report

    @property
    def veiled(self) -> bool:
        return self.report.secret and not self.nav.looking

    @property
    def seen(self) -> Report:
        return story.veiled(self.nav.seated.game, self.report) if self.veiled else self.report

    def refresh(self) -> None:
        super().refresh()
        self.title = self.seen.title

    def view(self) -> View:
        report = self.seen
        faces = () if report.results else report.faces  # in a group, each line tells its own
        dice = tuple(Die(face.sides if face.count == 1 else 0, face.value) for face in faces)
        reasons = (
            (Line("Hold up to look"),)
            if self.veiled
            else (*_roll_call(report), *map(_capped, report.reasons))
        )
        changes = tuple(map(_capped, report.changes))
        return ResultView(
            report.headline, report.tone, dice, reasons, changes, self.rows(), self.cursor, self.page
        )

    def keys(self) -> list[Key]:
        return [*self.choosing(), self.more(), *self.nav.look_key(self.report.secret)]


def _roll_call(report: Report) -> list[Line]:
    """Who got which outcome, for a group whose own lines would not all be on the first page."""
    lines = [line for line in report.reasons if line.lead in report.results]
    if sum(1 + len(line.lead + line.text) // LINE_LETTERS for line in lines) <= FIRST_PAGE_LINES:
        return []
    outcomes: dict[str, list[Line]] = {}
    for line in lines:
        outcomes.setdefault(line.text.partition(". ")[0], []).append(line)
    return [
        Line(", ".join(brief(line.lead, 14) for line in alike), outcome, alike[0].tone)
        for outcome, alike in outcomes.items()
    ]


def _capped(line: Line) -> Line:
    return line if len(line.text) <= MOST_LETTERS else replace(line, text=brief(line.text, MOST_LETTERS))


class ResultScreen(ReportScreen):
    idle = True

    def refresh(self) -> None:
        super().refresh()
        self.light = "neutral" if self.report.secret or self.report.tone == "warn" else self.report.tone

    @property
    def seen(self) -> Report:
        """A turn begins with a reminder of what ails whoever has it."""
        table, report = self.nav.seated, super().seen
        if not (name := offers.whose_turn(table, report)):
            return report
        worn = card(table.game, table.state, name).badges
        return replace(
            report, reasons=(*report.reasons, *(Line(each.effect, each.text, each.tone) for each in worn))
        )

    @staticmethod
    def told(nav: Navigator, report: Report) -> str:
        return brief(story.heading(story.veiled(nav.seated.game, report)), 80)

    def build(self) -> Iterable[Item]:
        return offers.after(self.nav, self.report, self.veiled)

    def keys(self) -> list[Key]:
        keys = [*super().keys(), Key("back", "Party", self.nav.home), *home_keys(self.nav)]
        for each in self.items:
            if isinstance(each.key, offers.NextStep) and each.key.word:
                return [*keys, Key("roll", each.key.word, each.run)]
        return keys


class Refused(Dialog):
    """Back returns to the choice, to change it."""

    idle = True

    def __init__(self, nav: Navigator, title: str, reason: str, problem: Problem | None = None) -> None:
        answers = [item("To the party" if nav.table else "OK", nav.home)]
        short = len(reason) <= 120
        lines = [] if short else [Line(brief(reason, MOST_LETTERS))]
        super().__init__(nav, title, reason if short else title, answers, lines, "warn")
        self.reason, self.problem = reason, problem

    def keys(self) -> list[Key]:
        at_home = self.nav.table and not self.nav.table.pending
        return [*super().keys(), *(home_keys(self.nav) if at_home else [])]
