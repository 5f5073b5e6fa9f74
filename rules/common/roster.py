"""Who is at the table."""

from collections.abc import Iterator
from itertools import count as numbers_from
from itertools import islice
from typing import Any

from msgspec.structs import replace

from rules.common import conditions
from rules.engine.action import Action, action
from rules.engine.game import Game
from rules.engine.party import Name
from rules.engine.play import Play
from rules.engine.state import MOST_SHEETS, LastChoices
from rules.errors import Mistake, Refusal
from rules.schema.kinds import LONGEST_NAME, Choice, Field, Maybe, Person, Whole
from rules.words import fold, titled

AnyPlay = Play[Any, Any]
_NAMES = ("Ansel", "Brida", "Corin", "Dagny", "Edda", "Fenn", "Gale", "Hob", "Isolde", "Joren", "Kestrel")


def add(play: AnyPlay, *, template: str, count: int, name: str | None) -> None:
    if len(play.sheets) + count > MOST_SHEETS:
        raise Refusal(f"A table holds at most {MOST_SHEETS} sheets")
    stem, taken = name or titled(template), {fold(each) for each in play.sheets}
    numbered = (f"{stem[: LONGEST_NAME - 4]} {number}" for number in numbers_from(1))
    unused = (each for each in numbered if fold(each) not in taken)
    names = (
        [stem] if count == 1 and not taken & {fold(stem), fold(f"{stem} 1")} else list(islice(unused, count))
    )
    try:
        sheet = play.game.read_sheet(play.game.templates[template], ())
        play.change_table(sheets=play.sheets | dict.fromkeys(names, sheet))
        play.game.check_sheets(play.sheets)
    except Mistake as mistake:
        raise Refusal(f"That template does not fit the house rules: {mistake.message}") from None
    if scene := play.state.scene:
        play.change_table(scene=replace(scene, order=(*scene.order, *names)))
    play.announce(names[0] if count == 1 else f"{count} × {stem}")


def rename(play: AnyPlay, *, name: str) -> None:
    old, state = play.who, play.state
    if any(fold(name) == fold(other) for other in play.sheets if other != old):
        raise Refusal(f"There is a {name} already")

    def now(each: Any) -> Any:
        return name if each == old else each

    def habit(known: LastChoices) -> LastChoices:
        return replace(known, options={key: aimed(key, given) for key, given in known.options.items()})

    def aimed(action: str, given: dict[str, Any]) -> dict[str, Any]:
        fields = play.game.actions[action].options.fields
        return {
            key: now(each) if isinstance(fields[key].kind, Person) else each for key, each in given.items()
        }

    play.change_table(
        sheets={now(each): sheet for each, sheet in state.sheets.items()},
        last_choices={now(each): habit(known) for each, known in state.last_choices.items()},
        rested=tuple(map(now, state.rested)),
        scene=state.scene and replace(state.scene, order=tuple(map(now, state.scene.order))),
    )
    conditions.revise(play, play.sheets, lambda _, condition: {**condition, "until": now(condition["until"])})
    play.game.renamed(play, old, name)
    play.announce(f"Now {name}")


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
    play.announce("Back in play")


def remove(play: AnyPlay) -> None:
    gone = play.who
    play.game.leaving(play, gone, for_good=True)
    # What was to last until their next turn now lasts until its bearer's.
    conditions.revise(
        play, play.sheets, lambda _, each: {**each, "until": None} if each["until"] == gone else each
    )
    state, scene = play.state, play.state.scene
    if scene and gone in scene.order:
        place, order = scene.order.index(gone), tuple(each for each in scene.order if each != gone)
        running = scene.running and place != scene.place
        scene = replace(scene, order=order, place=scene.place - (place <= scene.place), running=running)
    play.change_table(
        sheets={name: sheet for name, sheet in state.sheets.items() if name != gone},
        last_choices={name: habit for name, habit in state.last_choices.items() if name != gone},
        rested=tuple(name for name in state.rested if name != gone),
        scene=scene if scene and scene.order else None,
    )
    play.announce("Retired")


def move(play: AnyPlay, *, place: int) -> None:
    order = [name for name in play.sheets if name != play.who]
    order.insert(place - 1, play.who)
    play.change_table(sheets={name: play.sheets[name] for name in order})
    play.announce(f"Seat {order.index(play.who) + 1}")


def _free_names(play: AnyPlay) -> list[str]:
    return [name for name in _NAMES if name not in play.sheets]


def declare(game: Game[Any, Any]) -> Iterator[Action]:
    yield action(defeat, "Mark defeated", who="group")
    yield action(away, "Mark away", who="group")
    yield action(rejoin, "Back in play", who="group")
    yield action(rename, "Rename", Field("name", Name(), suggest=_free_names))
    yield action(move, "Change seat", Field("place", Whole(1, MOST_SHEETS)))
    yield action(remove, "Retire the sheet", who="group")
    yield action(
        add,
        "Add foes or friends",
        Field("template", Choice({name: titled(name) for name in game.templates}, "template")),
        Field("count", Whole(1, 20), 1, "How many", leads=True),
        Field("name", Maybe(Name()), None, suggest=_free_names),
        who="nobody",
    )
