"""Waits for the tray to come to rest, and tells a throw from everything else that happens in it."""

from collections.abc import Callable

from msgspec import Struct

from device.hardware.camera.changes import SMALL, Rest, has_moved, is_blocked, newly_thrown, shrunk
from device.hardware.camera.messages import Expect
from device.hardware.camera.polar import Floats, Image
from device.hardware.camera.reader import View
from device.hardware.camera.vocabulary import PERCENTILE
from rules.dice.faces import FATE

STILL_SECONDS, STILL_AFTER_KNOCK = 0.4, 0.15
KNOCK_SECONDS = 2.0  # how long the tray's signal stands, and the longest wait for stillness after it
HAND_SECONDS = 2.5  # what stays put for longer is taken for part of the scene


class Throw(Struct, frozen=True):
    """Only the dice that are new. `asked` is what the game wanted when they began to move."""

    view: View
    asked: Expect
    doubt: str


class Watcher:
    def __init__(self, look: Callable[[Image], View]) -> None:
        self._look = look
        self._last: Rest | None = None
        self._clear: Rest | None = None  # the tray before something was left in view
        self._anchor: Floats | None = None  # the frame that all since have matched
        self._still_since = 0.0
        self._view: View | None = None  # of the anchor
        self._knocked_at: float | None = None
        self._has_tray = False
        self._asked: Expect | None = None  # held from the first movement until the next rest

    @property
    def resting_view(self) -> View | None:
        """Every die in view, if nothing is moving."""
        return self._view

    def knock(self, now: float) -> None:
        self._knocked_at, self._has_tray = now, True

    def see(self, frame: Image, now: float, asked: Expect) -> Throw | None:
        small = shrunk(frame)
        if self._anchor is not None and self._anchor.shape != small.shape:
            self._anchor = self._last = self._clear = None
        if self._anchor is None or has_moved(small, self._anchor):
            if self._asked is None or self._view or self._asked.prompt == asked.prompt:
                self._asked = asked
            self._anchor, self._still_since, self._view = small, now, None
        knocked, still = self._knocked_at is not None, now - self._still_since
        overdue = self._knocked_at is not None and now - self._knocked_at > KNOCK_SECONDS
        if overdue:
            self._knocked_at = None
        if self._asked is None:
            return None
        began = self._asked
        if self._last and still < (STILL_AFTER_KNOCK if knocked else STILL_SECONDS):
            if not overdue:
                return None
            view = self._look(frame)
            return self._throw(view, _rest(view, small, frame), began, True, "Something is still moving")

        view = self._view = self._view or self._look(frame)
        rest = _rest(view, small, frame)
        blocked = self._last is not None and all(is_blocked(rest, r) for r in (self._last, self._clear) if r)
        if blocked and still < HAND_SECONDS:
            return None
        throw = self._throw(view, rest, began, knocked, "Something else is in the picture" if blocked else "")
        if blocked and self._last:
            self._clear = self._last
            # Dice may be lying under it, and are not thrown by being uncovered.
            hidden = [
                old
                for old in self._last.dice
                if all(old.spot.distance(d.spot) > d.spot.size / 2 for d in rest.dice)
            ]
            rest = Rest(rest.small, rest.scale, rest.dice + hidden)
        self._last, self._asked, self._knocked_at = rest, None, None
        return throw

    def _throw(self, view: View, rest: Rest, asked: Expect, knocked: bool, doubt: str) -> Throw | None:
        if self._last is None:
            return None
        wanted = len(asked.sides) + asked.sides.count(PERCENTILE)
        thrown, unclear = newly_thrown(rest, self._last, knocked, self._has_tray, wanted)
        new = {id(die) for die in thrown}
        view = view.with_blanks() if FATE in asked.sides else view
        kept = ([die for die in dice if id(die) in new] for dice in (view.dice, view.maybes, view.cut))
        view = View(view.scene, *kept)
        if view.dice or (wanted and (view.cut or (view.maybes and knocked))):
            return Throw(view, asked, doubt or unclear)
        return None


def _rest(view: View, small: Floats, frame: Image) -> Rest:
    return Rest(small, SMALL / max(frame.shape[:2]), [*view.dice, *view.maybes, *view.cut])
