"""How a D&D6 sheet is declared, checked and shown."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules.common.checks import bare
from rules.common.fields import picked
from rules.common.game import BaseGame
from rules.common.scenes import throw_initiative
from rules.engine.action import Action, Uses
from rules.engine.display import Badge, Track
from rules.engine.game import Terms
from rules.engine.modifiers import Score
from rules.engine.report import Step
from rules.engine.requests import Asking
from rules.errors import Mistake
from rules.games.dnd6 import actions, checks, standing
from rules.games.dnd6.sheet import RIDDEN, RIDERS, Dnd6Play, Numbers, Sheet
from rules.schema.bands import check_bands, rung


class Dnd6(BaseGame[Sheet, Numbers]):
    id = "dnd6"
    sheet_type = Sheet
    numbers_type = Numbers
    rest = Step("calm")
    fight = "attack"
    test = Uses("test", "stat", "tn")
    damage = Uses("hurt", "damage")
    healing = Uses("heal", "levels")
    condition_terms = Terms(unit="dice", edges=False, short_unit="D")
    counts_days = False
    contests = True
    other_tests = ("attack", "defense")
    skill_field = "skills"
    known_skills = ("riding", "bark_soldier", "melee", "archery", "intimidation")

    def check_sheet(self, name: str, sheets: Mapping[str, Sheet]) -> None:
        sheet = sheets[name]
        if sheet.riding is None:
            return
        if sheet.kind not in RIDERS:
            raise Mistake(f"a {sheet.kind} cannot ride", "riding")
        if sheets[sheet.riding].kind not in RIDDEN:
            raise Mistake(f"cannot ride {sheet.riding}, who is neither a mount nor a sentinel", "riding")
        if (first := standing.rider_of(sheets, sheet.riding)) != name:
            raise Mistake(f"cannot ride {sheet.riding} together with {first}", "riding")

    def check_numbers(self) -> None:
        rules = self.numbers
        picked("stat", rules.initiative, self.stats, "initiative")
        for name, weapon in rules.bark_weapons.items():
            picked("range", weapon.range, rules.ranges, "bark_weapons", name, "range")
        check_bands(rules.ladder, "ladder")
        for name, band in rules.ladder.items():
            for track in ("terror", "wounds"):
                picked("level", getattr(band, track), getattr(rules, track), "ladder", name, track)

    def declare(self) -> Iterable[Action]:
        return actions.declare(self.numbers)

    def is_dead(self, sheet: Sheet) -> bool:
        return sheet.dead

    def unable(self, sheet: Sheet) -> str:
        if sheet.unconscious:
            return "unconscious"
        return f"in {self.numbers.terror['nightmare'].label}" if sheet.terror == "nightmare" else ""

    def stat_value(self, play: Dnd6Play, name: str, stat: str) -> int:
        """A pilot's brawn and finesse are the sentinel's."""
        body = standing.body_of(play.sheets, name) if stat in ("brawn", "finesse") else name
        return play.sheets[body].stats[stat]

    def carried(self, name: str, sheets: Mapping[str, Sheet]) -> str | None:
        return sheets[name].riding

    def start_turn(self, play: Dnd6Play, name: str) -> None:
        play.change(name, dashed=False)
        super().start_turn(play, name)

    def end_turn(self, play: Dnd6Play, name: str) -> None:
        if play.sheets[name].wounds == "stunned":
            play.change(name, wounds="unharmed")
        super().end_turn(play, name)

    def end_scene(self, play: Dnd6Play) -> None:
        for name, sheet in play.sheets.items():
            if sheet.dashed or sheet.wounds == "stunned":
                play.change(
                    name, dashed=False, wounds="unharmed" if sheet.wounds == "stunned" else sheet.wounds
                )
        super().end_scene(play)

    def score(self, play: Dnd6Play, name: str, stat: str, skill: str | None, against: str) -> Score:
        if name == play.who:
            standing.must_be_a_target(play, against)
        tally = checks.tally_for(
            play, name, stat, skill, regards=(against,), tag=None if name == play.who else "defense"
        )
        return checks.checked(play, name, tally, "")

    def initiative(self, play: Dnd6Play, name: str, **options: Any) -> Asking[int]:
        plain = bare(play, name, self.numbers.initiative)
        return throw_initiative(play, name, checks.plain_sum(play, name, plain, ""))

    def settle(self, play: Dnd6Play) -> None:
        standing.drop_the_helpless(play)

    def leaving(self, play: Dnd6Play, name: str, for_good: bool) -> None:
        for each, sheet in play.sheets.items():
            if sheet.riding == name or (each == name and for_good and sheet.riding):
                play.change(each, riding=None, dashed=False)

    def tracks(self, sheet: Sheet) -> Iterator[Track]:
        rules = self.numbers
        shown = [("wounds", rules.wounds, sheet.wounds), ("terror", rules.terror, sheet.terror)]
        for field, levels, level in shown[: 1 if sheet.kind == "sentinel" else 2]:
            step = rung(levels, level)
            yield Track(
                field.title(),
                step,
                len(levels) - 1,
                "",
                "bad" if step > 3 else "warn" if step else "neutral",
                (field,),
            )

    def distress(self, sheet: Sheet) -> tuple[int, ...]:
        return (rung(self.numbers.wounds, sheet.wounds), rung(self.numbers.terror, sheet.terror))

    def badges(self, name: str, sheets: Mapping[str, Sheet]) -> Iterator[Badge]:
        rules, sheet = self.numbers, sheets[name]
        if sheet.wounds != "unharmed":
            level = rules.wounds[sheet.wounds]
            effect = f"−{level.penalty}D on every check" if level.penalty and not sheet.dead else ""
            yield Badge(
                level.label, "bad" if rung(rules.wounds, sheet.wounds) > 3 else "warn", effect, "wounds"
            )
        if sheet.terror != "unafraid":
            yield from self._terror_badges(sheet)
        if sheet.unconscious:
            yield Badge("Unconscious", "bad", "cannot act", "unconscious", "falls unconscious", "wakes")
        if (ridden := sheet.riding) and standing.is_pilot(sheets, name):
            effect = "its brawn and finesse; Life magic only"
            yield Badge(f"In {ridden}", "good", effect, "riding", f"pilots {ridden}", f"out of {ridden}")
        elif ridden:
            effect = "harder to hit from the ground"
            yield Badge(f"On {ridden}", "good", effect, "riding", f"rides {ridden}", f"off {ridden}")
        if sheet.dashed:
            yield Badge("Dashing", "good", "until their next turn", "dashed")
        if sheet.prone:
            yield Badge("Prone", about="prone", ends="stands up")

    def _terror_badges(self, sheet: Sheet) -> Iterator[Badge]:
        level, feared = self.numbers.terror[sheet.terror], ", ".join(sheet.sources) or "the Source"
        effect = f"−{level.penalty}D regarding {feared}" if level.penalty else f"afraid of {feared}"
        effect = {
            "horrified": f"{effect}, whom they cannot approach or attack",
            "nightmare": "cannot move or act, and only babbles",
            "sudden_death": "",
        }.get(sheet.terror, effect)
        grave = rung(self.numbers.terror, sheet.terror) >= rung(self.numbers.terror, "horrified")
        yield Badge(level.label, "bad" if grave else "warn", effect, "terror")
        for source in sheet.sources if sheet.terror == "horrified" else ():
            yield Badge(f"Cannot approach {source}", "bad", about="terror", begins="")
