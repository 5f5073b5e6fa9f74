"""Working one screen with the fewest presses: choosing a line, or giving a value of any kind."""

from collections.abc import Mapping
from typing import Any, TypeVar

from device.events import Button, Text
from device.scenarios.simulated_box import Rig
from device.screen.editors import composites, finder
from device.screen.editors import text as letters
from device.screen.editors.base import Editor
from device.screen.editors.number import NumberEditor
from device.screen.editors.pick_list import OTHER, PickList
from device.screen.editors.spelling import LETTERS, MODES, Mode, Spelling
from device.screen.menu import LINES, Menu
from device.screen.menus.face_picker import FATE_BUTTONS, FATE_DIGITS, FacePicker
from device.screen.navigation import Screen
from device.table.shown import Pick

LONGEST_SPELT = 24  # longer text comes from a keyboard
KEYPAD_FOR: dict[object, str] = {letters.SHIFT: "B", "d": "D", "+": "C"} | {key: key for key in LETTERS}

T = TypeVar("T", bound=Screen)


class NoSuchLine(LookupError):
    """The screen does not offer that."""


def _walk(start: int, goal: int, count: int) -> list[Button]:
    """Round a list that wraps."""
    down, up = (goal - start) % count, (start - goal) % count
    return ["down"] * down if down <= up else ["up"] * up


def _way_to_letter(letter: str, mode: Mode) -> list[str] | None:
    """The keys that spell it, if any do."""
    trial = Spelling("", mode, 1)
    for shifts in range(len(MODES)):
        for key, run in trial.keys.items():
            if letter in run:
                return [letters.SHIFT] * shifts + [key] * (run.index(letter) + 1)
        trial.shift()
    return None


def _pick_of(long_list: finder.Finder, value: object) -> Pick | None:
    return next((pick for pick in long_list.picks if pick.value == value), None)


def _queries(pick: Pick) -> set[str]:
    """A few keys for each word, or for one of them."""
    spelt = "".join(finder.KEY_OF.get(letter, " ") for letter in finder.plain(pick.label))
    words = spelt.replace("0", " ").split() or [""]
    starts = {"".join(word[:most] for word in words[:-1]) for most in (0, 1, 2)}
    alone = {word[:count] for word in words for count in range(2, 7)}
    return alone | {start + words[-1][:count] for start in starts for count in range(1, 5)}


