"""What a viewer may know. Every view is made through here.

The GM knows everything. The shared screen shows all but secrets. For a player the rule is an allow-list: only
the party's numbers are open. Anyone else is known by name alone, and so are the odds, sums and refusals that
rest on their sheet. A foe who is away is not known at all.
"""

import re
from functools import cached_property

from msgspec.structs import replace

from device.table.snapshot import Campaign
from device.table.story import veiled
from device.table.viewer import Viewer
from rules.dice.faces import Face
from rules.engine.display import Line
from rules.engine.narration import label, plain_title
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.schema.kinds import Person
from rules.schema.mentions import renamed

# Their reasons come from no sheet.
_ABOUT_NOBODY = ("roll", "roll_saved", "draw", "count", "note", "erase_note", "house_rules", "reset_rules")
_PLAIN_TO_SEE = ("defeat", "rejoin", "remove")
_COMMON_KNOWLEDGE = (
    *("day", "rested", "night_open", "secret", "house_rules", "game_text", "table", "ids"),
    *("known_conditions", "rolls", "notes", "evening"),
)
_UNKNOWN = "Someone"


def seated(campaign: Campaign, viewer: Viewer) -> bool:
    """False for a player whose character has left the party."""
    name = campaign.state.name_of(viewer.character)
    return viewer.role != "player" or viewer.is_newcomer or bool(name and not campaign.state.sheets[name].npc)


