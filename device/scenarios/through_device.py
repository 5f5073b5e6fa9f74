"""Plays a scenario's moves on the real daemon, the shortest way that a player has."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Self

import pygame

from device.errors import Problem
from device.events import Button
from device.scenarios.moves import Amendment, Move
from device.scenarios.playback import Played
from device.scenarios.screen_input import ScreenInput
from device.scenarios.simulated_box import Rig
from device.screen.editors.base import Editor
from device.screen.editors.draft import Draft
from device.screen.menu import Dialog, Menu
from device.screen.menus import form, history, offers, party, start_action, table_menu
from device.screen.menus.pending import APPLY, ProposalScreen, QuestionScreen
from device.screen.menus.result import Refused, ResultScreen
from device.screen.menus.throw import ThrowScreen
from device.table.campaign import Table
from rules.engine.report import Step
from rules.errors import Refusal


class DevicePlayer(ScreenInput):
    @classmethod
    def at_new_rig(cls, frames: Path | None = None, four_buttons: bool = False) -> Self:
        rig = Rig(four_buttons=four_buttons)
        if frames:
            rig.on_frame.append(_photographer(rig, frames))
        return cls(rig)

    def close(self) -> None:
        self.rig.close()

    def sit(self, table: Table) -> Callable[[Played], tuple[str | None, int]]:
        if self.console.table and self.console.table.save is table.save:
            self.console.table = None  # the next scenario goes on with the same file, which must stay open
        self.rig.seat(table)
        return lambda planned: self.play(planned.move)

    def play(self, move: Move) -> tuple[str | None, int]:
        """The refusal, if any, and the presses."""
        self.rig.presses, revision = 0, self.console.seated.revision
        try:
            self._begin(move)
            self._see_through(move)
        except Refusal as refusal:  # seen on the screen: there is no such line to choose
            return str(refusal), self.rig.presses
        top = self.console.top
        if isinstance(top, Refused) and top.problem:
            raise top.problem
        assert isinstance(top, Refused) or self.console.seated.revision > revision, top
        return top.reason if isinstance(top, Refused) else None, self.rig.presses

    def _begin(self, move: Move) -> None:
        step, table = move.step, self.console.seated
        if move.amendment:
            self._amend(move.amendment)
        elif step.action == "undo":
            self._home_key("undo")
        elif step.action == "redo":
            self.choose(offers.REDO) if self.offers(offers.REDO) else self._from_table_menu(offers.REDO)
        elif step.action == start_action.NEXT_TURN.action and table.state.scene and self.console.has("next"):
            self._home_key("next")
        elif not self._take_offer(step):
            self._open(step)
            self._fill(step)

    def _see_through(self, move: Move) -> None:
        faces = iter(move.faces)
        while True:
            match top := self.console.top:
                case ThrowScreen():
                    self.face(next(faces))
                case QuestionScreen():
                    self.choose(("say", move.say.get(top.asked.key, top.asked.default)))
                case ProposalScreen():
                    self.choose(APPLY)
                case Dialog() if self.offers("go"):
                    self.choose("go")
                case ResultScreen() if said := next(
                    (each for each in top.report.answers if each.offer and move.say.get(each.key)), None
                ):
                    self._take_luck(top, said)
                case _:
                    return

    def _take_luck(self, result: ResultScreen, said: object) -> None:
        if result.veiled:
            self.rig.push("up")
            self.rig.wait(1)
        self.choose(said)
        self.rig.release("up")

    # Getting to an action

    def _go_home(self) -> None:
        while len(self.console.stack) > 1:
            self.rig.press("ok" if isinstance(self.console.top, Refused) else "back")

    def _home_key(self, button: Button) -> None:
        if not self.console.top.idle:
            self._go_home()
        if self.console.has(button):
            self.rig.press(button)
        else:
            self.rig.hold("ok" if button == "rest" else "back")

    def _from_table_menu(self, key: object) -> None:
        self._go_home()
        self.rig.press("back")
        self.choose(key)

    def _take_offer(self, step: Step) -> bool:
        top, wanted = self.console.top, self._draft(step)
        if isinstance(top, party.PartyScreen) and self.console.has("roll"):
            who = top.items[top.cursor].key
            usual = (
                len(step.who) == 1
                and who == ("who", step.who[0])
                and start_action.usual(self.console.seated, step.who[0])
            )
            if usual and _alike(self._draft(usual), wanted):
                self.rig.press("roll")
                return True
        onward = (
            [each.key for each in top.items if isinstance(each.key, offers.NextStep)]
            if isinstance(top, Menu)
            else []
        )
        for offer in sorted(onward, key=lambda offer: len(offer.asks)):
            if _alike(self._draft(offer.step), wanted, but=offer.asks):
                self.choose(offer)
                self._answer_editors(wanted, rush=False)
                return True
        return False

    def _draft(self, step: Step) -> Draft:
        return Draft(self.console.seated.game, self.console.seated.state, step, lambda *_: None)

    def _open(self, step: Step) -> None:
        game, state = self.console.seated.game, self.console.seated.state
        if step.action == table_menu.SECRET and state.secret in step.options.values():  # nothing to toggle
            self._go_home()
            self.rig.press("back")
            while self.on(Menu).items[self.on(Menu).cursor].key != table_menu.SECRET:
                self.rig.press("down")
            return self.rig.hold("ok")
        if game.actions[step.action].who == "nobody":
            return self._from_table_menu(step.action)
        if step.action == game.rest.action and (len(step.who) != 1 or step.who == state.party()):
            return self._home_key("rest")
        if not (self.offers(offers.MENU) and state.scene and step.who == (state.scene.turn,)):
            self._go_home()
            self.choose(("who", step.who[0]) if len(step.who) == 1 else party.EVERYONE)
        else:
            self.choose(offers.MENU)
        return self.choose(step.action)

    # Its options

    def _answer_editors(self, wanted: Draft, rush: bool) -> None:
        """With `rush`, Roll is pressed as soon as all that is left is as wanted."""
        while isinstance(top := self.console.top, Editor):
            assert top.request.option
            draft, name = top.request.option
            values = wanted.values()
            rest_is_right = _alike(draft, wanted, but=(name,)) and name != "weapon" and not wanted.each
            self.give(values[name], rush and rest_is_right and self.console.has("roll"))

    def _fill(self, step: Step, wanted: Draft | None = None) -> None:
        wanted = wanted or self._draft(step)
        self._answer_editors(wanted, rush=True)
        if not isinstance(sheet := self.console.top, form.Form):
            return
        draft = sheet.draft
        if draft.who != step.who:
            self.choose(form.WHO)
            self.give(list(step.who) if draft.action.who == "group" else step.who[0])
        for name, value in wanted.values().items():
            self.change(name, draft.values()[name], value)
        for member in step.who if len(step.who) > 1 else ():
            if draft.values(member) != wanted.values(member):
                self.choose(("member", member))
                for name, value in wanted.values(member).items():
                    self.change(name, draft.values(member)[name], value)
                self.rig.press("back")
        self.rig.press("roll") if self.console.has("roll") else self.choose(form.GO)

    def _amend(self, amendment: Amendment) -> None:
        table = self.console.seated
        self._from_table_menu(table_menu.HISTORY)
        entry = amendment.entry(table)
        while not self.offers(("entry", entry.seq)):
            self.choose(history.EARLIER)
        self.choose(("entry", entry.seq))
        if amendment.face is not None:
            self.choose(history.FIX)
            if self.offers(("face", amendment.place)):
                self.choose(("face", amendment.place))
            self.face(amendment.face)
        elif amendment.step:
            self.choose(history.CHANGE)
            draft = self.on(form.Form).draft
            self._fill(amendment.step, Draft(draft.game, draft.state, amendment.step, lambda *_: None))
        else:
            self.choose(history.STRIKE)


def _alike(one: Draft, other: Draft, but: tuple[str, ...] = ()) -> bool:
    def values(draft: Draft, member: str) -> dict[str, Any]:
        return {name: value for name, value in draft.values(member).items() if name not in but}

    same_action = (one.action.name, one.who) == (other.action.name, other.who)
    return same_action and all(values(one, member) == values(other, member) for member in one.who or ("",))


def _photographer(rig: Rig, folder: Path) -> Callable[[], None]:
    numbers = count(1)

    def photograph() -> None:
        kind = type(rig.daemon.frame and rig.daemon.frame.view).__name__.removesuffix("View").lower()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(rig.display.surface, folder / f"{next(numbers):04}-{kind}.png")
        except (OSError, pygame.error) as error:
            raise Problem(f"{folder}: cannot write the screens here ({error})") from None

    return photograph