class ScreenInput:
    def __init__(self, rig: Rig) -> None:
        self.rig, self.console = rig, rig.console

    def on(self, kind: type[T]) -> T:
        assert isinstance(self.console.top, kind), f"expected {kind.__name__}, not {self.console.top}"
        return self.console.top

    def offers(self, key: object) -> bool:
        top = self.console.top
        return isinstance(top, Menu) and any(each.key == key for each in top.items)

    def way_to(self, key: object) -> list[Button | str]:
        menu = self.on(Menu)
        keys = [each.key for each in menu.items]
        if key not in keys:
            raise NoSuchLine(f"{key} is not among {keys} of {menu.title!r}")
        goal, count = keys.index(key), len(keys)

        def walk(start: int) -> list[Button]:
            paged = self.console.pages > 1  # up is then taken by More
            return ["down"] * ((goal - start) % count) if paged else _walk(start, goal, count)

        ways: list[list[Button | str]] = [[*walk(menu.cursor), "ok"]]
        if digits := menu.digit_of(goal):
            ways.append(list(digits))
        if menu.jumps and count > LINES and self.console.has("next"):
            jumps = (goal // LINES - menu.cursor // LINES) % -(-count // LINES)
            ways += [[*["next"] * jumps, *walk(goal // LINES * LINES), "ok"]] if jumps else []
        return min(ways, key=len)

    def choose(self, key: object) -> None:
        for press in self.way_to(key):
            if press.isdigit():
                self.rig.type(press)
            else:
                self.rig.press(press)  # type: ignore[arg-type]

    def change(self, key: object, now: Any, wanted: Any) -> None:
        """One line of a form."""
        if now != wanted:
            form = self.console.top
            self.choose(key)
            if self.console.top is not form:  # else it was a box to tick
                self.give(wanted)

    def give(self, value: Any, rush: bool = False) -> bool:
        """Answers the editor that is showing. True if that was done with Roll, which `rush` allows."""
        match self.on(Editor):
            case finder.Finder() as long_list if not long_list.query and (pick := _pick_of(long_list, value)):
                return self._find(long_list, pick, rush)
            case PickList() as picks if not self.offers(("value", value)):
                if picks.can_type:
                    self.rig.press("rest") if self.console.has("rest") else self.rig.hold("ok")
                else:
                    self.choose(OTHER)
                return self.give(value, rush)
            case PickList() as picks:
                rush = rush and picks.items[picks.cursor].key == ("value", value)
                self.rig.press("roll") if rush else self.choose(("value", value))
                return rush
            case NumberEditor() as number:
                self._number(number, value)
                self.rig.press("roll" if rush else "ok")
                return rush
            case letters.TextEditor() as writing:
                self._spell(writing, value or "")
                return self._end_text(writing, rush)
            case composites.TickList() as ticks:
                self._tick(ticks, value)
                if ticks.request.final and not rush:
                    self.rig.hold("ok")
                    return True
            case composites.KeyedEditor() as keyed:
                self._key(keyed, value)
            case composites.RecordEditor() as record:
                for name, wanted in value.items():
                    if record.held[name] != wanted and not self.offers(name):
                        self.choose(composites.QUIET)
                    self.change(name, record.held[name], wanted)
        self.rig.press("roll" if rush else "back")
        return rush

    def _number(self, editor: NumberEditor, value: float) -> None:
        digits = str(int(abs(value)))
        typing = len(digits) + (value < 0) + bool(value % 1)
        if self.console.has_keypad and typing < abs(value - editor.value) / editor.stride:
            self.rig.type(digits + "D" * (typing - len(digits)))
            return
        while editor.value != value:
            gap = abs(value - editor.value)
            long_strides = [stride for stride in editor.strides if stride <= gap and gap >= 20 * editor.unit]
            stride = max(long_strides, default=editor.unit) if not self.console.has_keypad else editor.unit
            while editor.stride != stride:
                self.rig.hold("ok")
            self.rig.press("up" if value > editor.value else "down")

    def _spell(self, editor: letters.TextEditor, text: str) -> None:
        spelling, keypad = editor.spelling, self.console.has_keypad

        def take(key: str | tuple[str]) -> None:
            if keypad and key in KEYPAD_FOR:
                return self.rig.type(KEYPAD_FOR[key])
            ring = editor.ring
            for button in _walk(ring.index(editor.chosen), ring.index(key), len(ring)):
                self.rig.press(button)
            return self.rig.press("ok")

        if not text.startswith(spelling.text) or (spelling.mode == "123" and spelling.text not in ("", text)):
            take(letters.CLEAR)
        while rest := text.removeprefix(spelling.text):
            whole = [word for word, made in editor.completions.items() if text.startswith(made)]
            way = _way_to_letter(rest[0], spelling.mode)
            if whole and len(editor.completions[whole[0]]) > len(spelling.text) + 2:
                take((whole[0],))
            elif len(rest) > LONGEST_SPELT or not way:
                self.rig.presses += 1
                self.rig.send(Text(rest))
            else:
                for key in way:
                    take(key)
                self.rig.wait(letters.PAUSE)

    def _end_text(self, editor: letters.TextEditor, rush: bool) -> bool:
        if not self.console.has("roll"):
            self.rig.hold("ok")
        elif rush or not editor.request.rush:
            self.rig.press("roll")
        else:
            for button in _walk(
                editor.ring.index(editor.chosen), editor.ring.index(letters.DONE), len(editor.ring)
            ):
                self.rig.press(button)
            self.rig.press("ok")
        return rush

    def _find(self, long_list: finder.Finder, pick: Pick, rush: bool) -> bool:
        """By the keys that bring it nearest the top, or with four buttons by its first letter."""
        key = ("value", pick.value)
        if self.console.has_keypad:
            places = ((query, finder.found(long_list.picks, query)) for query in sorted(_queries(pick)))
            costs = {query: len(query) + found.index(pick) for query, found in places if pick in found}
            best = min(costs, key=costs.__getitem__, default="")
            if best and costs[best] < len(self.way_to(key)):
                self.rig.type(best)
        elif len(self.way_to(key)) > LINES and self.offers(finder.BY_LETTER):
            self.choose(finder.BY_LETTER)
            self.choose(finder.initial(pick))
        if rush and self.on(Menu).items[self.on(Menu).cursor].key == key:
            self.rig.press("roll")
            return True
        self.choose(key)
        return False

    def _tick(self, ticks: composites.TickList, wanted: list[Any]) -> None:
        kept = [each for each in ticks.held if each in wanted]
        if kept != wanted[: len(kept)]:
            self.choose(composites.CLEAR)
        for each in dict.fromkeys(each for each in ticks.held if each not in wanted):
            self.choose(("value", each))
        for each in wanted[len(ticks.held) :]:
            if self.offers(("value", each)) and each not in ticks.held:
                self.choose(("value", each))
            else:
                self.choose(OTHER)
                self.give(each)

    def _key(self, editor: composites.KeyedEditor, wanted: Mapping[str, Any]) -> None:
        for key in [key for key in editor.held if key not in wanted]:
            self.choose(("key", key))
            self.choose(composites.REMOVE)
        for key, value in wanted.items():
            if key not in editor.held:
                self.choose(composites.ADD)
                self.give(key)
                self.give(value)
            elif editor.held[key] != value:
                self.choose(("key", key))
                self.choose(composites.CHANGE)
                self.give(value)

    def face(self, value: int) -> None:
        """The entry of dice is not counted."""
        picker, presses = self.on(FacePicker), self.rig.presses
        if picker.one_press and self.console.has_keypad:
            self.rig.type(next(digit for digit, face in FATE_DIGITS.items() if face == value))
        elif picker.one_press:
            self.rig.press(FATE_BUTTONS[value][0])
        elif self.console.has_keypad and value >= 0:
            self.rig.type(f"{value}#")
            if picker.tens:
                self.rig.type("#")
        else:
            ring = picker.ring
            for button in _walk(ring.index(picker.picked), ring.index(value), len(ring)):
                self.rig.press("up" if button == "down" else "down")
            self.rig.press("ok")
        self.rig.presses = presses
