"""The `trayside` command. Each sub-command is a module with a `command`, imported only when called."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from device.cli.terminal import READER_LEFT, guarded_streams
from device.errors import Problem
from device.storage.database import Damaged

COMMANDS = (
    *(
        "run",
        "play",
        "demo",
        "sim",
        "new",
        "status",
        "log",
        "recap",
        "export",
        "rescue",
        "house-rules",
        "odds",
        "check",
        "schema",
    ),
    *("read", "teach", "install", "doctor", "flash"),
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"device.cli.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SDL swallows SIGTERM
        try:
            return super().invoke(ctx)
        except Problem as problem:
            click.echo(problem, err=True)
            if isinstance(problem, Damaged) and problem.path:
                click.echo(import_module("device.cli.rescue").advice(problem.path), err=True)
            sys.exit(2)
        except BrokenPipeError:  # click would exit 1, which `sim` keeps for an expectation that failed
            sys.exit(READER_LEFT)

    def main(self, *args: Any, **options: Any) -> Any:
        with guarded_streams():
            return super().main(*args, **options)


@click.group(cls=Commands)
@click.version_option(package_name="trayside")
def main() -> None:
    """The box beside the dice tray that knows the rules and remembers the campaign."""
