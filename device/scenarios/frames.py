"""Writes each screen of a simulated box as a picture."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

import pygame

from device.errors import Problem
from device.scenarios.simulated_box import Rig


def photographer(rig: Rig, folder: Path) -> Callable[[], None]:
    numbers = count(1)

    def photograph() -> None:
        kind = type(rig.daemon.frame and rig.daemon.frame.view).__name__.removesuffix("View").lower()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(rig.display.surface, folder / f"{next(numbers):04}-{kind}.png")
        except (OSError, pygame.error) as error:
            raise Problem(f"{folder}: cannot write the screens here ({error})") from None

    return photograph
