"""Names for new sheets. A copy never takes the name, and with it the past, of one that came before."""

import re
from collections.abc import Iterator
from itertools import count as numbers_from

from rules.engine.play import AnyPlay
from rules.engine.state import State
from rules.schema.kinds import LONGEST_NAME
from rules.schema.mentions import names_in
from rules.words import fold

_NUMBERED = re.compile(r"(.+)_([0-9]{1,6})")
_ROOM_FOR_A_NUMBER = 8


def _split(name: str) -> tuple[str, int]:
    """'Wolf 2' is ('wolf', 2), and 'Wolf' is ('wolf', 0)."""
    numbered = _NUMBERED.fullmatch(fold(name))
    return (numbered[1], int(numbered[2])) if numbered else (fold(name), 0)


def _mentioned(play: AnyPlay) -> Iterator[str]:
    for sheet in play.sheets.values():
        yield from names_in(play.game.sheet, play.game.values(sheet))


def name_given_up(play: AnyPlay, name: str) -> None:
    stem, number = _split(name)
    known = play.state.copy_numbers
    play.change_table(copy_numbers=known | {stem: max(number, known.get(stem, 0))})


def new_names(play: AnyPlay, name: str, count: int) -> list[str]:
    """Numbers start again once all of that name are gone and nothing refers to them."""
    here = list(map(_split, play.sheets))
    used = {stem for stem, _ in (*here, *map(_split, _mentioned(play)))}
    gone = {stem: highest for stem, highest in play.state.copy_numbers.items() if stem in used}
    play.change_table(copy_numbers=gone)
    short = name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].rstrip()
    numbers = [number for stem, number in (*here, *gone.items()) if stem == fold(short)]
    if count == 1 and not numbers and _split(name) not in here:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{short} {number}" for number in range(first, first + count)]


def new_id(state: State, name: str) -> str:
    taken = {*map(state.id_of, state.sheets), *state.retired}
    return next(
        sheet_id for n in numbers_from(1) if (sheet_id := name if n == 1 else f"{name}#{n}") not in taken
    )


def without_number(name: str) -> str:
    """'Wolf 2' is a Wolf."""
    return re.sub(r"(?<=\S) +[0-9]{1,6}$", "", name)
