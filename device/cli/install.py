"""`trayside install`: makes a Pi boot into the game."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

import click

import device
from device.appliance import system
from device.appliance.bootfiles import boot_folder
from device.appliance.install import Program, plan_install, plan_undo
from device.appliance.plan import Plan
from device.errors import Problem
from device.settings import BOARD, BOARDS
from rules.errors import Mistake

INITRAMFS_PATIENCE = 1200


@click.command()
@click.option("--board", metavar="NAME", help=f"One of {', '.join(BOARDS)}. Needed the first time.")
@click.option(
    "--set", "pairs", metavar="KEY=VALUE", multiple=True, help="Change a setting in the box's config."
)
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
def command(
    board: str | None, pairs: tuple[str, ...], dry_run: bool, undo: bool, root: Path, venv: Path | None
) -> None:
    """Set up the screen, the devices and the service, so that the Pi boots into the game."""
    try:
        plan = Plan(root)
        if undo:
            _undo(plan, dry_run)
        else:
            settings = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
            settings |= {"board": BOARD.read(board)} if board else {}
            _install(plan, settings, _program(plan, venv), dry_run)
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
    scripts = Path(sysconfig.get_path("scripts"))
    if not _is_live(plan) or scripts.resolve() == Program().scripts.resolve():
        return Program()
    needs = Path(sys.base_prefix), Path(device.__file__).parent.parent
    return Program(scripts, needs)


def _tell(plan: Plan, dry_run: bool) -> None:
    for line in plan.describe():
        click.echo(f"would {line}" if dry_run else line)
    for note in plan.notes:
        click.echo(note)


def _ask_system(plan: Plan, *words: str) -> None:
    if _is_live(plan) and system.runs_systemd(plan.root) and (fault := system.complaint(*words)):
        click.echo(f"'{' '.join(words)}' failed ({fault}); a reboot has the same effect.", err=True)


def _install(plan: Plan, settings: dict[str, str], program: Program, dry_run: bool) -> None:
    if _is_live(plan):
        system.require_64_bits()
    plan_install(plan, settings, program)
    if not os.path.lexists(plan.root / program.scripts.relative_to("/") / "trayside"):
        plan.notes.append(f"The service will not start until the box has {program.scripts / 'trayside'}.")
    _tell(plan, dry_run)
    if not dry_run:
        plan.apply()
        if _is_live(plan):
            _prepare_next_boot(plan)
    if not plan.changes:
        click.echo("Already installed; nothing to change.")
    elif not dry_run:
        _ask_system(plan, "systemctl", "daemon-reload")
        click.echo(
            "Installed. " + ("Now run: sudo reboot" if _is_live(plan) else "It starts at the next boot.")
        )


def _prepare_next_boot(plan: Plan) -> None:
    if any(name.startswith(boot_folder(plan.root)) for name in plan.changes) or plan.ledger.stale_initramfs:
        (plan.root / system.REBOOT_REQUIRED).touch()
    if plan.ledger.stale_initramfs and shutil.which("update-initramfs"):
        click.echo("Rebuilding the initramfs, which can take some minutes.")
        # For every kernel: Raspberry Pi OS keeps one for the Pi 5, and one for the rest.
        system.ask("update-initramfs", "-u", "-k", "all", patience=INITRAMFS_PATIENCE)
    plan.ledger.stale_initramfs = False
    plan.save_ledger()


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
