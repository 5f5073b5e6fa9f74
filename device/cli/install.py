"""`trayside install`: makes a Pi boot into the game."""

import os
import sys
import sysconfig
from pathlib import Path

import click

import device
from device.appliance import power
from device.appliance.install import Program, plan_install, plan_undo
from device.appliance.plan import Plan
from device.errors import Problem
from device.settings import BOARD, BOARDS
from rules.errors import Mistake


@click.command()
@click.option("--board", metavar="NAME", help=f"One of {', '.join(BOARDS)}. Needed the first time.")
@click.option("--dry-run", is_flag=True, help="List the changes, and make none.")
@click.option("--undo", is_flag=True, help="Take the install out again. Campaigns are kept.")
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default="/",
    help="Install into another system, such as a mounted SD card, and leave this one alone.",
)
@click.option(
    "--venv",
    type=click.Path(path_type=Path),
    help="Where Trayside is installed on the box. By default this copy, or with --root, /opt/trayside.",
)
def command(board: str | None, dry_run: bool, undo: bool, root: Path, venv: Path | None) -> None:
    """Set up the screen, the devices and the service, so that the Pi boots into the game."""
    try:
        plan = Plan(root)
        if undo:
            _undo(plan, dry_run)
        else:
            _install(plan, board and BOARD.read(board), _program(plan, venv), dry_run)
    except Mistake as mistake:
        raise Problem(mistake.message) from None
    except OSError as error:
        advice = "Run it with sudo." if isinstance(error, PermissionError) else "Mend that and run it again."
        raise Problem(f"{error.filename or root}: {error.strerror}. {advice}") from None


def _is_live(plan: Plan) -> bool:
    return plan.root == Path("/")


def _program(plan: Plan, venv: Path | None) -> Program:
    if venv:
        return Program(venv.absolute() / "bin")
    if not _is_live(plan):
        return Program()
    needs = Path(sys.base_prefix), Path(device.__file__).parent.parent
    return Program(Path(sysconfig.get_path("scripts")), needs)


def _tell(plan: Plan, dry_run: bool) -> None:
    for line in plan.describe():
        click.echo(f"would {line}" if dry_run else line)
    for note in plan.notes:
        click.echo(note)


def _ask_system(plan: Plan, *words: str) -> None:
    if _is_live(plan) and (fault := power.run(*words)):
        click.echo(f"'{' '.join(words)}' failed ({fault}); a reboot has the same effect.", err=True)


def _install(plan: Plan, board: str | None, program: Program, dry_run: bool) -> None:
    plan_install(plan, board, program)
    if not os.path.lexists(plan.root / program.scripts.relative_to("/") / "trayside"):
        plan.notes.append(f"The service will not start until the box has {program.scripts / 'trayside'}.")
    _tell(plan, dry_run)
    if not dry_run:
        plan.apply()
    if not plan.changes:
        click.echo("Already installed; nothing to change.")
    elif not dry_run:
        _ask_system(plan, "systemctl", "daemon-reload")
        click.echo(
            "Installed. " + ("Now run: sudo reboot" if _is_live(plan) else "It starts at the next boot.")
        )


def _undo(plan: Plan, dry_run: bool) -> None:
    if not plan.installed:
        click.echo("Not installed; nothing to undo.")
        return
    plan_undo(plan)
    _tell(plan, dry_run)
    if not dry_run:
        plan.apply_undo()
        _ask_system(plan, "systemctl", "stop", "trayside.service")
        _ask_system(plan, "systemctl", "daemon-reload")
        click.echo("Undone. The campaigns, and the account that owns them, are kept.")
