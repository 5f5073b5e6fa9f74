"""Encounters: so many of each template, prepared by the GM and hidden until they are brought in."""

from collections.abc import Iterator, Mapping

from rules.common import templates
from rules.common.fields import Listed, kept, numbers, one_of, picked
from rules.common.foe_lists import COUNT, read_foes
from rules.common.menus import ARRIVALS, PREPARATION, under
from rules.common.spreadsheets import Pasted
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.requests import Result
from rules.engine.steps import Within
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Maybe, Words
from rules.schema.records import Field, Keyed
from rules.words import counted, fold, titled

FOES = Keyed(Listed(), COUNT)
_UNNAMED = "Foes"


def plan(play: AnyPlay, name: str, foes: Mapping[str, int]) -> None:
    if not foes:
        raise Mistake("an encounter needs at least one template, with how many")
    for template in foes:
        picked("template", template, templates.known(play), template)
    play.change_table(encounters=kept(play.state.encounters, name, dict(foes), "encounters"))
    play.note(", ".join(f"{count} × {titled(template)}" for template, count in foes.items()), lead=name)


def plan_encounter(play: AnyPlay, *, name: str, foes: dict[str, int]) -> None:
    with Within("foes"):
        plan(play, name, foes)
    play.gm_only = True
    play.announce("Encounter prepared")


def import_foes(play: AnyPlay, *, rows: str, encounter: str | None) -> Result:
    """Each row is a template. One that gives only a name and a count means the template of that name."""
    planned: dict[str, dict[str, int]] = {}
    with Within("rows"):
        foes = read_foes(play.game, rows)
        for foe in foes:
            if foe.values or fold(foe.name) not in map(fold, templates.known(play)):
                templates.keep(play, foe.name, {"npc": True} | foe.values)
            if foe.encounter or encounter or foe.count:
                planned.setdefault(foe.encounter or encounter or _UNNAMED, {})[fold(foe.name)] = (
                    foe.count or 1
                )
    names = list(dict.fromkeys(foe.name for foe in foes))
    play.gm_only = True
    play.announce("Foes prepared")
    play.note(f"{counted(len(names), 'template')}: {', '.join(names)}")
    for name, counts in planned.items():
        plan(play, name, counts)
    return {"templates": len(names), "encounters": len(planned)}


def bring_in(play: AnyPlay, *, name: str) -> None:
    foes = play.state.encounters[picked("encounter", name, play.state.encounters)]
    arrivals = [templates.bring(play, template, count) for template, count in foes.items()]
    play.announce(arrivals[0] if len(arrivals) == 1 else f"{sum(foes.values())} arrive")
    if not play.state.scene:
        play.offer("Initiative", "initiative", "")


def _has_some(play: AnyPlay) -> None:
    if not play.state.encounters:
        raise Refusal("No encounter is prepared")


def declare(game: AnyGame) -> Iterator[Action]:
    prepared = one_of("name", "Encounter", lambda play: play.state.encounters)
    yield action(bring_in, "Bring in an encounter", prepared, who="nobody", needs=_has_some, menu=ARRIVALS)
    foes = Field("foes", FOES, suggest=lambda play: [*map(fold, templates.known(play))], closed=True)
    pasted = (Field("rows", Pasted()), Field("encounter", Maybe(Words()), None, "As an encounter called"))
    yield from under(
        PREPARATION,
        action(plan_encounter, "Prepare an encounter", Field("name", Words()), foes),
        action(import_foes, "Foes from a spreadsheet", *pasted, results=numbers("templates", "encounters")),
        who="nobody",
    )
