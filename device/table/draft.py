"""A step in the making: who, what, the options chosen so far, and what each option can be."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from device.table.cards import out
from device.table.shown import Pick
from rules.common import templates
from rules.common.fields import Listed
from rules.dice.expressions import SIDES
from rules.dice.notation import Notation, Sides, common_dice
from rules.engine.attempt import Attempt
from rules.engine.game import AnyGame
from rules.engine.last_choices import chosen
from rules.engine.play import AnyPlay, Play
from rules.engine.report import Step, alone
from rules.engine.state import GROUPS, State
from rules.engine.steps import effective, reread
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Among, Choice, Flag, Kind, Person, Several, Words, bare
from rules.schema.records import REQUIRED, Field, Record, difference
from rules.words import fold, sentence

MOST_RECENT = 8
Suggest = Callable[[Any], Iterable[str]] | None


class Draft:
    def __init__(self, game: AnyGame, state: State, step: Step) -> None:
        self.game, self.state = game, state
        self.action = game.actions[Choice(game.actions, "action").read(step.action)]
        self.who = tuple(Several(Person()).read(step.who, state.sheets))
        self.group, self.options = step.group, dict(step.options)
        if self.action.who == "one" and len(self.who) != 1:
            raise Refusal(f"{self.action.label} is for one character")
        self.each = {name: dict(own) for name, own in step.each.items()}

    def follow(self, game: AnyGame, state: State) -> None:
        """Moves on to the table as it is now, unless what has been chosen makes no sense there."""
        was = self.game, self.state, self.action
        try:
            self.game, self.state, self.action = game, state, game.actions[self.action.name]
            Several(Person()).read(self.who, state.sheets)
            self.values()
        except (Mistake, KeyError):
            self.game, self.state, self.action = was

    @property
    def _alone(self) -> str:
        return alone(self.who)

    @property
    def play(self) -> AnyPlay:
        return Play(self.game, self.state, self._alone)

    @property
    def record(self) -> Record:
        return self.action.edits(self.play)[0] if self.action.edits else self.action.options

    def values(self, member: str = "") -> dict[str, Any]:
        """As they would count. An option that must still be chosen is REQUIRED."""
        if self.action.edits:
            record, current = self.action.edits(self.play)
            return record.patch(current, self.options, self.state.sheets)
        given = self.options | self.each.get(member or self._alone, {})
        try:
            return effective(self.play, self.action, given)
        except Refusal:  # told when the step is tried
            return self.action.options.defaults() | given

    def usual(self) -> dict[str, Any] | None:
        """If these are the house rules: their values as the game is shipped."""
        return self.game.under({}).rule_values if self.record is self.game.rulebook else None

    def put(self, name: str, value: Any, member: str = "") -> None:
        if self.action.edits:
            was = self.action.edits(self.play)[1][name]  # what was typed is kept, even if it is no change
            parts = isinstance(was, dict) and isinstance(value, dict)
            self.options[name] = difference(was, value) if parts else value
        elif member:
            self.each.setdefault(member, {})[name] = value
        else:
            self.options = chosen(self.play, self.action, self.options, name, value)
            self.each.get(self._alone, {}).pop(name, None)

    def cast(self, who: tuple[str, ...]) -> None:
        """Each one's own options are kept, even while they are left out."""
        if self.action.edits:  # the same patch must fit the other sheet
            reread(self.game, self.state, Step(self.action.name, who, self.options))
        whole = (word for word, members in GROUPS.items() if len(who) > 1 and members(self.state) == who)
        self.who, self.group = who, next(whole, "")

    @property
    def needs_people(self) -> bool:
        return self.action.who == "group" and not (self.who or self.group or self.action.or_table)

    def missing(self) -> list[Field]:
        fields = self.action.options.fields
        return [
            field for name, field in fields.items() if field.default is REQUIRED and name not in self.options
        ]

    def step(self) -> Step:
        each = {name: own for name, own in self.each.items() if name in self.who}
        step = Step(self.action.name, self.who, self.options, each, self.group)
        alone = self.action.who == "nobody" or self.action.or_table
        return reread(self.game, self.state, step) if self.who or alone else step

    def picks(self, kind: Kind, suggest: Suggest = None) -> tuple[Pick, ...]:
        """What a list can offer for a value of this kind. People keep the table's order."""
        kind = bare(kind)
        values: Iterable[Any] = ()
        match kind:
            case Person():
                return tuple(map(self._person, self.state.sheets))
            case Choice(names):
                values = names
            case Flag():
                values = True, False
            case Among():
                values = kind.values
            case Sides():
                values = SIDES
            case Words():
                known = dict.fromkeys(suggest(self.play)) if suggest else {}
                values = known or (common_dice(None) if isinstance(kind, Notation) else ())
        picks = tuple(Pick(value, _label(kind, value)) for value in values)
        return self._with_templates(picks) if isinstance(kind, Listed) else picks

    def _with_templates(self, picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
        """Templates are divided as the game says, such as by challenge, and those used lately are marked."""
        known = {fold(name): sheet for name, sheet in templates.known(self.play).items()}
        if any(pick.value not in known for pick in picks):
            return picks
        field = self.game.sheet.fields.get(self.game.templates_by)
        lately = _lately_used(self.state)

        def placed(pick: Pick) -> Pick:
            pick = replace(pick, recent=pick.value in lately)
            if not field or (value := known[pick.value].get(field.name)) is None:
                return pick
            by, text = field.title, str(value)
            return replace(pick, group=f"{by} {text}", grouped_by=by, group_value=text, rank=_rank(text))

        return tuple(map(placed, picks))

    def _person(self, name: str) -> Pick:
        return Pick(
            name, name, out(self.game, self.state, name) or ("NPC" if self.state.sheets[name].npc else "")
        )

    def likeliest(self, field: Field) -> Any:
        """The value to point at: the present one, or else someone whom the rules would accept, if any."""
        value, sheets, actor = self.values()[field.name], self.state.sheets, self._alone
        if not (isinstance(field.kind, Person) and actor):
            return None if value is REQUIRED else value
        standing = [name for name in sheets if name != actor and not out(self.game, self.state, name)]
        others = [name for name in standing if sheets[name].npc != sheets[actor].npc]
        # Foes join last, after any mounts; of "Wolf 1" to "Wolf 3", the first.
        stem = others[-1].rstrip("0123456789") if others and not sheets[actor].npc else ""
        others.sort(key=lambda name: not name.startswith(stem))
        likely = dict.fromkeys([*([] if value is REQUIRED else [value]), *others])
        return next((name for name in likely if self._accepts(field, name)), None)

    def _accepts(self, field: Field, value: Any) -> bool:
        if any(other is not field for other in self.missing()):
            return True
        step = Step(self.action.name, self.who, self.options)
        try:
            Attempt(self.game, self.state, replace(step, options=step.options | {field.name: value}))
        except (Refusal, Mistake):
            return False
        return True


def _lately_used(state: State) -> list[str]:
    """The newest first."""
    used = [*(each.values.get("copy_of") for each in state.retired.values())]
    used += [sheet.copy_of for sheet in state.sheets.values()]
    return list(dict.fromkeys(filter(None, reversed(used))))[:MOST_RECENT]


def _rank(text: str) -> float:
    """Puts "1/4" before "2", and "2" before "10"."""
    try:
        return float(Fraction(text))
    except (ValueError, ZeroDivisionError):
        return 0


def _label(kind: Kind, value: Any) -> str:
    """What people typed stays as it is, and dice keep their small d."""
    text = kind.show(value)
    return text if type(kind) is Words or text[1:2].isdecimal() else sentence(text)
