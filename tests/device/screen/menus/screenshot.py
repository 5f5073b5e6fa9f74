"""Remakes the README's picture: python -m tests.device.screen.menus.screenshot docs/images/screens.png"""

import sys
from contextlib import closing

import pygame

from device.scenarios.simulated_box import Rig
from tests.device.screen.menus.player import Player

GAP = 10


def screens():
    with closing(Rig().boot()) as rig:
        player = Player.at(rig)
        player.pick("Ether", "Starter party")
        for night in (("Pell", "Food"), ("Ysolde", "Water")):
            rig.press("rest")
            player.pick(*night)
            rig.type("*A*")
        player.pick("Ysolde", "Gain fatigue", "To the party")
        yield rig.display.surface
        player.pick("Ysolde", "Test", "Strength", "Athletics")
        rig.type("12A14#")
        yield rig.display.surface
        rig.type("9#")
        yield rig.display.surface


if __name__ == "__main__":
    pictures = list(screens())
    width, height = pictures[0].get_size()
    strip = pygame.Surface((len(pictures) * (width + GAP) - GAP, height), pygame.SRCALPHA)
    strip.blits([(picture, (place * (width + GAP), 0)) for place, picture in enumerate(pictures)])
    pygame.image.save(strip, sys.argv[1])
