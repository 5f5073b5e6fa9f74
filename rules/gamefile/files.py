"""A game file's top level, with those of the game files that it extends laid under it."""

from collections.abc import Callable, Sequence
from functools import cached_property

from rules.engine.party import Name
from rules.errors import Mistake
from rules.gamefile.entries import Entry, Source, merged, tree
from rules.schema.kinds import Words, wrong
from rules.schema.records import entries
from rules.words import titled

RULE_SECTIONS = (
    *("title", "extends", "credits", "lists", "numbers", "sheet", "derived", "formulas", "table", "show"),
    *("conditions", "immune_to", "advantage", "modifiers_are", "rules", "actions", "roles", "time"),
    *("initiative", "contest", "templates_by"),
)
DATA_SECTIONS = ("templates", "party", "examples")  # these are read as a scenario's are
SECTIONS = (*RULE_SECTIONS, *DATA_SECTIONS)
MOST_VALUES = 60_000
MOST_RULE_VALUES = 10_000
MOST_TEMPLATES = 1000
MOST_EXAMPLES = 200


# A name, the file, and its templates if they come apart.
Layer = tuple[str, Source, Callable[[], Source] | None]


class GameFile:
    """The game comes first among the `layers`, and then each that the one before it extends."""

    def __init__(self, layers: Sequence[Layer], text: str) -> None:
        self.name, self.text = layers[0][0], text  # the text is what a campaign stores
        self.lineage = tuple(name for name, *_ in layers)
        self.keys: dict[str, Entry] = {}
        self._layers = [(top_level(source), later) for _, source, later in reversed(layers)]
        for own, _ in self._layers:
            for key in (key for key in RULE_SECTIONS if key in own):
                self.keys[key] = _extended(self.keys[key], own[key]) if key in self.keys else own[key]
        self.party = own.get("party")
        self.keys["title"] = own.get("title") or Entry(titled(self.name), layers[0][1], ())
        with self.keys["title"].located():
            self.title = Words().read(self.keys["title"].text())

    @cached_property
    def templates(self) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for own, later in self._layers:
            if entry := (top_level(later()) if later else own).get("templates"):
                found |= _templates(entry)
        return found


def top_level(source: Source) -> dict[str, Entry]:
    whole = Entry(source.data, source, ())
    if not isinstance(source.data, dict):
        raise whole.broken(
            wrong("a game, starting with a line such as 'title: My game'", source.data).message
        )
    shallow = whole.holding({key: Entry(value, source, (key,)) for key, value in source.data.items()})
    keys = shallow.keys(SECTIONS)
    if (
        "examples" in keys
        and isinstance(steps := keys["examples"].value, list)
        and len(steps) > MOST_EXAMPLES
    ):
        raise keys["examples"].broken(f"there are {len(steps):,} examples; the limit is {MOST_EXAMPLES}")
    _count(list(keys.values()), MOST_VALUES, "a game file")
    _count([keys[key] for key in keys if key in RULE_SECTIONS], MOST_RULE_VALUES, "a game's rules")
    return {
        key: each if key in DATA_SECTIONS else tree(each.value, source, each.path)
        for key, each in keys.items()
    }


def _count(sections: list[Entry], most: int, what: str) -> None:
    count = 0
    for section in sections:
        waiting = [section.value]
        while waiting:
            value = waiting.pop()
            count += 1 + len(value) // 100 if isinstance(value, str) else 1
            if count > most:
                raise section.broken(
                    f"{what} can hold {most:,} values, with aliases written out, and no more"
                )
            waiting += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _extended(base: Entry, over: Entry) -> Entry:
    """`name: remove` takes away one of the other game's entries."""
    both = merged(base, over)
    if not isinstance(both.value, dict):
        return both
    return both.holding({key: each for key, each in both.value.items() if each.value != "remove"})


def _templates(entry: Entry) -> dict[str, Entry]:
    with entry.located():
        if isinstance(entry.value, dict) and len(entry.value) > MOST_TEMPLATES:
            raise Mistake(f"there are {len(entry.value):,} templates; the limit is {MOST_TEMPLATES:,}")
        listed = entries(entry.value, Name())
        return {name: Entry(values, entry.source, (*entry.path, typed)) for name, typed, values in listed}
