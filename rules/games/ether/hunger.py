"""Hunger and thirst. The worse of the two is the want stage."""

from msgspec import Struct

from rules.games.ether.sheet import EtherPlay, Numbers, Sheet, Stage
from rules.words import counted, signed


class Need(Struct, frozen=True):
    """`stage` counts from 0, for none. `starts` holds the day on which each stage begins."""

    lacking: str
    days: int
    starts: tuple[int, ...]
    labels: tuple[str, ...]

    @property
    def stage(self) -> int:
        return sum(self.days >= start for start in self.starts)

    @property
    def label(self) -> str:
        return self.labels[self.stage - 1]


def stages(numbers: Numbers) -> list[Stage]:
    return list(numbers.want.stages.values())


def needs(numbers: Numbers, sheet: Sheet) -> tuple[Need, Need]:
    reserves = max(numbers.want.least_constitution, sheet.stats["constitution"])
    rows = [(row.hunger_days * reserves, row.hunger, row.thirst_days, row.thirst) for row in stages(numbers)]
    hunger_starts, hunger_labels, thirst_starts, thirst_labels = zip(*rows, strict=True)
    return (
        Need("food", sheet.days_unfed, hunger_starts, hunger_labels),
        Need("water", sheet.days_dry, thirst_starts, thirst_labels),
    )


def worst_need(numbers: Numbers, sheet: Sheet) -> Need:
    return max(needs(numbers, sheet), key=lambda need: need.stage)


def want_stage(numbers: Numbers, sheet: Sheet) -> int:
    return worst_need(numbers, sheet).stage if sheet.days_unfed or sheet.days_dry else 0


def is_unconscious(numbers: Numbers, sheet: Sheet) -> bool:
    return want_stage(numbers, sheet) >= numbers.want.unconscious_from_stage


def effect(numbers: Numbers, stage: int) -> str:
    if stage >= numbers.want.unconscious_from_stage:
        return "cannot stay conscious"
    tired = " and lasting fatigue" if stage >= numbers.want.fatigue_from_stage else ""
    return f"{signed(stages(numbers)[stage - 1].modifier)} to all tests{tired}"


def note_what_comes(play: EtherPlay) -> None:
    for need in needs(play.numbers, play.me):
        if need.days and need.stage < len(need.starts):
            wait = counted(need.starts[need.stage] - need.days, "more day")
            coming = f"{need.labels[need.stage]} ({effect(play.numbers, need.stage + 1)})"
            play.note(f"Next comes {coming}, after {wait} without {need.lacking}", "warn")


def eat(play: EtherPlay) -> None:
    play.change(play.who, days_unfed=0, ate_today=True)
    play.announce("Fed", "good")


def drink(play: EtherPlay) -> None:
    play.change(play.who, days_dry=0, drank_today=True)
    play.announce("Refreshed", "good")