class Access:
    """`state` is the table as this viewer may know it, and `me` is a player's character."""

    def __init__(self, campaign: Campaign, viewer: Viewer) -> None:
        self.campaign, self.game, self.whole = campaign, campaign.game, campaign.state
        self.sees_secrets, self.is_player = viewer.role == "gm", viewer.role == "player"
        self.is_newcomer = viewer.is_newcomer
        self.me = self.whole.name_of(viewer.character) or "" if self.is_player else ""

    @cached_property
    def party(self) -> frozenset[str]:
        return frozenset(name for name, sheet in self.whole.sheets.items() if not sheet.npc)

    def carrier(self, name: str) -> str:
        return self.game.carried(name, self.whole.sheets) or ""

    @cached_property
    def _open(self) -> frozenset[str]:
        """Whatever carries one of the party lends them its numbers."""
        return frozenset(("", *self.party, *map(self.carrier, self.party)))

    @cached_property
    def _unknown(self) -> frozenset[str]:
        sheets = self.whole.sheets
        return frozenset(name for name in sheets if sheets[name].away and not self.knows(name))

    def knows(self, *names: str) -> bool:
        """Whether their numbers are open to this viewer."""
        return not self.is_player or self._open.issuperset(names)

    @cached_property
    def state(self) -> State:
        whole, scene = self.whole, self.whole.scene
        if not self.is_player:
            return whole
        blank = self.game.read_sheet({"npc": True}, ())
        hidden = {
            name: getattr(blank, name) for name, field in self.game.sheet.fields.items() if field.gm_only
        }
        sheets = {
            name: replace(sheet, **hidden) if name in self._open else replace(blank, defeated=sheet.defeated)
            for name, sheet in whole.sheets.items()
            if name not in self._unknown
        }
        # Whatever is not listed here stays with the GM.
        return State(
            sheets=sheets,
            last_choices={name: each for name, each in whole.last_choices.items() if name in self.party},
            scene=scene and scene.renamed(lambda name: name if name in sheets else None),
            counters={name: each for name, each in whole.counters.items() if not each["secret"]},
            **{name: getattr(whole, name) for name in _COMMON_KNOWLEDGE},
        )

    def targets(self, step: Step) -> list[str]:
        """Those whom its options name."""
        found: list[str] = []

        def note(name: str, kind: object, _listed: bool) -> str:
            found.extend([name] if isinstance(kind, Person) else [])
            return name

        if action := self.game.actions.get(step.action):
            for given in (step.options, *step.each.values()):
                renamed(action.options, given, note)
        return list(dict.fromkeys(found))

    def title(self, step: Step) -> str:
        """Who, what and at whom, with none of their numbers."""
        targets = ", ".join(self.targets(step)) if step.who else ""
        return self.text(" on ".join(filter(None, (plain_title(self.game, self.state, step), targets))))

    def text(self, text: str) -> str:
        """Without the names of those whom this viewer does not know of."""
        return self._unknown_names.sub(_UNKNOWN, text) if self._hidden_names else text

    @cached_property
    def _hidden(self) -> dict[str, str]:
        """Their names, by id. A foe who was retired while still away stays unknown."""
        retired = self.whole.retired.items() if self.is_player else ()
        gone = {id: each.name for id, each in retired if each.values.get("npc") and each.values.get("away")}
        return gone | {self.whole.id_of(name): name for name in self._unknown}

    @cached_property
    def _hidden_names(self) -> set[str]:
        return {name for name in self._hidden.values() if name not in self.state.sheets}

    @cached_property
    def _unknown_names(self) -> re.Pattern[str]:
        longest_first = sorted(self._hidden_names, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def of_party(self, lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return (
            self._lines(tuple(line for line in lines if line.lead in self.party)) if self.is_player else lines
        )

    def _lines(self, lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(Line(self.text(line.text), self.text(line.lead), line.tone) for line in lines)

    def faces(self, faces: tuple[Face, ...], actor: str) -> tuple[Face, ...]:
        return tuple(face for face in faces if self.knows(face.owner or face.member or actor))

    # The past goes by who people were, not by what they were called.

    @cached_property
    def _open_ids(self) -> frozenset[str]:
        retired = (id for id, each in self.whole.retired.items() if not each.values.get("npc"))
        return frozenset((*map(self.whole.id_of, self._open - {""}), *retired))

    def veils(self, report: Report) -> bool:
        return (report.secret or report.gm_only) and not self.sees_secrets

    def report(self, report: Report) -> Report | None:
        """None if this viewer is not to know that it happened."""
        if not self.is_player:
            return veiled(self.game, report) if self.veils(report) else report
        unknown = set(self._hidden)
        about = report.joined or tuple(map(report.id_of, report.step.who))
        if report.gm_only or (about and unknown.issuperset(about)):
            return None
        report = veiled(self.game, report) if report.secret else self._for_a_player(report)
        title, headline = self.text(report.title), self.text(report.headline)
        reasons, changes = self._lines(report.reasons), self._lines(report.changes)
        return replace(report, title=title, headline=headline, reasons=reasons, changes=changes)

    def _for_a_player(self, report: Report) -> Report:
        def known(*names: str) -> bool:
            return all(not name or report.id_of(name) in self._open_ids for name in names)

        def own(lines: tuple[Line, ...]) -> tuple[Line, ...]:
            return tuple(line for line in lines if line.lead and known(line.lead))

        step, actor = report.step, next(iter(report.step.who), "")
        faces = tuple(face for face in report.faces if known(face.owner or face.member or actor))
        changes = tuple(line for line in report.changes if known(line.lead))  # with no lead, the table's own
        seen = replace(report, changes=changes, faces=faces)
        if not step.who:
            title = report.title if step.action in self.game.actions else "An earlier action"  # amended
            reasons = report.reasons if step.action in _ABOUT_NOBODY else own(report.reasons)
            return replace(seen, title=title, reasons=reasons)
        aimed = step.action not in self.game.actions or not known(*self.targets(step))
        if not aimed and known(*step.who) and (faces, seen.changes) == (report.faces, report.changes):
            return seen
        seen = replace(seen, reasons=own(report.reasons) if len(step.who) > 1 and not aimed else ())
        if known(*step.who):
            return seen
        seen = replace(seen, title=self.title(step))
        if report.faces or step.action in _PLAIN_TO_SEE:
            return seen
        return replace(seen, headline=label(self.game, step), tone="neutral")
