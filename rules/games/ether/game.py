"""How an Ether sheet is declared, checked and shown."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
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
from rules.games.ether import actions, checks, hunger, items
from rules.games.ether.sheet import EtherPlay, Numbers, Sheet
from rules.schema.kinds import Flag
from rules.schema.records import Field
from rules.words import counted, signed


class Ether(BaseGame[Sheet, Numbers]):
    id = "ether"
    sheet_type = Sheet
    numbers_type = Numbers
    rest = Step("long_rest")
    fight = "attack"
    test = Uses("test", "stat", "difficulty")
    damage = Uses("lose_endurance", "amount")
    healing = Uses("regain_endurance", "amount")
    condition_terms = Terms(unit="", edges=True, items=True)
    contests = True
    other_tests = ("attack",)
    skill_field = "skills"
    known_skills = ("battle_sense", "animal_handling", "stealth", "athletics", "survival")

    def derived_fields(self) -> Iterable[Field]:
        return (Field("unconscious", Flag()),)

    def derived(self, sheet: Sheet) -> dict[str, Any]:
        return {"unconscious": hunger.is_unconscious(self.numbers, sheet)}

    def check_sheet(self, name: str, sheets: Mapping[str, Sheet]) -> None:
        sheet, most = sheets[name], self.numbers.items.most_on
        if sheet.endurance > sheet.max_endurance:
            raise Mistake(
                f"endurance {sheet.endurance} is above max_endurance {sheet.max_endurance}", "endurance"
            )
        if items.count_on(sheet.items) > most:
            raise Mistake(
                f"{items.count_on(sheet.items)} passive items are on; at most {most} can be", "items"
            )

    def check_numbers(self) -> None:
        rules = self.numbers
        picked("stat", rules.taming.stat, self.stats, "taming", "stat")
        picked("stat", rules.objects.ranged_stat, self.stats, "objects", "ranged_stat")
        picked("stat", rules.initiative, self.stats, "initiative")
        for (_, lower), (name, upper) in pairwise(rules.want.stages.items()):
            if upper.hunger_days < lower.hunger_days or upper.thirst_days < lower.thirst_days:
                raise Mistake(f"the {name} stage would begin before the one below it", "want", "stages", name)
        if rules.sleep.short.hours > rules.sleep.full.hours:
            raise Mistake("a short sleep cannot be longer than a full one", "sleep")

    def declare(self) -> Iterable[Action]:
        return actions.declare(self.numbers)

    def unable(self, sheet: Sheet) -> str:
        return "unconscious" if hunger.is_unconscious(self.numbers, sheet) else "asleep" * sheet.asleep

    def items(self, sheet: Sheet) -> Mapping[str, bool]:
        return {name: state != "disabled" for name, state in sheet.items.items()}

    def score(self, play: EtherPlay, name: str, stat: str, skill: str | None, against: str) -> Score:
        return checks.scored(play, checks.tally_for(play, name, stat, skill))

    def initiative(self, play: EtherPlay, name: str, **options: Any) -> Asking[int]:
        return throw_initiative(play, name, checks.scored(play, bare(play, name, self.numbers.initiative)))

    def end_scene(self, play: EtherPlay) -> None:
        for name in [name for name, sheet in play.sheets.items() if sheet.surge_turns]:
            play.change(name, surge_turns=0)
        super().end_scene(play)

    def end_turn(self, play: EtherPlay, name: str) -> None:
        play.change(name, surge_turns=max(0, play.sheets[name].surge_turns - 1))
        super().end_turn(play, name)

    def tracks(self, sheet: Sheet) -> Iterator[Track]:
        worn = sheet.endurance * 3 <= sheet.max_endurance
        yield Track(
            "Endurance", sheet.endurance, sheet.max_endurance, "", "warn" if worn else "good", ("endurance",)
        )
        yield Track(
            "Fatigue",
            sheet.fatigue,
            self.numbers.fatigue.highest,
            "",
            "bad" if sheet.fatigue else "neutral",
            ("fatigue",),
        )
        if most := max(sheet.battle_dice, sheet.skills.get("battle_sense", 0)):
            yield Track("Battle", sheet.battle_dice, most, field=("battle_dice",))

    def distress(self, sheet: Sheet) -> tuple[int, ...]:
        return (sheet.fatigue, sheet.collapsed, -sheet.endurance, sheet.days_unfed, sheet.days_dry)

    def badges(self, name: str, sheets: Mapping[str, Sheet]) -> Iterator[Badge]:
        rules, sheet = self.numbers, sheets[name]
        if hunger.is_unconscious(rules, sheet):
            yield Badge("Unconscious", "bad", "whether they live is the GM's call")
        if sheet.asleep:
            yield Badge("Asleep", "warn", "cannot test until woken", "asleep", "falls asleep", "wakes")
        if sheet.surge_turns:
            ignores = f"ignores fatigue for {counted(sheet.surge_turns, 'turn')}"
            yield Badge("Surging", "good", ignores, "surge_turns", ends="the surge ends")
        elif sheet.adrenaline_spent:
            spent = "no more until fatigue is 0"
            yield Badge(
                "Spent", "neutral", spent, "adrenaline_spent", "adrenaline is spent", "adrenaline is back"
            )
        if sheet.collapsed:
            yield Badge("Collapsed", "bad", "immobilized and toppled", "collapsed", "collapses")
        if sheet.fatigue:
            yield self._fatigue_badge(sheet)
        for need, days in zip(hunger.needs(rules, sheet), ("days_unfed", "days_dry"), strict=True):
            if need.stage:
                grave = need.stage >= rules.want.fatigue_from_stage
                yield Badge(need.label, "bad" if grave else "warn", hunger.effect(rules, need.stage), days)

    def _fatigue_badge(self, sheet: Sheet) -> Badge:
        rule = self.numbers.fatigue
        starts, worn_out = rule.disadvantage_from, sheet.fatigue >= rule.highest
        hit = [self.numbers.stats[stat].lower() for stat in starts if sheet.fatigue >= starts[stat]]
        effects = (
            [f"disadvantage on {'all tests' if len(hit) == len(starts) else ', '.join(hit)}"] if hit else []
        )
        effects += [f"{signed(rule.modifier_at_highest)} to totals"] if worn_out else []
        effect = "ignored while surging" if sheet.surge_turns else " and ".join(effects)
        return Badge("Exhausted" if worn_out else "Tired", "bad" if worn_out else "warn", effect, "fatigue")
