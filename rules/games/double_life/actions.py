"""Double-Life's actions and their options, in the order of the menu."""

from collections.abc import Iterator

from rules.common.conditions import EDGES
from rules.common.fields import CHANCE, SIGNED, TARGET, flag, numbers, outcome, stat
from rules.common.standing import must_be_able as conscious
from rules.common.standing import must_live as alive
from rules.engine.action import Action, action
from rules.games.double_life import checks, growth, health
from rules.games.double_life.sheet import Numbers
from rules.schema.kinds import Choice, Field, Halves, Person, Whole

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
    yield action(
        checks.negotiate,
        "Negotiate",
        Field("merchant", Person(), sticky=True),
        *(Field("price", Whole(), rules.price, leads=True), difficulty(), _EDGE),
        results=(*ranked, *numbers("buy", "sell")),
        needs=conscious,
    )
    yield action(
        checks.second_life,
        "Second-Life",
        difficulty(),
        _EDGE,
        results=ranked,
        needs=checks.has_second_life,
        on_turn=True,
    )
    yield action(checks.exert, "Exert", difficulty(), results=ranked, needs=conscious, on_turn=True)
    yield action(health.hurt, "Lose Health", _LEVELS, who="group", needs=alive)
    yield action(health.heal, "Heal", _LEVELS, who="group", needs=alive)
    yield action(health.drain, "Lose Energy", _LEVELS, who="group", needs=conscious)
    yield action(health.eat, "Eat", Field("meals", Halves(0.5), 1), who="group", needs=conscious)
    hours = Field("hours", Whole(0, 24), rules.sleep.night_hours)
    yield action(health.sleep, "Sleep", hours, flag("meal", "Good meal", True), who="group", needs=alive)
    fated = (outcome(("favoured", "unfavoured")), CHANCE)
    yield action(growth.fate, "Fate", results=fated, who="group", needs=growth.fate_is_open)
    yield action(growth.boon, "Boon", _POINTS, needs=alive)
    yield action(growth.curse, "Curse", _POINTS, needs=alive)
    yield action(growth.moral, "Moral", Field("change", SIGNED), needs=alive)
    yield action(growth.gain_xp, "Gain xp", Field("amount", Whole()), who="group", needs=alive)
    yield action(
        growth.train,
        "Spend xp",
        Field("stat", Choice(rules.stats, "stat")),
        results=numbers("cost"),
        needs=alive,
    )
