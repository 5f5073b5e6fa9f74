"""Compares two resting states of the tray: which dice are new, and is something else in view?"""

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.detection import Detection
from device.hardware.camera.matching import likeness
from device.hardware.camera.pictures import resized
from device.hardware.camera.polar import Floats, Image

SMALL = 240  # pixels along the frame's longer side
MOVED, CHANGED = 18, 30  # grey levels
HAND_SHARE = 0.012  # of the frame
UNMOVED, NUDGED = 0.35, 1.5  # dice
UNTURNED = 35  # degrees
PUSHED = "Thrown, or only pushed?"


class Rest(Struct, frozen=True):
    small: Floats
    scale: float
    dice: list[Detection]

    def discs(self, dice: list[Detection], radius: float) -> Floats:
        """A mask over those dice. `radius` is in dice."""
        mask = np.zeros(self.small.shape[:2], np.uint8)
        for die in dice:
            x, y, size = (part * self.scale for part in die.middle)
            cv2.circle(mask, (round(x), round(y)), round(size * radius), (1,), -1)
        return mask > 0


def shrunk(frame: Image) -> Floats:
    return cv2.blur(resized(frame, SMALL).astype(np.float32), (2, 2))


def difference(now: Floats, before: Floats) -> Floats:
    """Allows for a change of exposure or white balance."""
    gains = np.median((now[::6, ::6] + 8) / (before[::6, ::6] + 8), axis=(0, 1))
    blue, green, red = cv2.split(np.abs(now + 8 - (before + 8) * gains))
    return np.asarray(np.maximum(np.maximum(blue, green), red))


def has_moved(now: Floats, before: Floats) -> bool:
    return bool(np.count_nonzero(difference(now, before) > MOVED) > 5)


def is_blocked(now: Rest, before: Rest) -> bool:
    """Whether something large has come or gone that is not a die or its shadow."""
    other = (difference(now.small, before.small) > CHANGED) & ~now.discs(now.dice + before.dice, 0.9)
    solid = cv2.morphologyEx(other.astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    return bool(solid.mean() > HAND_SHARE)


def _same_face(one: Detection, other: Detection) -> bool:
    return (
        bool(one.symbols @ other.symbols > 0.5 and one.shapes @ other.shapes > 0.3)
        or likeness(one, other)[0] > 0.9
    )


def _apart(one: Detection, other: Detection) -> float:
    return one.middle.distance(other.middle) / one.spot.size


def newly_thrown(
    now: Rest, before: Rest, knocked: bool, has_tray: bool, wanted: int
) -> tuple[list[Detection], str]:
    """The dice that were thrown, and any doubt that they were. `knocked`: the tray felt a throw."""
    changed = difference(now.small, before.small) > MOVED

    def disturbed(dice: list[Detection]) -> list[Detection]:
        return [die for die in dice if (disc := now.discs([die], 0.5)).any() and changed[disc].mean() > 0.01]

    fresh, gone = disturbed(now.dice), disturbed(before.dice)
    # A die showing the face of one that has gone from its place may be that die, pushed.
    twins = [
        (_apart(new, old), n, o)
        for n, new in enumerate(fresh)
        for o, old in enumerate(gone)
        if _same_face(new, old)
    ]
    shifts: dict[int, tuple[float, bool]] = {}
    claimed = set()
    for apart, n, o in sorted(twins):
        if n not in shifts and o not in claimed:
            shifts[n] = apart, likeness(fresh[n], gone[o])[1] > UNTURNED
            claimed.add(o)
    lying = {n for n, (apart, turned) in shifts.items() if apart < UNMOVED and not (turned and knocked)}
    near = {n for n, (apart, _) in shifts.items() if apart < NUDGED} - lying
    moved = [n for n in range(len(fresh)) if n not in lying]
    thrown = [fresh[n] for n in moved]
    if all(n in shifts for n in moved):
        turned = any(shifts[n][1] for n in moved)
        if len(near) == len(moved):
            return (thrown, PUSHED) if turned or knocked else ([], "")
        return thrown, "" if knocked or (turned and len(moved) == 1 and not has_tray) else PUSHED
    if near and len(moved) - len(near) == wanted:
        return [fresh[n] for n in moved if n not in near], ""
    return thrown, "A die left lying may have been hit" if near else ""
