"""Plays docs/first-evening.md as it is written, so that the page is its own test and makes its pictures."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
BUTTONS = ("OK", "Back", "Roll", "Rest", "Undo", "Next")
MARKED = re.compile(r"`(?P<keys>[^`]+)`|\*\*(?P<words>[^*]+)\*\*|\(images/(?P<picture>[\w-]+)\.png\)")


def play(player):
    """Presses each `key`, looks for each **phrase**, and yields each picture's name as it comes up."""
    page = (DOCS / "first-evening.md").read_text(encoding="utf-8")
    numbered = "".join(re.findall(r"^## \d.*?(?=^## )", page, re.DOTALL | re.MULTILINE))
    for mark in MARKED.finditer(numbered):
        if mark["picture"]:
            yield mark["picture"]
        elif mark["words"]:
            assert " ".join(mark["words"].split()) in player.glass, (mark["words"], player.glass)
        elif mark["keys"] in BUTTONS:
            player.rig.press(mark["keys"].lower())
        else:
            player.rig.type(mark["keys"])
