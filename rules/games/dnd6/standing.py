"""Who rides what, who can act, and on whom."""

from collections.abc import Mapping

from rules.common import turns
from rules.common.standing import must_be_able, must_be_another
from rules.errors import Refusal
from rules.games.dnd6.sheet import Dnd6Play, Sheet
from rules.words import same_as

Sheets = Mapping[str, Sheet]


def is_rider(sheets: Sheets, name: str) -> bool:
    ridden = sheets[name].riding
    return ridden is not None and sheets[ridden].kind == "mount"


def is_pilot(sheets: Sheets, name: str) -> bool:
    ridden = sheets[name].riding
    return ridden is not None and sheets[ridden].kind == "sentinel"


def body_of(sheets: Sheets, name: str) -> str:
    """A pilot's sentinel; anyone else's self."""
    return str(sheets[name].riding) if is_pilot(sheets, name) else name


def rider_of(sheets: Sheets, name: str) -> str | None:
    return next((other for other, sheet in sheets.items() if sheet.riding == name), None)


def fears(sheet: Sheet, *names: str | None) -> bool:
    return any(name and same_as(name, sheet.sources) in sheet.sources for name in names)


def must_have_a_turn(play: Dnd6Play) -> None:
    """Every action that takes up a part of the turn comes through here, and is counted."""
    must_be_able(play)
    if rider := rider_of(play.sheets, play.who):
        raise Refusal(f"{play.who} has no turn of its own while it carries {rider}")
    turns.take(play, "action")
    if turns.times_taken(play.state, play.who, "charge"):
        must_leave_room_to_charge(play)


def must_leave_room_to_charge(play: Dnd6Play, declared: int = 1) -> None:
    most = play.numbers.riding.most_actions_with_charge
    if max(declared, turns.times_taken(play.state, play.who, "action")) > most:
        raise Refusal(f"A turn with a charge has at most {most} actions")


def must_be_mounted(play: Dnd6Play) -> None:
    must_have_a_turn(play)
    if not play.me.riding:
        raise Refusal(f"{play.who} is on foot")


def must_be_a_target(play: Dnd6Play, target: str) -> None:
    must_be_another(play, target)
    if target == play.me.riding:
        raise Refusal(f"{play.who} is riding {target}")


def must_dare(play: Dnd6Play, name: str, *regarded: str) -> None:
    if play.sheets[name].terror == "horrified" and fears(play.sheets[name], *regarded):
        raise Refusal(f"{name} is {play.numbers.terror['horrified'].label} and cannot attack {regarded[0]}")


def fall(play: Dnd6Play, name: str) -> None:
    play.note(f"{name} falls from {play.sheets[name].riding}", "bad")
    play.change(name, riding=None, dashed=False, prone=True)


def drop_the_helpless(play: Dnd6Play) -> None:
    for name, sheet in play.sheets.items():
        if sheet.riding:
            pair = (sheet, play.sheets[sheet.riding])
            if any(each.dead or (each.unconscious and is_rider(play.sheets, name)) for each in pair):
                fall(play, name)


def pass_out(play: Dnd6Play, name: str) -> None:
    play.change(name, unconscious=True, terror="unafraid", sources=[])
