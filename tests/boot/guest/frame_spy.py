"""Lets the test read the screen as words: each frame that the service draws is also left in a file.

Python loads this at its start, by a .pth file. Trayside itself is installed unchanged.
"""

import os
import sys
from importlib.machinery import PathFinder


def _spy_on(painter):
    import pickle

    draw = painter.draw

    def draw_and_tell(self, frame):
        with open("/run/trayside/frame.new", "wb") as file:
            pickle.dump(frame, file)
        os.replace("/run/trayside/frame.new", "/run/trayside/frame")
        return draw(self, frame)

    painter.draw = draw_and_tell


class Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        if name != "device.screen.drawing.painter" or not (spec := PathFinder.find_spec(name, path)):
            return None
        load = spec.loader.exec_module
        spec.loader.exec_module = lambda module: load(module) or _spy_on(module.Painter)
        return spec


if "WATCHDOG_USEC" in os.environ:
    sys.meta_path.insert(0, Finder)
