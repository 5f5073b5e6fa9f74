"""Which way is up? That is a fact about how the camera is mounted, and every die that lies flat hints at it.

A d20 seen from 42 degrees looks just like one seen from above, so no mount is assumed. Every mount on a grid
keeps a chance, which each die and each confirmed face updates. Two sets of chances are kept: one that starts
from how cameras usually hang gives the best guess, and one that starts even says whether that guess is safe.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from device.hardware.camera.polar import Floats
from device.hardware.camera.pose import Pose

STEP = 6  # degrees between the mounts on the grid
MOST_TILT = 72  # degrees
LENSES = np.array([0, 0.6, 1.2], np.float32)  # the picture's width, over its distance from the lens
WOBBLES, WOBBLE_CHANCES = (6.0, 13.0), (0.9, 0.1)  # degrees of error on an arm, and in the hand
COCKED = 0.03  # the share of dice that do not lie flat
KNOCKED = 0.002  # the chance that the camera has been moved since the last picture
UNFIXED = 0.02  # the chance, before looking, that pictures of one scene come from many angles


_line = np.arange(-MOST_TILT, MOST_TILT + 1, STEP)
_TILTS = (_line + 1j * _line[:, None]).ravel()
_TILTS = _TILTS[np.abs(_TILTS) <= MOST_TILT]
_leans = np.sin(np.radians(np.abs(_TILTS))) * np.exp(1j * np.angle(_TILTS))
_UPS = np.array([_leans.real, _leans.imag, np.cos(np.radians(np.abs(_TILTS)))], np.float32)

# Chances are arrays by wobble, lens and tilt.
_EVEN = (
    np.array(WOBBLE_CHANCES)[:, None, None] * np.ones((len(LENSES), len(_TILTS))) / len(LENSES) / len(_TILTS)
)
_above = np.exp(-0.5 * (np.abs(_TILTS) / 9) ** 2)
_upright = np.exp(-0.5 * (_TILTS.real / 10) ** 2 - 0.5 * ((_TILTS.imag + 30) / 18) ** 2)
_USUAL = _EVEN * (0.03 + len(_TILTS) * (0.55 * _above / _above.sum() + 0.42 * _upright / _upright.sum()))


class Fit:
    """How well each of a die's options suits each mount."""

    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        # Off the middle of the picture the lens sees a die from the side, which tips its ups.
        ray = np.column_stack([-pose.place.real * LENSES, -pose.place.imag * LENSES, np.ones(len(LENSES))])
        ray /= np.linalg.norm(ray, axis=1, keepdims=True)
        half = (ray + np.array([0, 0, 1]))[None]
        ups = pose.ups[:, None]
        ups = ups - half * (ups * half).sum(axis=2, keepdims=True) / half[..., 2:] + 2 * ups[..., 2:] * ray
        self._squares = 2 - 2 * (ups.astype(np.float32) @ _UPS)  # about the square of the angle between them
        possible = pose.ups[:, 2] >= np.cos(np.radians(MOST_TILT + 4))
        possible[pose.ups[:, 2].argmax()] = True
        spreads = (np.radians(np.hypot(WOBBLES, pose.blur)) ** 2).astype(np.float32)[:, None, None]
        density = 2 / spreads * np.exp(np.maximum(-0.5 * self._squares[:, None] / spreads, -30))
        nearest = self._squares == self._squares.min(axis=0)
        self._chances = (pose.chances * possible).astype(np.float32)[:, None, None, None]
        self._each = self._chances * (density + nearest[:, None] * np.float32(COCKED / pose.chances.max()))
        self.likelihood = self._each.sum(axis=0) + COCKED / 10

    def tops(self, mounts: Floats) -> Floats:
        chances = self._each.reshape(len(self._each), -1) @ mounts.ravel().astype(np.float32) + 1e-20
        return np.asarray(chances / chances.sum())

    def tip(self, option: int, mounts: Floats) -> float:
        """By how many degrees that option misses being up."""
        lens, tilt = np.unravel_index(mounts.sum(axis=0).argmax(), mounts.shape[1:])
        return float(np.degrees(2 * np.arcsin(np.sqrt(max(self._squares[option, lens, tilt], 0)) / 2)))


def _after(mounts: Floats, fits: Sequence[Fit]) -> tuple[Floats, float]:
    """The chances once those dice are taken in, and the log of how well the dice suited them."""
    suited = 0.0
    for fit in fits:
        mounts = mounts * fit.likelihood
        suited += np.log(total := mounts.sum())
        mounts /= total
    return mounts, suited


class Top(NamedTuple):
    """`guessed` and `proven` give each option's chance: as things usually are, and at worst."""

    option: int
    guessed: Floats
    proven: Floats
    tip: float


class Mount(NamedTuple):
    guessed: Floats = _USUAL
    proven: Floats = _EVEN

    def given(self, pictures: Sequence[Sequence[Fit]]) -> "Mount":
        """With the dice in other pictures of the same scene. They count for less if they disagree."""
        fits = [fit for picture in pictures for fit in picture]
        if not fits:
            return self
        proven, together = _after(self.proven, fits)
        apart = sum(_after(_EVEN, picture)[1] for picture in pictures)
        loose = KNOCKED + (1 - KNOCKED) / (1 + np.exp(min(together - apart, 50)) / UNFIXED)
        guessed = _after(self.guessed, fits)[0]
        return Mount(guessed + loose * (_USUAL - guessed), proven + loose * (_EVEN - proven))

    def with_dice(self, fits: Sequence[Fit]) -> "Mount":
        """With more dice of the same picture."""
        return Mount(*(_after(mounts, fits)[0] for mounts in self))

    def tops(self, fits: Sequence[Fit]) -> list[Top]:
        """For the dice in one picture, each of which is evidence for the others."""
        guessed, proven = self.with_dice(fits)
        tops = []
        for fit in fits:
            chances = fit.tops(guessed / fit.likelihood)
            option = int(chances.argmax())
            tip = fit.tip(option, guessed / fit.likelihood**0.8)  # a cocked die must not drag the mount along
            tops.append(Top(option, chances, fit.tops(proven / fit.likelihood), tip))
        return tops


def distinct(pictures: Sequence[Sequence[Fit]], beside: Sequence[Fit] = ()) -> list[list[Fit]]:
    """A die that lies as another did tells nothing new, and must not count twice."""
    kept, known = [], list(beside)
    for picture in pictures:
        new = [fit for fit in picture if not any(_alike(fit.pose, other.pose) for other in known)]
        known += new
        kept += [new] * bool(new)
    return kept


def _alike(one: Pose, other: Pose) -> bool:
    if one.confirmed or abs(one.place - other.place) > 0.1:
        return False
    return bool(
        (one.ups[one.ups[:, 2] > 0.5] @ other.ups.T).max(axis=1).min(initial=1) > np.cos(np.radians(7))
    )
