"""What a player's link may know and do. Everything that reaches a player passes through here.

The rule is an allow-list: only the party's numbers are open. Whoever is not in it now, a foe long gone
included, is known by name alone, and so are the odds, sums and refusals that rest on their sheet.
"""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from device.phone.links import Link
from device.phone.protocol import Denied
from device.phone.snapshot import Campaign, Waiting
from device.table.story import veiled
from rules.dice.faces import Face
from rules.engine.action import Action
from rules.engine.display import Line
from rules.engine.narration import label, plain_title
from rules.engine.preview import Preview, preview
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.engine.steps import reread
from rules.schema.kinds import Keyed, Kind, Maybe, Person, Record, Several

_ABOUT_NOBODY = ("roll", "house_rules", "reset_rules")  # their reasons come from no sheet


def seated(link: Link, campaign: Campaign | None) -> bool:
    """Whether a player's character is at this table."""
    sheet = campaign and campaign.file == link.campaign and campaign.state.sheets.get(link.who)
    return bool(sheet and not sheet.npc)


def _names_in(kind: Kind, value: object) -> Iterator[str]:
    if isinstance(kind, Person) and isinstance(value, str):
        yield value
    elif isinstance(kind, Maybe):
        yield from _names_in(kind.kind, value)
    elif isinstance(kind, Several) and isinstance(value, list):
        for item in value:
            yield from _names_in(kind.kind, item)
    elif isinstance(kind, Keyed) and isinstance(value, dict):
        for key, item in value.items():
            yield from (*_names_in(kind.keys, key), *_names_in(kind.values, item))
    elif isinstance(kind, Record) and isinstance(value, dict):
        for key in value.keys() & kind.fields.keys():
            yield from _names_in(kind.fields[key].kind, value[key])


class Sight:
    def __init__(self, campaign: Campaign) -> None:
        self.game, self.state = campaign.game, campaign.state
        self.party = {name for name, sheet in self.state.sheets.items() if not sheet.npc}
        # Whatever carries one of the party lends them its numbers.
        self._open = {"", *self.party, *(self.carrier(name) for name in self.party)}

    def carrier(self, name: str) -> str:
        return self.game.carried(name, self.state.sheets) or ""

    @cached_property
    def masked(self) -> State:
        """The table with a blank sheet for every foe."""
        blank, habits = self.game.read_sheet({"npc": True}, ()), self.state.last_choices
        sheets = {
            name: sheet if name in self._open else replace(blank, away=sheet.away, defeated=sheet.defeated)
            for name, sheet in self.state.sheets.items()
        }
        return replace(
            self.state, sheets=sheets, last_choices={name: habits[name] for name in self.party & {*habits}}
        )

    # Doing

    def actions(self) -> dict[str, Action]:
        return {
            name: each
            for name, each in self.game.own_actions.items()
            if each.who != "nobody" and not each.edits
        }

    def allows(self, who: str, step: Step) -> bool:
        return step.who == (who,) and step.action in self.actions()

    def require(self, who: str, step: Step) -> None:
        if not self.allows(who, step):
            raise Denied(f"This link acts only for {who}, and only with the game's own actions")

    def read(self, who: str, step: Step) -> Step:
        self.require(who, step)
        step = reread(self.game, self.masked, step)
        fields = self.game.actions[step.action].options.fields
        if self.state.secret and any(fields[name].secret for name in step.options):
            raise Denied("While rolls are secret, only the GM sets how hard they are")
        return step

    def replies(self, who: str, waiting: Waiting) -> bool:
        """Never in a secret roll, where what is asked next would tell how it went."""
        return bool(waiting.whose) and waiting.whose in (who, self.carrier(who)) and not waiting.secret

    # Knowing

    def aims_at_foe(self, step: Step) -> bool:
        if not (action := self.game.actions.get(step.action)):
            return True
        named = (
            name for given in (step.options, *step.each.values()) for name in _names_in(action.options, given)
        )
        return not self._open.issuperset(named)

    def refusal(self, step: Step, text: str) -> str:
        """As it is, unless a blank foe would have been refused differently."""
        if self.aims_at_foe(step) and preview(self.game, self.masked, step).refusal != text:
            return "That cannot be done now. The GM can see why"
        return text

    def preview(self, step: Step) -> Preview:
        found = preview(self.game, self.state, step)
        if found.refusal:
            return Preview(refusal=self.refusal(step, found.refusal))
        if self.state.secret:
            return Preview(throws=found.throws)
        if self.aims_at_foe(step):
            warning = preview(self.game, self.masked, step).warning
            return Preview(warning=self._unless_of_foe(warning), throws=found.throws)
        return replace(found, changes=self._of_party(found.changes))

    def waiting(self, who: str, waiting: Waiting) -> Waiting:
        step, throw = waiting.step, waiting.throw
        plain = plain_title(self.game, self.state, step)
        if waiting.secret:
            return Waiting(step, "", plain, "", True, waiting.begun_by)
        if self._open.issuperset((waiting.actor, *waiting.owners)) and not self.aims_at_foe(step):
            return waiting
        return replace(
            waiting,
            title=waiting.title if waiting.actor in self._open else plain,
            question=waiting.question if self.replies(who, waiting) else None,
            throw=throw and replace(throw, how="", why="", warning=self._unless_of_foe(throw.warning)),
            odds=[],
            faces=self._open_faces(waiting.faces, waiting.actor),
            due=waiting.due if waiting.whose in self._open else (),
        )

    def report(self, report: Report) -> Report:
        if report.secret:
            return veiled(self.game, report)
        step, changes = report.step, self._of_party(report.changes)
        thrown, faces = bool(report.faces), self._open_faces(report.faces, step.who[0] if step.who else "")
        if not step.who:
            reasons = report.reasons if step.action in _ABOUT_NOBODY else ()
            title = (
                report.title if step.action in self.game.actions else "An earlier action"
            )  # it was amended
            return replace(report, title=title, reasons=reasons, changes=changes, faces=faces)
        aimed, foes_act = self.aims_at_foe(step), not self._open.issuperset(step.who)
        touched = faces != report.faces or any(line.lead not in self._open for line in report.changes)
        if not (aimed or foes_act or touched):
            return replace(report, changes=changes)
        own_lines = self._of_party(report.reasons) if len(step.who) > 1 and not aimed else ()
        report = replace(report, reasons=own_lines, changes=changes, faces=faces)
        if not foes_act:
            return report
        report = replace(report, title=plain_title(self.game, self.state, step))
        return report if thrown else replace(report, headline=label(self.game, step), tone="neutral")

    def _of_party(self, lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in lines if line.lead in self.party)

    def _open_faces(self, faces: tuple[Face, ...], actor: str) -> tuple[Face, ...]:
        return tuple(face for face in faces if (face.owner or face.member or actor) in self._open)

    def _unless_of_foe(self, warning: str) -> str:
        return "" if any(name in warning for name in self.state.sheets if name not in self._open) else warning
