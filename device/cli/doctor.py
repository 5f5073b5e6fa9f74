"""`trayside doctor`: what is wrong with the box, and what to do about it."""

import sys
from pathlib import Path

import click

from device.appliance.doctor import examine
from device.appliance.doctor.findings import Finding
from device.config import fallback_config, load_config, standard_file
from device.errors import Problem

MARKS = {"ok": ("ok", "green"), "note": ("note", "yellow"), "fault": ("FAULT", "red")}


@click.command()
@click.option("--config", "path", type=click.Path(path_type=Path), help="The device config to check against.")
def command(path: Path | None) -> None:
    """Check each part of the box, and say how to fix what is wrong. Exits 1 if anything is."""
    path = path or standard_file()
    try:
        config = load_config(path)
        verdict = Finding("ok", f"{path or 'no file, so the defaults'}; board {config.board}")
    except Problem as problem:
        config = fallback_config(path)
        verdict = Finding("fault", str(problem), "Correct it. Until then, the checks below go by a guess.")
    findings = [("config", verdict), *examine(config)]
    for part, finding in findings:
        mark, colour = MARKS[finding.state]
        click.echo(f"{click.style(mark.ljust(5), fg=colour)} {part:8} {finding.text}")
        if finding.fix:
            click.echo(f"{'':15}{finding.fix}")
    if any(finding.state == "fault" for _, finding in findings):
        sys.exit(1)
