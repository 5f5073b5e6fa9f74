"""A menu of the table's own lines. The table says what they are; the box only lays them out."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from device.screen.drawing.model import Row
from device.screen.menu import Item, Menu, brief, curt
from device.screen.navigation import Key, Navigator
from device.table import shown
from rules.engine.display import Tone


def keyed(lines: Iterable[shown.Item]) -> Iterator[tuple[object, shown.Item]]:
    """A key that repeats is told apart by its place."""
    keys: set[str] = set()
    for place, line in enumerate(lines):
        yield (line.key, place) if line.key in keys else line.key, line
        keys.add(line.key)


def items_for(nav: Navigator, lines: Iterable[shown.Item]) -> Iterator[Item]:
    return (Item(key, row_for(nav, line), partial(nav.take, line), line) for key, line in keyed(lines))


def row_for(nav: Navigator, line: shown.Item) -> Row:
    label = brief(curt(line.label, nav.seated.state.sheets), 70)
    if line.ticked is not None:
        return Row(label, mark="ticked" if line.ticked else "unticked")
    return Row(label, mark="refused" if line.refusal else "go" if line.items else "")


class LinesMenu(Menu):
    def __init__(
        self,
        nav: Navigator,
        title: str,
        lines: Callable[[], Iterable[shown.Item]],
        about: tuple[str, ...] = (),
        extra: Iterable[Item] = (),
    ) -> None:
        super().__init__(nav)
        self.title, self.about, self._lines, self._extra = title, about, lines, tuple(extra)

    def build(self) -> Iterable[Item]:
        return *items_for(self.nav, self._lines()), *self._extra

    def group(self, line: shown.Item) -> "LinesMenu":
        key = next(each.key for each in self.items if each.line == line)

        def members() -> Iterable[shown.Item]:
            return next((each.items for own, each in keyed(self._lines()) if own == key), ())

        return LinesMenu(self.nav, ", ".join((*self.about, line.label)), members, self.about)

    @property
    def _chosen(self) -> shown.Item | None:
        return self.items[self.cursor].line if self.items else None

    def note(self) -> tuple[str, Tone]:
        """Why it would be refused, or what a group holds."""
        line = self._chosen
        if line and line.items:
            return brief(", ".join(each.label for each in line.items), 80), "neutral"
        return line.refusal if line else "", "warn"

    def keys(self) -> list[Key]:
        line = self._chosen
        action = line and line.step and not line.form and self.nav.seated.game.actions[line.step.action]
        if not (line and action and (action.options.fields or action.who == "group")):
            return super().keys()
        options = partial(self.nav.take, replace(line, form=True))
        return [*super().keys(), Key("ok", "Options", options, hold=True)]
