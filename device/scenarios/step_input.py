"""Entering one step on the box: finding its line in the menus, and filling in its options."""

from device.events import Button
from device.scenarios import routes
from device.scenarios.screen_input import NoSuchLine, ScreenInput
from device.screen.editors.base import Editor
from device.screen.menu import DISCARD, Menu
from device.screen.menus import form
from device.screen.menus.result import Refused
from device.table.draft import Draft
from rules.engine.report import Step
from rules.schema.records import REQUIRED


class StepInput(ScreenInput):
    def go_home(self) -> None:
        while len(self.console.stack) > 1:
            if self.offers(DISCARD):
                self.choose(DISCARD)
            else:
                self.rig.press("ok" if isinstance(self.console.top, Refused) else "back")

    def _home_key(self, button: Button) -> None:
        if not self.console.top.idle:
            self.go_home()
        if self.console.has(button):
            self.rig.press(button)
        else:
            self.rig.hold("ok" if button == "rest" else "back")

    def _follow(self, route: routes.Route, hold: bool = False) -> None:
        if route.start in ("party", "table", "roll"):
            self.go_home()
        if route.start == "table":
            self.rig.press("back")
        elif route.start in ("roll", "rest", "next"):
            self._home_key(route.start)
        for key in route.keys[:-1] if hold else route.keys:
            self.choose(key)
        if hold:
            while self.on(Menu).items[self.on(Menu).cursor].key != route.keys[-1]:
                self.rig.press("down")
            self.rig.hold("ok")

    def go_to(self, step: Step) -> None:
        """To the step's first screen."""
        if not (found := routes.shortest(self.console, step)):
            self.go_home()
            self.rig.press("up")  # to the end of the party's screen, where a group's line would be
            raise NoSuchLine(step.action)
        self._follow(*found)

    def _go_to_page(self, key: str) -> None:
        self._follow(next(route for route in routes.routes(self.console, ()) if route.line.key == key))

    def _fill(self, wanted: Draft) -> None:
        """Roll is pressed as soon as all that is left is as wanted."""
        rolls = self.console.has("roll")
        while isinstance(top := self.console.top, Editor) and not top.replies:
            draft, field = top.request.draft, top.request.option
            assert draft
            if not field:
                self.give(list(wanted.who), rolls)
                continue
            rush = rolls and (
                draft.needs_people or routes.alike(routes.answered(draft, wanted, [field.name]), wanted)
            )
            self.give(wanted.values()[field.name], rush)
        if not isinstance(sheet := self.console.top, form.Form):
            return
        draft = sheet.draft
        if draft.action.edits and draft.who != wanted.who:
            self._recast(wanted)
        self._match(draft, wanted)
        if draft.who != wanted.who:
            self._recast(wanted, rush=rolls and not wanted.each and not draft.each)
            if self.console.top is not sheet:
                return
            self._match(draft, wanted)
        for member in wanted.who if len(wanted.who) > 1 else ():
            if draft.values(member) != wanted.values(member):
                self.choose(("member", member))
                self._match(draft, wanted, member)
                self.rig.press("back")
        self.rig.press("roll") if rolls else self.choose(form.GO)

    def _recast(self, wanted: Draft, rush: bool = False) -> None:
        by_key = wanted.action.who == "group" and self.console.has("rest")
        self.rig.press("rest") if by_key else self.choose(form.WHO)
        self.give(list(wanted.who) if wanted.action.who == "group" else wanted.who[0], rush)

    def _match(self, draft: Draft, wanted: Draft, member: str = "") -> None:
        """A weapon or the like comes first, since it brings other options with it."""
        values, fields = wanted.values(member), draft.record.fields
        for name in 2 * sorted(values, key=lambda name: not fields[name].presets):
            self.change(name, draft.values(member)[name], values[name])
        for name in wanted.options.keys() - draft.options.keys() if draft.action.edits else ():
            # It is on record as typed, though unchanged.
            for _ in range((values[name] is not None) + isinstance(values[name], bool)):
                self.change(name, REQUIRED, values[name])
