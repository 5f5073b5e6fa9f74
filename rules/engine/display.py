"""How a game describes a sheet or a throw to any screen, without the screen knowing the game."""

from typing import Literal

from msgspec import Struct

Tone = Literal["good", "neutral", "warn", "bad"]


class Track(Struct, frozen=True):
    """A gauge, `value` of `maximum`. `text` is a word to show for the value ("High")."""

    label: str
    value: int
    maximum: int
    text: str = ""
    tone: Tone = "neutral"
    field: tuple[str, ...] = ()  # the path to it in the sheet, if it can be set


class Badge(Struct, frozen=True):
    """A condition. Each tone has a shape of its own on screen, so colour never stands alone.

    `about` is the sheet's field that it stands for, so that a change is told once.
    `begins` and `ends` replace "now X" and "no longer X"; empty, they say nothing.
    """

    text: str
    tone: Tone = "warn"
    effect: str = ""
    about: str = ""
    begins: str | None = None
    ends: str | None = None
    secret: bool = False  # it would tell how a secret roll went


class Chance(Struct, frozen=True):
    """One outcome's odds, ready to show."""

    label: str
    share: float
    text: str
    tone: Tone = "neutral"


class Line(Struct, frozen=True):
    """A sentence. `lead` is set apart before it, usually a name."""

    text: str
    lead: str = ""
    tone: Tone = "neutral"
