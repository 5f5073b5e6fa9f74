"""Who is looking at the table, and who is acting on it."""

from typing import Literal

from msgspec import Struct

NEWCOMER = " "  # begins the id of a player with no character yet. No sheet's can, as names are stripped


class Viewer(Struct, frozen=True):
    """`screen` is the box's own, which everyone can see. A player has their `character`'s id."""

    role: Literal["gm", "player", "screen"]
    character: str = ""

    @property
    def is_newcomer(self) -> bool:
        return self.character.startswith(NEWCOMER)


class Maker(Struct, frozen=True):
    """Whoever gives a command. With a `character`'s id it is that player; otherwise it is the GM."""

    place: Literal["box", "phone", "script"]
    character: str = ""


GM, SCREEN = Viewer("gm"), Viewer("screen")
PLAYERS = Viewer("player")  # any of them, for what is shared with all
BOX, SCRIPT, GM_PHONE = Maker("box"), Maker("script"), Maker("phone")
