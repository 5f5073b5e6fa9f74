"""`python -m tests.bench [SECTION...] [--markdown]`: every figure, beside its floor or peer. Needs Linux."""

import os
import platform
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

import click
from msgspec import json

from tests.bench.figure import Figure, as_markdown, as_text

# Those that only read the campaigns come first. Those that use no wall clock run together, to save time.
STAGES = (
    ("start",),
    ("commands",),
    ("play",),
    ("game_files",),
    ("bluetooth",),
    ("busy",),
    ("phones",),
    ("resting", "buttons", "long_play", "odds", "dice", "heavy"),
)
SECTIONS = [section for stage in STAGES for section in stage]
ON_DISK = "/var/tmp"  # /tmp is often in memory, where a sync costs nothing


def machine():
    facts = subprocess.run(
        ["lscpu"], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"}
    ).stdout
    model = facts.partition("Model name:")[2].partition("\n")[0].strip()
    return (
        f"{os.cpu_count()} × {model} ({platform.machine()}), Python {platform.python_version()},"
        f" SQLite {sqlite3.sqlite_version}; load average {os.getloadavg()[0]:.1f} before the run"
    )


def figures_of(section, scratch):
    module = import_module(f"tests.bench.{section}")
    if section not in ("odds", "phones"):
        return list(module.measure(scratch))
    return [Figure.worded(*each) for each in module.measure()]


def apart(scratch, section):
    """In a process of its own, so that no section inherits another's heap or caches."""
    env = {name: value for name, value in os.environ.items() if name != "TRAYSIDE_DATA"}
    command = [sys.executable, "-m", "tests.bench", section, "--within", scratch]
    subprocess.run(command, env=env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}, check=True)
    return json.decode(Path(scratch, f"{section}.json").read_bytes(), type=list[Figure])


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--markdown", is_flag=True, help="The table for docs/figures.md.")
@click.option("--within", type=Path, hidden=True)
def main(sections, markdown, within):
    if within:
        (within / f"{sections[0]}.json").write_bytes(json.encode(figures_of(*sections, within)))
        return
    click.echo(f"Machine: {machine()}.\n")
    began, figures = time.monotonic(), []
    with tempfile.TemporaryDirectory(dir=ON_DISK) as scratch, ThreadPoolExecutor() as pool:
        for stage in STAGES:
            chosen = [section for section in stage if section in sections or not sections]
            for section, found in zip(chosen, pool.map(partial(apart, scratch), chosen), strict=True):
                figures += found
                done = f"({section} done, {time.monotonic() - began:.0f} s in)"
                click.echo(done if markdown else "\n".join([*as_text(found), done]), err=markdown)
    if markdown:
        click.echo("\n".join(as_markdown(figures)))
    click.echo(
        f"\n{sum(each.strain > 1 for each in figures)} of {len(figures)} measurements missed their target."
    )


main()
