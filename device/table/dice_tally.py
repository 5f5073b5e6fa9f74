"""How each player's dice fell, beside what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from math import ceil, sqrt

from msgspec import Struct

from rules.dice.faces import die_name, face_name, faces_of
from rules.engine.report import Report, alone
from rules.engine.state import State
from rules.words import counted

MADE_UP = ("box", "seed")  # the sources of faces that nobody threw
FEWEST = 10  # throws, for any verdict
MOST_BARS = 20
_TAIL = 0.025  # on either side, so fair dice fall outside the range at most 1 time in 20
_TAIL_DEVIATIONS = 1.959964  # where a normal distribution has that tail
_MOST_EXACT_WORK = 200_000

CAUTION = (
    "One evening is a very small sample. Fair dice average within the given range at least 19 times in 20, "
    "so among twenty such lines about one will look lucky or cursed by chance alone. It takes some 260 "
    "throws to be likely to notice a d20 that averages a whole point too high or too low. Only single faces "
    "that a player threw in the open are counted: no sums, no secret rolls, and nothing that the box rolled."
)


class Bar(Struct, frozen=True):
    """A face, or on a large die a run of them. `fair` is how often fair dice would show it, on average."""

    label: str
    count: int
    fair: float


class Tally(Struct, frozen=True):
    """One player's throws of one kind of die. Fair dice average from `low` to `high`.

    A `few` faces are simply listed, lowest first.
    """

    player: str
    die: str
    throws: int
    average: float
    fair_average: float
    low: float
    high: float
    bars: tuple[Bar, ...]
    few: tuple[str, ...]

    @property
    def heading(self) -> str:
        return f"{self.player}, {counted(self.throws, 'throw')} of a {self.die}"

    @property
    def verdict(self) -> str:
        if self.few:
            return "Too few throws to say anything"
        if self.low <= self.average <= self.high:
            return "Nothing unusual"
        return f"Unusually {'high' if self.average > self.high else 'low'}, which fair dice sometimes are"

    @property
    def told(self) -> str:
        if self.few:
            return f"{', '.join(self.few)}. Fair dice average {self.fair_average:.1f}. {self.verdict}."
        return (
            f"Average {self.average:.1f}. Fair dice average {self.fair_average:.1f}, and over so many throws "
            f"anything from {self.low:.1f} to {self.high:.1f}. {self.verdict}."
        )


def tallies(state: State, reports: Iterable[Report]) -> tuple[Tally, ...]:
    """Of the party, retired members too, under their present names. Each report must be given once."""
    players = {state.id_of(name): name for name, sheet in state.sheets.items() if not sheet.npc}
    players |= {key: each.name for key, each in state.retired.items() if not each.values.get("npc")}
    thrown: dict[str, dict[int, Counter[int]]] = {key: defaultdict(Counter) for key in players}
    for report in reports:
        actor = alone(report.step.who)
        for face in () if report.secret or report.gm_only else report.faces:
            thrower = report.id_of(face.owner or face.member or actor)
            if thrower in players and face.count == 1 and face.source not in MADE_UP and len(face.span) > 1:
                thrown[thrower][face.sides][face.value] += 1
    return tuple(
        _tally(players[key], sides, dice[sides])
        for key, dice in thrown.items()
        for sides in sorted(dice, key=lambda sides: -dice[sides].total())
    )


def _tally(player: str, sides: int, counts: Counter[int]) -> Tally:
    faces, throws = faces_of(sides), counts.total()
    run = 1 if len(faces) <= MOST_BARS else ceil(len(faces) / 10)
    bars = tuple(
        Bar(
            f"{some[0]}–{some[-1]}" if len(some) > 1 else face_name(sides, some[0]),
            sum(counts[face] for face in some),
            throws * len(some) / len(faces),
        )
        for some in (faces[start : start + run] for start in range(0, len(faces), run))
    )
    least = least_usual_sum(len(faces), throws)
    low, high = ((throws * faces[0] + least) / throws, (throws * faces[-1] - least) / throws)
    fair = (faces[0] + faces[-1]) / 2
    thrown = sorted(counts.elements())
    few = tuple(face_name(sides, face) for face in thrown) if throws < FEWEST else ()
    return Tally(player, die_name(sides), throws, sum(thrown) / throws, fair, low, high, bars, few)


def least_usual_sum(faces: int, throws: int) -> int:
    """For dice numbered from 0: the highest sum below which fair ones fall no more often than the tail."""
    if throws * throws * faces > _MOST_EXACT_WORK:  # by then, the sum is as good as normal
        mean, deviation = throws * (faces - 1) / 2, sqrt(throws * (faces * faces - 1) / 12)
        return ceil(mean - _TAIL_DEVIATIONS * deviation - 0.5)
    shares = [1.0]
    for _ in range(throws):
        below = [*[0.0] * faces, *accumulate([*shares, *[0.0] * (faces - 1)])]
        shares = [(more - less) / faces for less, more in zip(below, below[faces:], strict=False)]
    return next(total for total, share in enumerate(accumulate(shares)) if share > _TAIL + 1e-12)
