from contextlib import ExitStack
from pathlib import Path

import click
from msgspec.structs import replace

from device.cli.campaign import save_option
from device.cli.run import check_save, config_option, serve
from device.config import load_config
from device.hardware.displays.window import Window
from device.inbox import Inbox
from device.startup import assemble, open_campaign


@click.command()
@config_option
@save_option
def command(config_file: Path | None, save: Path | None) -> None:
    """Play in a desktop window, with a real tray if one is plugged in.

    Arrows move, Space or Enter is ok, Esc is back; R, S, U and N are Roll, Rest, Undo and Next.
    """
    check_save(save)
    config = load_config(config_file)
    config = replace(config, buttons={}, encoder=None, display=replace(config.display, dim_after=0))
    inbox = Inbox()
    window = Window(inbox, config.display.upright(config.display.size))
    with ExitStack() as stack:
        daemon = assemble(stack, config, inbox, window, own_keypad=True)
        open_campaign(daemon, save)

        def pump() -> None:
            window.wants_text = daemon.console.top.wants_text
            window.pump()

        serve(daemon, pump)
