"""`python -m tests.soak [PART...] [--seed N] [--share 0.1]`: the long checks. A fault gives exit 1."""

import os
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import click

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.pop("TRAYSIDE_DATA", None)

from device.games import game_files
from device.hardware.tray.board import PythonBoard
from tests.device.hardware.tray import fuzz as tray_fuzz
from tests.device.hardware.tray import rough_evening
from tests.soak import damage, fuzz, game_fuzz, kills, phones, power_cuts, random_inputs


def tray_lines(lines, seed):
    return Counter({"lines": lines, "understood": tray_fuzz.fuzz(PythonBoard(), lines, seed)})


def bad_cable(entries, seed):
    tally = rough_evening.play(entries, entries // 100, seed)
    assert not any(tally[fault] for fault in ("wrong", "doubled", "lost in silence", "falsely confirmed")), (
        tally
    )
    return tally


def inputs(game):
    def run(count, seed):
        screens = random_inputs.run(game, count, seed)
        return Counter({"inputs": screens.total(), "kinds of screen": len(screens)})

    return run


# Each part, and its full size. The longest come first, so that the cores finish together.
PARTS = {
    **{f"inputs-{game}": (inputs(game), 1_000_000) for game in game_files()},
    **{f"phones-{game}": (partial(phones.run, game), 3000) for game in game_files()},
    "kills": (kills.run, 1000),
    "damage": (damage.run, 10_000),
    "power-cuts": (power_cuts.run, 200),
    "yaml": (fuzz.yaml_files, 20_000),
    "game-files": (game_fuzz.run, 20_000),
    "notation": (fuzz.dice_notation, 200_000),
    "tray-lines": (tray_lines, 1_000_000),
    "bad-cable": (bad_cable, 10_000),
}


def soak(name, share, seed):
    (run, size), began = PARTS[name], time.monotonic()
    try:
        tally = run(max(1, round(size * share)), seed)
    except Exception:
        print(f"{name}: FAILED with seed {seed}\n{traceback.format_exc()}", flush=True)
        return False
    counts = "; ".join(f"{what} {count:,}" for what, count in sorted(tally.items()))
    print(f"{name}: passed in {time.monotonic() - began:.0f} s. {counts}", flush=True)
    return True


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, "inputs", "phones"]))
@click.option("--seed", default=1, show_default=True)
@click.option("--share", default=1.0, show_default=True, help="Of each part's full size.")
def main(parts, seed, share):
    names = [name for name in PARTS if not parts or name.startswith(parts)]
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        passed = list(pool.map(soak, names, [share] * len(names), [seed] * len(names)))
    sys.exit(0 if all(passed) else 1)


main()
