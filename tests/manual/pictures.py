"""Makes every screenshot in docs/images: `make pictures`."""

import os
import shutil
from itertools import chain

import pygame
from playwright.sync_api import sync_playwright

from tests.manual import box_pictures, phone_pictures
from tests.manual.first_evening import DOCS


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    stale = {*(DOCS / "images").glob("*.png")}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, picture in chain(box_pictures.all_of_them(), phone_pictures.all_of_them(browser)):
            file = DOCS / "images" / f"{name}.png"
            pygame.image.save(picture, file)
            stale.discard(file)
    if stale:
        raise SystemExit(f"No script makes {', '.join(sorted(file.name for file in stale))}")


if __name__ == "__main__":
    main()
