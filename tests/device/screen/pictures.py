"""Screens of an evening and of a crowded fight, on each small panel, to look over after a change.

python -m tests.device.screen.pictures FOLDER
"""

import sys
from contextlib import closing
from pathlib import Path

import pygame

from device.scenarios.simulated_box import Rig
from tests.device.screen.menus.player import Player

GAP = 10
LONG_NAME = "Ælfthryth de la Montaña, Warden of the Ninth Gate"


def first_test(size):
    with closing(Rig(size=size).boot()) as rig:
        player = Player.at(rig)
        yield "start", player
        player.pick("Ether", "Starter party")
        for night in (("Pell", "Food"), ("Ysolde", "Water")):
            rig.press("rest")
            player.pick(*night)
            rig.press("back")
            yield "rest", player
            rig.press("roll")
            yield "rested", player
        rig.press("back")
        player.pick("Ysolde", "Gain fatigue", "To the party")
        yield "party", player
        player.pick("Ysolde")
        yield "character", player
        player.pick("Sheet")
        yield "sheet", player
        rig.press("back")
        player.pick("Test", "Strength", "Athletics")
        rig.type("12#")
        yield "form", player
        rig.type("A14#")
        yield "throw", player
        rig.type("9#")
        yield "result", player
        rig.type("**")
        yield "table", player
        player.pick("History")
        yield "history", player


def an_evening(size):
    with closing(Player("ether", size=size)) as player:
        player.do("count", "Pell", name="Arrows", to=12)
        player.do("count", name="Alarm", most=6, by=4)
        yield "clock", player
        player.do("add", template="wolf", count=3)
        player.do("initiative")
        player.do("lose_endurance", "Wolf 2", amount=4)
        player.do("add_condition", "Wolf 1", name="Prone", modifier=-2)
        player.do("next_turn")
        yield "fight", player
        player.go("Pell", "attack")
        yield "target", player
        player.go("Pell", "rename")
        player.pick("Something else")
        player.rig.type("9D666D555")
        yield "spelling", player
        player.rig.hold("back")
        player.do("house_rules", test={"difficulty": 12})
        player.go(None, "house_rules")
        player.choose("test")
        yield "house-rules", player
    with closing(Player("fifth", size=size)) as player:
        player.go(None, "add")
        player.rig.type("4625")
        yield "creatures", player


def a_crowd(size, game="ether", foe="wolf", **rig):
    """Twelve in the fight, with long names and many conditions."""
    with closing(Player(game, size=size, **rig)) as player:
        heroes = player.table.state.party()
        player.do("rename", heroes[1], name=LONG_NAME)
        player.do("add", template=foe, count=12 - len(player.table.state.sheets))
        foes = player.table.state.foes()
        player.do("count", name="The ritual under the old mill", most=12, by=7)
        player.do("count", name="Alarm", most=4, by=4)
        for name in ("Dazed", "Bleeding badly", "Entangled in thorns", "Blessed"):
            player.do("add_condition", [heroes[0], LONG_NAME, foes[-1]], name=name, modifier=-1)
        player.do("defeat", foes[-2])
        player.do("start_scene")
        yield "crowd-fight", player
        player.rig.press("up")
        yield "crowd-fight-more", player
        player.go(heroes[0], "attack")
        yield "crowd-target", player
        player.give(foes[-1])
        yield "crowd-form", player
        player.do("attack", heroes[0], target=foes[-1])
        yield "crowd-result", player
        player.go_home()
        yield "crowd-party", player
        for _ in range(2):
            player.rig.press("up")
        yield "crowd-clocks", player
        player.pick("Damage")
        player.give(3)
        player.choose(("value", foes[-1]))
        yield "crowd-damage", player


def taken(*plays):
    return {name: player.rig.display.surface.copy() for play in plays for name, player in play}


def strip(pictures, across):
    width, height = (side + GAP for side in pictures[0].get_size())
    sheet = pygame.Surface(
        (across * width - GAP, -(-len(pictures) // across) * height - GAP), pygame.SRCALPHA
    )
    sheet.blits([(each, (n % across * width, n // across * height)) for n, each in enumerate(pictures)])
    return sheet


def for_review(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for size in ((320, 240), (240, 240)):
        crowds = taken(a_crowd(size)), taken(a_crowd(size, "dnd6", "bandit", four_buttons=True))
        sheets = {"docs": taken(first_test(size), an_evening(size)).values()}
        sheets["crowds"] = [picture for crowd in crowds for picture in crowd.values()]
        for name, pictures in sheets.items():
            pygame.image.save(strip(list(pictures), 4), folder / f"{name}-{size[0]}.png")


if __name__ == "__main__":
    for_review(Path(sys.argv[1]))
