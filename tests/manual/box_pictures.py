"""The manual's pictures of the box, played on the real daemon. Each generator yields names and pictures."""

import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from device.games import seed
from device.hardware.displays.window import Window
from device.inbox import Inbox
from device.scenarios.simulated_box import Rig
from tests.device.cli.commands import trayside
from tests.device.screen.menus.player import Player
from tests.device.screen.pictures import an_evening, strip, taken
from tests.manual import first_evening

TO_REMEMBER = """
game: ether
steps:
  - {do: name_evening, with: {name: Wolves at the ford}}
  - {do: count, who: Pell, with: {name: Arrows, to: 2, most: 20}}
  - {do: count, with: {name: Alarm, to: 4, most: 6}}
  - {do: note, with: {text: Pell owes the widow 84 silver by the new moon}}
  - {do: save_roll, who: Pell, with: {name: Volley, dice: 12d6}}
  - {do: roll_saved, who: Pell, with: {name: Volley}, dice: [5, 2, 5, 1, 6, 3, 5, 4, 2, 5, 3, 1]}
"""


def screen(rig):
    return rig.display.surface.copy()


def the_first_evening():
    with closing(Rig().boot()) as rig:
        player = Player.at(rig)
        pictures = {name: screen(rig) for name in first_evening.play(player)}
        yield from pictures.items()
        yield "screens", strip([pictures[f"first-{name}"] for name in ("party", "throw", "result")], 3)
        yield "window", in_a_window(pictures["first-party"])
        yield from _afterwards(player, rig)


def in_a_window(picture):
    with closing(Window(Inbox())) as window:
        window.show(picture)
        return pygame.display.get_surface().copy()


def _afterwards(player, rig):
    player.pick("Pell, Attack")
    yield "screen-entry", screen(rig)
    player.pick("Fix a face")
    rig.type("2#")
    yield "screen-amendment", screen(rig)
    player.pick("Leave it")
    player.go_home()
    player.pick("Pell")
    yield "screen-character", screen(rig)
    player.pick("Sheet")
    yield "screen-sheet", screen(rig)
    player.go_home()
    rig.press("back")
    player.pick("Secret rolls", "To the party", "Pell", "Test", "Perception", "None")
    rig.type("15A9#")
    yield "screen-secret", screen(rig)
    rig.push("up")
    rig.wait(1)
    yield "screen-look", screen(rig)
    rig.release("up")
    rig.type("**")
    player.pick("Campaigns", "New campaign", "Fifth", "Starter party")
    rig.press("back")
    player.pick("Campaigns")
    yield "screen-campaigns", screen(rig)


def last_time():
    with tempfile.TemporaryDirectory() as folder, closing(Rig(played_before(Path(folder))).boot()) as rig:
        yield "screen-last-time", screen(rig)
        rig.press("up")
        yield "screen-last-time-more", screen(rig)


def played_before(data_dir):
    """Ether's starter evening, and a few things to remember it by."""
    more = data_dir / "more.txt"
    more.write_text(TO_REMEMBER)
    (data_dir / "campaigns").mkdir()
    for scenario in (seed("ether", "evening.yaml"), more):
        trayside("sim", scenario, "--save", data_dir / "campaigns" / "road.db")
    return data_dir


def all_of_them():
    yield from last_time()
    yield from the_first_evening()
    yield from ((f"screen-{name}", picture) for name, picture in taken(an_evening((320, 240))).items())
