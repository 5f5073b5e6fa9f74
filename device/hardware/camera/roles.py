"""Which of two like dice is the wild one, or the d3? Their colours tell, once someone has said."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from device.hardware.camera.detection import colour_gap
from device.hardware.camera.kinds import share_out
from device.hardware.camera.profile import Colour
from device.hardware.camera.verdict import Die, Verdict
from rules.dice.faces import FATE, die_name, from_d6, read_as

STRANGE, SURE_ROLE = 0.003, 0.97
MOST_COLOURS, MOST_ROLES = 6, 200
Colours = dict[str, list[Colour]]


class Role(NamedTuple):
    """A die that the game asked for. `name` tells it from others of its shape, here and in later throws."""

    sides: int
    name: str


def _suits(die: Die, role: Role, colours: Colours) -> float:
    if die.sides == FATE and die.face >= 0:  # a minus may be a d6's 1
        return 1 if role.sides == FATE else 1e-8
    colour = die.readings[0].detection.colour
    apart = min((colour_gap(colour, known) for known in colours.get(role.name, ())), default=9)
    return float(np.exp(-2 * apart**2)) + STRANGE


def cast(dice: Sequence[Die], roles: Sequence[Role], colours: Colours) -> list[tuple[Role | None, bool]]:
    """Each die's role, and whether that is sure. A die has none if nothing like it was asked for."""
    given: list[tuple[Role | None, bool]] = [(None, True)] * len(dice)
    for solid in {read_as(role.sides) for role in roles}:
        wanted = Counter(role for role in roles if read_as(role.sides) == solid)
        own = [n for n, die in enumerate(dice) if read_as(die.sides) == solid]
        if len(wanted) == 1 or len(own) != wanted.total():
            for n in own:
                given[n] = next(iter(wanted)), len(wanted) == 1
            continue
        suits = np.array([[_suits(dice[n], role, colours) for role in wanted] for n in own])
        shared = share_out(suits, list(wanted.values()))
        # A colour that is new to its role may mean that someone else's dice are in the tray.
        familiar = all(
            row[role] > np.exp(-2) or row.min() < STRANGE or (suits[:, role] < STRANGE).any()
            for row, (role, _) in zip(suits, shared, strict=True)
        )
        same = len({(dice[n].sides, dice[n].face) for n in own}) == 1 and not any(dice[n].doubt for n in own)
        for n, (role, chance) in zip(own, shared, strict=True):
            given[n] = list(wanted)[role], same or (familiar and chance >= SURE_ROLE)
    return given


def learn_colour(colours: Colours, name: str, colour: Colour, fellows: Collection[str]) -> None:
    """That colour stops standing for the throw's other roles."""
    for other in {name, *fellows}.intersection(colours):
        colours[other] = [known for known in colours[other] if colour_gap(known, colour) > 1]
    colours[name] = [*colours.pop(name, []), colour][-MOST_COLOURS:]
    for oldest in list(colours)[:-MOST_ROLES]:
        del colours[oldest]


def as_asked(verdict: Verdict, sides: Sequence[int]) -> Verdict:
    """With each d6 that stands for a d2, a d3 or a Fate die read in halves or thirds."""
    dice = []
    roles = cast(verdict.dice, [Role(one, "") for one in sides], {})
    for die, (role, sure) in zip(verdict.dice, roles, strict=True):
        if role and role.sides != die.sides:
            die = replace(die, sides=role.sides, face=from_d6(role.sides, die.face + 2 * (die.sides == FATE)))
        dice.append(die if sure else replace(die, doubt=die.doubt or f"Is that the {die_name(die.sides)}?"))
    return Verdict(dice, verdict.doubt or next((die.doubt for die in dice if die.doubt), ""))
