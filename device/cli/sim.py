import sys
from pathlib import Path

import click

from device.scenario_file import load_scenario
from device.scenarios.output import print_steps
from device.scenarios.runner import Player, run


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="One JSON line per step.")
@click.option("--seed", default=0, show_default=True, help="Throws the dice of steps that give none.")
@click.option(
    "--through", type=click.Choice(["device"], case_sensitive=False), help="Play on the real daemon."
)
@click.option("--four-buttons", is_flag=True, help="With --through device: no keypad and no extra buttons.")
@click.option(
    "--frames", type=click.Path(path_type=Path), help="With --through device: a folder for each screen."
)
@click.option(
    "--save", type=click.Path(path_type=Path), help="Keep the campaign in this file, or continue it."
)
def command(
    files: tuple[Path, ...],
    as_json: bool,
    seed: int,
    through: str | None,
    four_buttons: bool,
    frames: Path | None,
    save: Path | None,
) -> None:
    """Play scenario files with no hardware.

    Exits 0 if every expectation held, 1 if one did not, and 2 on an error.
    """
    if (frames or four_buttons) and not through:
        raise click.UsageError("--frames and --four-buttons need --through device")
    scenarios = [load_scenario(file) for file in files]

    def at_the_box() -> Player:
        from device.scenarios.through_device import DevicePlayer  # pygame and gpiozero, loaded when used

        return DevicePlayer.at_new_rig(frames, four_buttons)

    if not print_steps(run(scenarios, seed, save, at_the_box if through else None), as_json):
        sys.exit(1)
