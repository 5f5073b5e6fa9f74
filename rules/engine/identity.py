"""Who a name stood for at the time, so that a recorded action stays theirs under any later name."""

from msgspec.structs import replace

from rules.engine.game import AnyGame
from rules.engine.play import Play
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.errors import Refusal
from rules.schema.kinds import Kind, Person
from rules.schema.mentions import names_in, renamed
from rules.schema.records import Record
from rules.words import fold, same_as


def _options(game: AnyGame, state: State, step: Step) -> Record:
    action = game.actions.get(step.action)
    if action and action.edits:
        return action.edits(Play(game, state, step.who[0] if step.who else ""))[0]
    return action.options if action else Record.of()


def stamped(game: AnyGame, report: Report, before: State, after: State) -> Report:
    """Records the ids of those whom the report names, and of those who joined."""
    joined: tuple[str, ...] = ()
    if before.sheets.keys() != after.sheets.keys():
        here = set(map(before.id_of, before.sheets))
        joined = tuple(sheet_id for sheet_id in map(after.id_of, after.sheets) if sheet_id not in here)
    named = {
        *_names(game, before, report.step),
        *(name for offer in report.offers for name in _names(game, after, offer.step)),
        *(face.owner for face in report.faces),
        *(line.lead for line in (*report.reasons, *report.changes)),
    }
    ids = {name: sheet_id for name in sorted(named) if (sheet_id := _id_of(name, before, after)) != name}
    return replace(report, ids=ids, joined=joined)


def _names(game: AnyGame, state: State, step: Step) -> list[str]:
    options, given = _options(game, state, step), (step.options, *step.each.values())
    return [*step.who, *step.each, *(name for values in given for name in names_in(options, values))]


def _id_of(text: str, before: State, after: State) -> str:
    for state in (before, after):
        if (name := same_as(text, state.sheets)) in state.sheets:
            return state.id_of(name)
    return "" if text in before.ids.values() else text  # nobody, though someone once had that name


class Counterparts:
    """Finds the people of the evening as it was played, in the evening as it is played again."""

    def __init__(self) -> None:
        self._joined_as: dict[str, str | None] = {}

    def note(self, was: Report, now: Report | None) -> None:
        arrivals = iter(now.joined if now else ())
        self._joined_as |= {sheet_id: next(arrivals, None) for sheet_id in was.joined}

    def _id(self, report: Report, name: str) -> str | None:
        return self._joined_as.get(report.id_of(name), report.id_of(name))

    def name(self, state: State, report: Report, name: str) -> str | None:
        """None for one who is not at this table."""
        sheet_id = self._id(report, name)
        if not sheet_id or sheet_id in state.retired:
            return None
        # Save format 1 recorded no ids, so there the name is all that is known.
        return state.name_of(sheet_id) or (name if name in state.sheets and name == sheet_id else None)

    def step(self, game: AnyGame, state: State, report: Report, step: Step) -> Step:
        """One who is gone is left out of a list. A step that cannot do without them is refused."""

        def now(name: str, kind: Kind, listed: bool) -> str | None:
            found = self.name(state, report, name)
            if not isinstance(kind, Person):
                sheet_id = self._id(report, name)
                found = state.retired[sheet_id].name if sheet_id in state.retired else found
                return found if found and fold(found) != fold(name) else name
            if found or listed:
                return found
            raise Refusal(f"{name} is not at the table")

        several = bool(step.group) or len(step.who) > 1
        who = tuple(filter(None, (now(name, Person(), several) for name in step.who)))
        if step.who and not (who or step.group):
            raise Refusal(f"{', '.join(step.who)} are not at the table")
        options = _options(game, state, replace(step, who=who))
        each = {
            member: renamed(options, own, now)
            for name, own in step.each.items()
            if (member := now(name, Person(), True))
        }
        return replace(step, who=who, options=renamed(options, step.options, now), each=each)
