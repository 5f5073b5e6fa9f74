"""Ether's actions and their options, in the order of the menu."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rules.common import turns
from rules.common.fields import CHANCE, SIGNED, SKILL, TARGET, flag, numbers, outcome, stat, weapon
from rules.common.menus import HEALTH, MORE, REST, under
from rules.common.standing import must_be_able as awake
from rules.engine.action import Action, action
from rules.games.ether import checks, fatigue, hunger, items
from rules.games.ether.sheet import RULE_TEXT, EtherPlay, Numbers, common_items, damage_field
from rules.schema.kinds import Choice, Flag, Maybe, Person, Whole, Words
from rules.schema.records import Field

WEAPON = weapon(lambda play: play.me.weapons)
_OUTCOME = outcome(("success", "failure"))
_TESTED = (_OUTCOME, *numbers("total", "difficulty"), CHANCE)
_BATTLE_SENSE = Field("battle_sense", Flag(), False, "Spend a battle sense die", spends=True)
_SITUATION = (
    Field("modifier", SIGNED, 0, secret=True),
    Field("advantage", Whole(), 0),
    Field("disadvantage", Whole(), 0),
    _BATTLE_SENSE,
)
_SKILL = replace(SKILL, leads=False)
_AMOUNT = Field("amount", Whole(1))


def _worn(*states: str) -> Callable[[EtherPlay], list[str]]:
    """Those in these states come first."""
    return lambda play: sorted(play.me.items, key=lambda item: play.me.items[item] not in states)


def declare(rules: Numbers) -> Iterator[Action]:
    difficulty = Field("difficulty", Whole(), rules.test.difficulty, leads=True, secret=True)
    yield action(
        checks.test,
        "Test",
        *(stat(rules.stats), SKILL, difficulty, *_SITUATION),
        results=_TESTED,
        who="group",
        needs=awake,
        on_turn=True,
    )
    yield action(
        checks.attack,
        "Attack",
        *(TARGET, WEAPON, Field("stat", Maybe(Choice(rules.stats, "stat")), None, sticky=True), _SKILL),
        Field("difficulty", Maybe(Whole()), None, "Difficulty (none: defense)", secret=True),
        *(*_SITUATION, flag("ranged")),
        results=_TESTED,
        needs=awake,
        on_turn=True,
    )
    yield from under(
        HEALTH,
        action(fatigue.lose_endurance, "Lose endurance", _AMOUNT, who="group"),
        action(fatigue.regain_endurance, "Regain endurance", _AMOUNT, who="group"),
        action(checks.damage, "Deal damage", TARGET, WEAPON, damage_field(rules), results=numbers("damage")),
        action(fatigue.tire, "Gain fatigue", who="group"),
        action(fatigue.adrenaline, "Adrenaline", results=numbers("turns"), needs=fatigue.can_surge),
    )
    night = (
        Field("hours", Whole(0, 24), rules.sleep.night_hours),
        flag("food", "", True),
        flag("water", "", True),
    )
    yield from under(
        REST,
        action(hunger.eat, "Eat"),
        action(hunger.drink, "Drink"),
        action(fatigue.short_rest, "Short rest", story="rest"),
        action(fatigue.long_rest, "Long rest", *night, story="rest"),
        action(fatigue.nap, "Nap", Field("hours", Whole(1, 24), rules.sleep.nap_hours), story="rest"),
        action(fatigue.wake, "Wake"),
        action(fatigue.calm_place, "Calm place"),
        action(turns.end_turn, "Count off a turn", story="turn"),
        who="group",
    )
    yield from under(MORE, *_rarer_tests(rules), *_item_actions())


def _rarer_tests(rules: Numbers) -> Iterator[Action]:
    yield action(
        checks.attack_object,
        "Attack an object",
        *(WEAPON, damage_field(rules), flag("bludgeoning"), flag("ranged")),
        *(stat(rules.stats, rules.objects.ranged_stat), _SKILL, _BATTLE_SENSE),
        results=(_OUTCOME, *numbers("total", "damage")),
        needs=awake,
        on_turn=True,
    )
    yield action(
        checks.tame,
        "Tame an animal",
        *(flag(name, circumstance.label) for name, circumstance in rules.taming.circumstances.items()),
        Field("trained", Choice(tuple(rules.taming.trained), "training"), "none"),
        results=(*_TESTED, Field("can_guide", Flag())),
        needs=awake,
        on_turn=True,
    )


def _item_actions() -> Iterator[Action]:
    def item(suggest: Callable[[EtherPlay], list[str]]) -> Field:
        return Field("item", Words(), suggest=suggest)

    instead_of = Field("instead_of", Maybe(Words()), None, suggest=_worn("enabled"))
    active = item(lambda play: list(play.me.active_items))
    yield action(items.use_item, "Use an item", active, results=(Field("rule", RULE_TEXT),), needs=awake)
    yield action(items.enable_item, "Turn an item on", item(_worn("disabled")), instead_of, needs=awake)
    yield action(items.disable_item, "Turn an item off", item(_worn("enabled")), needs=awake)
    yield action(
        items.force_item, "Force an item on", item(_worn("disabled")), Field("by", Person()), instead_of
    )
    yield action(items.wear_item, "Wear an item", item(common_items))
    yield action(items.remove_item, "Take an item off", item(_worn()))
