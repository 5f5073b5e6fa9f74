"""New sheets: from the game's templates or the campaign's own, as copies, or typed in."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from rules.common import copies, typos
from rules.common.fields import Listed, kept, one_of, picked
from rules.common.foe_lists import COUNT
from rules.common.menus import ARRIVALS, ROSTER
from rules.common.roster import free_names, seat
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.party import Name
from rules.engine.play import AnyPlay
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Maybe, Person
from rules.schema.mentions import renamed
from rules.schema.records import Field
from rules.words import fold, titled


def known(play: AnyPlay) -> dict[str, Any]:
    """The game's, then the campaign's own, which replace any of the same name."""
    own = {*map(fold, play.state.templates)}
    shipped = {name: sheet or {} for name, sheet in play.game.templates.items() if fold(name) not in own}
    return shipped | play.state.templates


def bring(play: AnyPlay, template: str, count: int, name: str | None = None) -> str:
    """Seats so many of a template, and says who came."""
    template = picked("template", template, known(play), "template")
    stem = name or (titled(template) if template == template.lower() else template)
    return _seated(play, known(play)[template] | {"copy_of": fold(template)}, stem, count)


def _seated(play: AnyPlay, values: Mapping[str, Any], stem: str, count: int) -> str:
    names = seat(play, dict(values), stem, count)
    return names[0] if count == 1 else f"{count} × {stem}"


def add(play: AnyPlay, *, template: str, count: int, name: str | None) -> None:
    play.announce(bring(play, template, count, name))


def create(play: AnyPlay, *, name: str, template: str | None, **values: Any) -> None:
    if fold(name) in map(fold, play.sheets):
        raise Refusal(f"There is a {name} already")
    if template:
        picked("template", template, known(play), "template")
    play.announce(_seated(play, values, name, 1))
    typos.check_sheet(play, values)


def _on_its_own(play: AnyPlay) -> dict[str, Any]:
    """The sheet's values, less the defaults and whatever ties it to this moment or to someone else."""
    sheet = play.game.sheet
    values = play.game.values(play.me) | {"away": False, "defeated": False, "copy_of": None}
    values = renamed(sheet, values, lambda name, kind, _listed: None if isinstance(kind, Person) else name)
    usual = sheet.defaults() | {
        name: field.follows(values) for name, field in sheet.fields.items() if field.follows
    }
    return {name: value for name, value in values.items() if value != usual[name]}


def copy(play: AnyPlay, *, count: int, name: str | None) -> None:
    values, stem = _on_its_own(play), copies.without_number(play.who)
    play.change(play.who, copy_of=play.me.copy_of or fold(stem))
    play.announce(_seated(play, values | {"copy_of": play.me.copy_of}, name or stem, count))


def keep(play: AnyPlay, name: str, values: Mapping[str, Any]) -> None:
    try:
        play.game.check_sheets({name: play.game.read_sheet(dict(values), ())})
    except Mistake as mistake:
        raise Mistake(mistake.message, *mistake.path[1:]) from None
    play.change_table(templates=kept(play.state.templates, name, dict(values), "templates"))


def keep_template(play: AnyPlay, *, name: str | None) -> None:
    name = name or copies.without_number(play.who)
    keep(play, name, _on_its_own(play))
    play.gm_only = True
    play.announce("Template kept")
    play.note(f"It can be added as {name}")


def _presets(play: AnyPlay) -> dict[str, dict[str, Any]]:
    """Characters come before foes."""
    read = _of_the_game(play.game) | _read(play.game, play.state.templates)
    return dict(sorted(read.items(), key=lambda each: bool(each[1].get("npc"))))


def _read(game: AnyGame, templates: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    return {fold(name): game.sheet.given(sheet) for name, sheet in templates.items()}


@lru_cache(maxsize=2)
def _of_the_game(game: AnyGame) -> dict[str, dict[str, Any]]:
    """There can be hundreds, and a form asks at every press."""
    return _read(game, game.templates)


def declare(game: AnyGame) -> Iterator[Action]:
    count, name = (
        Field("count", COUNT, 1, "How many", leads=True),
        Field("name", Maybe(Name()), None, suggest=free_names),
    )
    yield action(
        add, "Add foes or friends", one_of("template", "", known), count, name, who="nobody", menu=ARRIVALS
    )
    base = Field("template", Maybe(Listed()), None, "Start from", suggest=_presets, presets=_presets)
    fields = (each for each in game.sheet.fields.values() if each.name not in ("name", "template"))
    yield action(
        create,
        "New character",
        Field("name", Name(), suggest=free_names),
        base,
        *fields,
        who="nobody",
        menu=ARRIVALS,
    )
    yield action(copy, "Copy the sheet", count, name, menu=ROSTER)
    yield action(keep_template, "Keep as a template", Field("name", Maybe(Name()), None), menu=ROSTER)
