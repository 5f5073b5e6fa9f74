"""Double-Life's actions and their options, in the order of the menu."""

from collections.abc import Iterator

from rules.common.conditions import EDGES
from rules.common.fields import CHANCE, SIGNED, TARGET, flag, numbers, outcome, stat
from rules.common.menus import HEALTH, MORE, REST, under
from rules.common.standing import must_be_able as conscious
from rules.common.standing import must_live as alive
from rules.engine.action import Action, action
from rules.games.double_life import checks, growth, health
from rules.games.double_life.sheet import Numbers
from rules.schema.kinds import Choice, Halves, Person, Whole
from rules.schema.records import Field

_EDGE = Field("edge", Choice(tuple(EDGES), "edge"), "none")
_LEVELS = Field("levels", Whole(1), 1)
_POINTS = Field("amount", Whole(), 1)


def declare(rules: Numbers) -> Iterator[Action]:
    ranked = (outcome(rules.ranks), *numbers("score"), CHANCE)

    def difficulty(leads: bool = False) -> Field:
        return Field(
            "difficulty", Choice(tuple(rules.difficulties), "difficulty"), "normal", leads=leads, secret=True
        )

    tested = (stat(rules.stats), difficulty(leads=True), _EDGE)
    yield action(checks.test, "Test", *tested, results=ranked, who="group", needs=conscious, on_turn=True)
    guarding = flag("guarding", "Target is guarding")
    yield action(
        checks.attack, "Attack", TARGET, _EDGE, guarding, results=ranked, needs=conscious, on_turn=True
    )
    yield from under(
        HEALTH,
        action(health.hurt, "Lose Health", _LEVELS, who="group", needs=alive),
        action(health.heal, "Heal", _LEVELS, who="group", needs=alive),
        action(health.drain, "Lose Energy", _LEVELS, who="group", needs=conscious),
        action(checks.exert, "Exert", difficulty(), results=ranked, needs=conscious, on_turn=True),
    )
    night = (Field("hours", Whole(0, 24), rules.sleep.night_hours), flag("meal", "Good meal", True))
    fated = (outcome(("favoured", "unfavoured")), CHANCE)
    yield from under(
        REST,
        action(health.eat, "Eat", Field("meals", Halves(0.5), 1), needs=conscious),
        action(health.sleep, "Sleep", *night, needs=alive, story="rest"),
        action(growth.fate, "Fate", results=fated, needs=growth.fate_is_open),
        who="group",
    )
    deal = (Field("merchant", Person(), sticky=True), Field("price", Whole(), rules.price, leads=True))
    trying, priced = (difficulty(), _EDGE), (*ranked, *numbers("buy", "sell"))
    trained = Field("stat", Choice(rules.stats, "stat"))
    yield from under(
        MORE,
        action(checks.negotiate, "Negotiate", *deal, *trying, results=priced, needs=conscious),
        action(
            checks.second_life,
            "Second-Life",
            *trying,
            results=ranked,
            needs=checks.has_second_life,
            on_turn=True,
        ),
        action(growth.boon, "Boon", _POINTS, needs=alive),
        action(growth.curse, "Curse", _POINTS, needs=alive),
        action(growth.moral, "Moral", Field("change", SIGNED), needs=alive),
        action(growth.gain_xp, "Gain xp", Field("amount", Whole()), who="group", needs=alive),
        action(growth.train, "Spend xp", trained, results=numbers("cost"), needs=alive),
    )
