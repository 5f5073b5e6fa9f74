"""Who is at the table."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.common import conditions, copies, turns
from rules.common.menus import ARRIVALS, ROSTER, under
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.party import Name
from rules.engine.play import AnyPlay
from rules.engine.state import MOST_SHEETS, LastChoices, Retired
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Person, Whole
from rules.schema.mentions import Mention, Rename, renamed
from rules.schema.records import Field
from rules.words import fold

MOST_RETIRED_NPCS = 50  # the party's sheets are all kept
_NAMES = ("Ansel", "Brida", "Corin", "Dagny", "Edda", "Fenn", "Gale", "Hob", "Isolde", "Joren", "Kestrel")


def seat(play: AnyPlay, values: object, name: str, count: int = 1, sheet_id: str = "") -> list[str]:
    """Brings in sheets, last in any scene, and returns their names. A retired one brings their id."""
    if len(play.sheets) + count > MOST_SHEETS:
        raise Refusal(f"A table holds at most {MOST_SHEETS} sheets")
    own_name_is_free = sheet_id and fold(name) not in map(fold, play.sheets)
    names = [name] if own_name_is_free else copies.new_names(play, name, count)
    try:
        sheet = play.game.read_sheet(values, play.sheets)
        for each in names:
            _identify(play, each, sheet_id or copies.new_id(play.state, each))
            play.put(each, sheet)
        play.game.check_sheets(play.sheets)
    except Mistake as mistake:
        raise Refusal(f"That sheet does not fit the rules as they are now: {mistake.message}") from None
    turns.join(play, names)
    return names


def _identify(play: AnyPlay, name: str, sheet_id: str) -> None:
    play.change_table(
        ids={each: its for each, its in (play.state.ids | {name: sheet_id}).items() if each != its}
    )


def rename(play: AnyPlay, *, name: str) -> None:
    old = play.who
    if any(fold(name) == fold(other) for other in play.sheets if other != old):
        raise Refusal(f"There is a {name} already")
    sheet_id = play.state.id_of(old)
    _identify(play, old, old)
    _identify(play, name, sheet_id)
    copies.name_given_up(play, old)
    _repoint(play, lambda text, _kind, _listed: name if fold(text) == fold(old) else text)

    def now(each: str) -> str:
        return name if each == old else each

    state = play.state
    play.change_table(
        sheets={now(each): sheet for each, sheet in state.sheets.items()},
        last_choices={now(each): known for each, known in state.last_choices.items()},
        rested=tuple(map(now, state.rested)),
        scene=state.scene and state.scene.renamed(now),
    )
    play.announce(f"Now {name}")


def _repoint(play: AnyPlay, rename: Rename) -> None:
    """Changes the names within every sheet, retired or not, and within the remembered options."""
    game, state = play.game, play.state

    def sheet(old: Any) -> Any:
        values = game.values(old)
        return old if (new := renamed(game.sheet, values, rename)) == values else game.build(new)

    def choices(old: LastChoices) -> LastChoices:
        known = {key: given for key, given in old.options.items() if key in game.actions}
        options = {key: renamed(game.actions[key].options, given, rename) for key, given in known.items()}
        return replace(old, options=options)

    play.change_table(
        sheets={name: sheet(old) for name, old in state.sheets.items()},
        retired={
            sheet_id: replace(old, values=renamed(game.sheet, old.values, rename))
            for sheet_id, old in state.retired.items()
        },
        known_conditions={
            name: renamed(conditions.record(game), terms, rename)
            for name, terms in state.known_conditions.items()
        },
        last_choices={name: choices(old) for name, old in state.last_choices.items()},
    )


def away(play: AnyPlay) -> None:
    play.game.leaving(play, play.who, for_good=False)
    play.change(play.who, away=True)
    play.announce("Away")


def defeat(play: AnyPlay) -> None:
    play.game.leaving(play, play.who, for_good=True)
    play.change(play.who, defeated=True)
    play.announce("Defeated")


def rejoin(play: AnyPlay) -> None:
    play.change(play.who, away=False, defeated=False)
    turns.join(play, [play.who])
    play.announce("Back in play")


def remove(play: AnyPlay) -> None:
    gone = play.who
    play.game.leaving(play, gone, for_good=True)
    if play.state.scene and play.state.scene.order == (gone,) * len(play.state.scene.order):
        play.game.end_scene(play)
    _keep_retired(play)
    copies.name_given_up(play, gone)
    _identify(play, gone, gone)
    _repoint(play, lambda text, kind, _listed: None if text == gone and isinstance(kind, Person) else text)
    state = play.state
    scene = state.scene and state.scene.renamed(lambda name: None if name == gone else name)
    play.change_table(
        sheets={name: sheet for name, sheet in state.sheets.items() if name != gone},
        last_choices={name: each for name, each in state.last_choices.items() if name != gone},
        rested=tuple(name for name in state.rested if name != gone),
        scene=scene if scene and scene.order else None,
    )
    play.announce("Retired")


def _keep_retired(play: AnyPlay) -> None:
    state = play.state
    retired = state.retired | {state.id_of(play.who): Retired(play.who, play.game.values(play.me))}
    forgotten = [sheet_id for sheet_id, each in retired.items() if each.values["npc"]][:-MOST_RETIRED_NPCS]
    play.change_table(
        retired={sheet_id: each for sheet_id, each in retired.items() if sheet_id not in forgotten}
    )


def bring_back(play: AnyPlay, *, name: str) -> None:
    """Of several with that name, the one who was retired last."""
    retired = play.state.retired
    sheet_id = next(
        (sheet_id for sheet_id in reversed(retired) if fold(retired[sheet_id].name) == fold(name)), None
    )
    if sheet_id is None:
        raise Refusal(f"No retired sheet is called {name}")
    play.change_table(retired={other: each for other, each in retired.items() if other != sheet_id})
    values = retired[sheet_id].values | {"away": False, "defeated": False}
    (seated,) = seat(play, values, retired[sheet_id].name, sheet_id=sheet_id)
    play.announce(f"{seated} is back")


def _retired_names(play: AnyPlay) -> list[str]:
    return list(dict.fromkeys(each.name for each in reversed(play.state.retired.values())))


def _some_are_retired(play: AnyPlay) -> None:
    if not play.state.retired:
        raise Refusal("No sheet has been retired")


def move(play: AnyPlay, *, place: int) -> None:
    order = [name for name in play.sheets if name != play.who]
    order.insert(place - 1, play.who)
    play.change_table(sheets={name: play.sheets[name] for name in order})
    play.announce(f"Seat {order.index(play.who) + 1}")


def free_names(play: AnyPlay) -> list[str]:
    return [name for name in _NAMES if name not in play.sheets]


def declare(game: AnyGame) -> Iterator[Action]:
    yield from under(
        ROSTER,
        action(defeat, "Mark defeated", who="group"),
        action(away, "Mark away", who="group"),
        action(rejoin, "Back in play", who="group"),
        action(rename, "Rename", Field("name", Name(), suggest=free_names)),
        action(move, "Change seat", Field("place", Whole(1, MOST_SHEETS))),
        action(remove, "Retire the sheet", who="group"),
    )
    retired = Field("name", Mention(), label="Who", suggest=_retired_names, closed=True)
    yield action(
        bring_back,
        "Bring back a retired sheet",
        retired,
        who="nobody",
        needs=_some_are_retired,
        menu=ARRIVALS,
    )
