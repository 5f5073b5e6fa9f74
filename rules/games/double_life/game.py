"""How a Double-Life sheet is declared, checked and shown."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules.common.fields import SIGNED, each_of, picked
from rules.common.game import BaseGame
from rules.common.scenes import throw_initiative
from rules.engine.action import Action, Uses
from rules.engine.display import Badge, Tone, Track
from rules.engine.game import Terms
from rules.engine.modifiers import Score
from rules.engine.report import Step
from rules.engine.requests import Asking
from rules.errors import Mistake
from rules.games.double_life import actions, checks, growth, ranks
from rules.games.double_life.ranks import DICE
from rules.games.double_life.sheet import LifePlay, Numbers, Sheet
from rules.schema.bands import check_bands, rung
from rules.schema.kinds import Flag, Kind
from rules.schema.records import Field


class DoubleLife(BaseGame[Sheet, Numbers]):
    id = "double_life"
    sheet_type = Sheet
    numbers_type = Numbers
    rest = Step("sleep")
    fight = "attack"
    test = Uses("test", "stat", "difficulty")
    damage = Uses("hurt", "levels")
    healing = Uses("heal", "levels")
    condition_terms = Terms(unit="", edges=True)
    questions: Mapping[str, Kind] = {"luck": Flag(), "stay_conscious": Flag()}
    contests = True
    other_tests = ("attack", "defense")
    dice = DICE

    def derived_fields(self) -> Iterable[Field]:
        values = Field("values", each_of(self.stats, SIGNED, 0), label="Characteristics")
        return (values, Field("attack", SIGNED), Field("defense", SIGNED))

    def derived(self, sheet: Sheet) -> dict[str, Any]:
        rules = self.numbers
        return {
            "values": {stat: rules.value(sheet, stat) for stat in rules.stats},
            "attack": checks.attack_value(rules, sheet),
            "defense": checks.defense_value(rules, sheet),
        }

    def check_numbers(self) -> None:
        rules = self.numbers
        picked("stat", rules.initiative, self.stats, "initiative")
        check_bands(rules.ranks, "ranks")
        for name, limits, start in (
            ("luck", rules.luck, rules.sheet.luck),
            ("moral", rules.moral, rules.sheet.moral),
        ):
            if not limits.lowest <= start <= limits.highest:
                span = f"{limits.lowest} to {limits.highest}"
                raise Mistake(f"a new sheet's {name} (sheet.{name}: {start}) would be outside {span}", name)
        if "sword" not in rules.weapons:
            raise Mistake(
                "the sword is every new sheet's weapon, so it cannot be removed", "weapons", "sword"
            )
        for name, weapon in rules.weapons.items():
            if not any(weapon.weights().values()):
                raise Mistake(f"the {name} needs at least one stat with a weight above 0", "weapons", name)
        if not any(rules.defense.values()):
            raise Mistake("defense needs at least one stat with a weight above 0", "defense")

    def declare(self) -> Iterable[Action]:
        return actions.declare(self.numbers)

    def unable(self, sheet: Sheet) -> str:
        return "unconscious" if sheet.energy == "unconscious" else ""

    def stat_value(self, play: LifePlay, name: str, stat: str) -> int:
        return self.numbers.value(play.sheets[name], stat)

    def score(self, play: LifePlay, name: str, stat: str, skill: str | None, against: str) -> Score:
        side = ranks.side(play, name, ranks.testing(play, name, stat), "")
        return Score(side.score, side.tally.why(), side.tally.how)

    def initiative(self, play: LifePlay, name: str, **options: Any) -> Asking[int]:
        return throw_initiative(play, name, self.score(play, name, self.numbers.initiative, None, ""))

    def is_dead(self, sheet: Sheet) -> bool:
        return sheet.health == "dead"

    def tracks(self, sheet: Sheet) -> Iterator[Track]:
        rules = self.numbers
        for field, ladder, level in (
            ("health", rules.health, sheet.health),
            ("energy", rules.energy, sheet.energy),
        ):
            left = len(ladder) - 1 - rung(ladder, level)
            tone: Tone = "good" if left > 2 else "warn" if left > 1 else "bad"
            yield Track(field.title(), left, len(ladder) - 1, ladder[level], tone, (field,))
        if not sheet.npc:
            yield Track("Luck", sheet.luck, rules.luck.highest, str(sheet.luck), field=("luck",))
            yield Track("Moral", sheet.moral, rules.moral.highest, str(sheet.moral), field=("moral",))

    def distress(self, sheet: Sheet) -> tuple[int, ...]:
        return (rung(self.numbers.health, sheet.health), rung(self.numbers.energy, sheet.energy))

    def badges(self, name: str, sheets: Mapping[str, Sheet]) -> Iterator[Badge]:
        rules, sheet = self.numbers, sheets[name]
        if sheet.health == "dead":
            yield Badge(rules.health["dead"], "bad", about="health")
        elif sheet.health == "deaths_door":
            yield Badge(rules.health["deaths_door"], "bad", "any loss of Health kills", "health")
        if sheet.energy == "unconscious":
            yield Badge(rules.energy["unconscious"], "bad", "cannot act or defend", "energy")
        elif sheet.energy == "exhausted":
            yield Badge(
                rules.energy["exhausted"], "warn", "the next drain costs Health or consciousness", "energy"
            )
        if sheet.favoured is not None and not self.is_dead(sheet):
            fate = growth.FATES["favoured" if sheet.favoured else "unfavoured"]
            tone: Tone = "good" if sheet.favoured else "neutral"
            yield Badge(fate.label, tone, "", "favoured", "", "", sheet.fate_is_secret)
