import os
import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import click

from device.appliance.system import is_service
from device.cli.campaign import save_option
from device.config import fallback_config, load_config, remember_screen
from device.daemon import Daemon
from device.errors import Problem
from device.hardware.displays import open_display
from device.hardware.inputs.keyboard import Keyboard
from device.inbox import Inbox
from device.screen.hardware.power import BrokenConfig
from device.startup import assemble, open_campaign
from device.storage.database import holds_campaign
from device.storage.layout import has_traces

config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    help="The device config, if not the usual one.",
)


@click.command()
@config_option
@save_option
def command(config_file: Path | None, save: Path | None) -> None:
    """Run the box: buttons, tray and screen."""
    check_save(save)
    broken: Problem | None = None
    try:
        config = load_config(config_file)
    except Problem as problem:
        config, broken = fallback_config(config_file), problem
    inbox = Inbox()
    with ExitStack() as stack:
        daemon = assemble(stack, config, inbox, open_display(config, inbox))
        daemon.console.peripherals.keyboard = stack.enter_context(closing(Keyboard(inbox)))
        if broken:
            _show_broken(daemon, broken)
        else:
            open_campaign(daemon, save)
            remember_screen(config)
        serve(daemon)
    if broken:
        raise SystemExit(2)


def check_save(save: Path | None) -> None:
    """A campaign that is damaged or lost passes, as the screen offers the ways out."""
    if save and not (has_traces(save) or holds_campaign(save)):
        raise Problem(f"{save}: there is no campaign here; `trayside new` starts one")


def serve(daemon: Daemon, pump: Callable[[], None] | None = None) -> None:
    """Python's handlers wait for the main thread, and a signal can miss it just as it falls asleep."""
    heard, told = os.pipe()
    os.set_blocking(told, False)
    signal.set_wakeup_fd(told)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: daemon.stop())

    def wake_on_signals() -> None:
        while os.read(heard, 1):
            daemon.inbox.wake()

    threading.Thread(target=wake_on_signals, name="signals", daemon=True).start()
    daemon.run(pump)


def _show_broken(daemon: Daemon, problem: Problem) -> None:
    """The service would only start again, so it stays up. Anywhere else the error is left on the panel."""
    daemon.console.switch(None, BrokenConfig(daemon.console, problem))
    daemon.show()
    if not is_service():
        raise problem
    click.echo(problem, err=True)
