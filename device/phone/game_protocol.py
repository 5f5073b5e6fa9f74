"""What the game editor posts to /games: one JSON object, whose `ask` names one of these."""

from typing import Any

from msgspec import Struct, json

from device.table.commands import Short
from rules.engine.report import Step


class Ask(Struct, frozen=True, tag_field="ask", tag=str.lower, forbid_unknown_fields=True):
    pass


class Read(Ask, frozen=True):
    """One of the table's own files, or else a copy of a game that ships."""

    name: Short


class Save(Ask, frozen=True):
    """`file` may be a title. It replaces only the `version` that was read, so that no one's work is lost."""

    text: str
    file: Short
    version: Short = ""


class Remove(Ask, frozen=True):
    name: Short


class Check(Ask, frozen=True):
    text: str
    file: Short


class Try(Check, frozen=True):
    """`sheet` is a change to the sheet of whoever acts. With `throw`, dice are made up for it."""

    step: Step
    sheet: dict[str, Any] = {}
    throw: bool = False


ASK: json.Decoder[Read | Save | Remove | Check | Try] = json.Decoder(Read | Save | Remove | Check | Try)
