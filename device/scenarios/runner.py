"""`trayside sim`, less its command line: from files to played steps."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Protocol

from device.scenario_file import Scenario
from device.scenarios.playback import Played, perform, play_directly, rehearse, seat
from device.storage.database import holds_campaign
from device.storage.savefile import SaveFile
from device.table.campaign import Table


class Player(Protocol):
    """Someone who makes the moves at a front end."""

    def sit(self, table: Table) -> Callable[[Played], tuple[str | None, int]]: ...

    def close(self) -> None: ...


def run(
    scenarios: Sequence[Scenario],
    seed: int = 0,
    path: Path | None = None,
    through: Callable[[], Player] | None = None,
) -> Iterator[tuple[Scenario, Played]]:
    """With a `path`, each step is on disk before it is yielded."""
    with ExitStack() as stack:
        save = (
            stack.enter_context(closing(SaveFile.for_writing(path)))
            if path and holds_campaign(path)
            else None
        )
        rehearsed = rehearse_all(scenarios, seed, save, continuing=path is not None)
        if path and not save:
            save = stack.enter_context(closing(SaveFile.for_writing(path)))
        player = stack.enter_context(closing(through())) if through else None
        for scenario, evening in zip(scenarios, rehearsed, strict=True):
            played: Iterator[Played] = iter(evening)
            if save or player:
                table = seat(scenario, save or stack.enter_context(closing(SaveFile.in_memory())))
                played = perform(
                    scenario, table, evening, player.sit(table) if player else partial(play_directly, table)
                )
            yield from ((scenario, each) for each in played)


def rehearse_all(
    scenarios: Sequence[Scenario], seed: int = 0, save: SaveFile | None = None, continuing: bool = False
) -> list[list[Played]]:
    evenings = []
    with ExitStack() as stack:
        if save:
            stack.enter_context(save.rehearsal())
        for scenario in scenarios:
            if not (save and continuing):
                save = stack.enter_context(closing(SaveFile.in_memory()))
            table: Table = seat(scenario, save)
            # A continued campaign must not throw the same dice as its first evening did.
            evenings.append(rehearse(scenario, table, random.Random(f"{seed}:{table.revision}")))
    return evenings
