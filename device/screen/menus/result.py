"""What an action came to, and what may come next. A turn begins on the fight's screen."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from device.errors import Problem
from device.screen.cards import drawn, wheel_of
from device.screen.drawing.model import Die, FightView, Line, ResultView, View, Wheel
from device.screen.menu import LINES, Dialog, Item, Menu, brief, item
from device.screen.menus.lines import LinesMenu, items_for, row_for
from device.screen.menus.start_action import home_keys
from device.screen.navigation import Key, Navigator
from device.table import shown

MOST_FACES, FEWEST_FACES = 200, 12  # on a result, and for each of its groups; Fix a face lists them all
AHEAD = "ahead"
MOST_LETTERS = 2000
LINE_LETTERS, FIRST_PAGE_LINES = 44, 4


class ReportScreen(Menu):
    """A report, veiled if it is secret and the GM is not looking."""

    jumps = False
    result = shown.Result("", "")

    def look_up(self) -> shown.Result | None:
        raise NotImplementedError

    def refresh(self) -> None:
        super().refresh()
        self.result = self.look_up() or shown.Result("", "")
        self.title = self.result.title

    def view(self) -> View:
        result = self.result
        named = [(die, "" if group.owner else group.purpose) for group in result.dice for die in group.dice]
        several = len(named) > MOST_FACES or (
            len(result.dice) > 1 and any(each.owner for each in result.dice)
        )
        lines = [_dice_line(group, MOST_FACES // len(result.dice)) for group in result.dice if several]
        dice = () if several else tuple(_die(*each) for each in named)
        reasons = (*_roll_call(result), *result.reasons)
        return ResultView(
            result.headline,
            result.tone,
            dice,
            (Line("Hold up to look"),) if result.veiled else tuple(map(_capped, reasons)),
            tuple(map(_capped, result.changes)),
            self.rows(),
            self.cursor,
            self.page,
            changes_first=not result.dice,
            thrown=tuple(lines),
            wheel=self.wheel(),
        )

    def wheel(self) -> Wheel | None:
        return None

    def keys(self) -> list[Key]:
        return [*self.choosing(), self.more(), *self.nav.look_key(self.result.secret)]


def _die(die: shown.Die, label: str) -> Die:
    return Die(die.sides if die.count == 1 else 0, die.value, "", label)


def _dice_line(group: shown.DiceGroup, most: int) -> Line:
    faces = [die.text for die in group.dice[: max(most, FEWEST_FACES)]]
    rest = f" and {len(group.dice) - len(faces)} more" if len(faces) < len(group.dice) else ""
    lead = ", ".join(filter(None, (group.owner, group.purpose))) or "Dice"
    return Line(", ".join(faces) + rest, f"{lead}:")


def _roll_call(result: shown.Result) -> tuple[Line, ...]:
    """Who got which outcome, for a group whose own lines would not all be on the first page."""
    tall = sum(1 + len(line.lead + line.text) // LINE_LETTERS for line in result.reasons)
    return result.roll_call if tall > FIRST_PAGE_LINES else ()


def _capped(line: Line) -> Line:
    return line if len(line.text) <= MOST_LETTERS else replace(line, text=brief(line.text, MOST_LETTERS))


class ResultScreen(ReportScreen):
    idle = True

    def look_up(self) -> shown.Result | None:
        return self.nav.view.latest()

    def refresh(self) -> None:
        super().refresh()
        result = self.result
        self.light = "neutral" if result.secret or result.tone == "warn" else result.tone
        if result.turn:
            self.title = result.headline

    def build(self) -> Iterable[Item]:
        """Going on to the next turn's attack is one press, and comes before Next turn alone."""
        nav, view = self.nav, self.nav.view
        lines, turning, latest = view.after(), view.next_turn(), nav.seated.latest
        just_acted = ("", *(latest.step.who if latest else ()))
        earlier = [line for line in lines[LINES - 1 :] if line.who not in just_acted]
        items = list(items_for(nav, (line for line in lines if line not in earlier)))
        if earlier:
            items.append(
                item("Earlier offers…", lambda: nav.open(LinesMenu(nav, "Still on offer", lambda: earlier)))
            )
        keys = [each.key for each in items]
        if turning and turning.key in keys:
            ahead = [
                Item((AHEAD, line.key), row_for(nav, line), partial(nav.take, turning, line), line)
                for line in view.next_attack()
            ]
            place = keys.index(turning.key)
            items[place : place + 1] = [*ahead[:1], items[place], *ahead[1:]]
        return [*items, *items_for(nav, view.at_foes() if turning else ())]

    def wheel(self) -> Wheel | None:
        counted = self.nav.view.counted()
        return wheel_of(counted) if counted else None

    def view(self) -> View:
        result = self.result
        if not result.turn:
            return super().view()
        return fight_view(self, tuple(map(_capped, (*result.changes, *result.reasons))))

    def keys(self) -> list[Key]:
        keys = [*super().keys(), Key("back", "Party", self.nav.home), *home_keys(self.nav)]
        rolls = (Key("roll", each.line.word, each.run) for each in self.items if each.line and each.line.word)
        return [*keys, *list(rolls)[:1]]


def fight_view(menu: Menu, lines: tuple[Line, ...] = ()) -> FightView:
    """With a reminder of what ails whoever has the turn."""
    fight = menu.nav.view.fight()
    cards = tuple(map(drawn, fight.cards if fight else ()))
    worn = next((card.badges for card in cards if card.has_turn), ())
    ails = (
        Line(each.effect, each.text, each.tone)
        for each in worn
        if not any(each.text in line.text for line in lines)
    )
    return FightView(cards, menu.rows(), menu.cursor, (*lines, *ails), menu.page)


class FightScreen(Menu):
    """The fight, between turns."""

    title = "The fight"
    idle = True

    def build(self) -> Iterable[Item]:
        nav = self.nav
        menus = [
            shown.Item("menu", f"{card.name}…", who=card.name) for card in nav.view.cards() if card.has_turn
        ]
        return items_for(nav, filter(None, (*menus, nav.view.next_turn(), *nav.view.at_foes())))

    def view(self) -> View:
        return fight_view(self)

    def keys(self) -> list[Key]:
        return [*self.choosing(), self.more(), Key("back", "Party", self.nav.home), *home_keys(self.nav)]


class Refused(Dialog):
    """Back returns to the choice, to change it. Edits that are not saved are never left from here."""

    def __init__(self, nav: Navigator, title: str, reason: str, problem: Problem | None = None) -> None:
        self.idle = not any(each.unsaved or each.replies for each in nav.stack)
        answer = item("To the party" if nav.table else "OK", nav.home) if self.idle else item("OK", nav.back)
        turning = items_for(nav, filter(None, [nav.view.next_turn()] if nav.table and self.idle else ()))
        short = len(reason) <= 120
        lines = [] if short else [Line(brief(reason, MOST_LETTERS))]
        super().__init__(nav, title, reason if short else title, [answer, *turning], lines, "warn")
        self.reason, self.problem = reason, problem

    def keys(self) -> list[Key]:
        return [*super().keys(), *(home_keys(self.nav) if self.nav.table and self.idle else [])]
