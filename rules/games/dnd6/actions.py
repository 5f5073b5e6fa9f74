"""D&D6's actions and their options, in the order of the menu."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.common import turns
from rules.common.contests import CONTESTED
from rules.common.fields import CHANCE, SKILL, TARGET, flag, numbers, outcome, stat, weapon
from rules.common.menus import HEALTH, MORE, under
from rules.common.standing import must_live as alive
from rules.dice.expressions import MOST_DICE
from rules.engine.action import Action, action
from rules.games.dnd6 import checks, combat, fear, moves
from rules.games.dnd6.sheet import WEAPON_OPTIONS, Numbers, likely_sources
from rules.games.dnd6.standing import must_be_mounted as mounted
from rules.games.dnd6.standing import must_have_a_turn as able
from rules.schema.kinds import Choice, Flag, Maybe, Whole, Words
from rules.schema.mentions import Mention
from rules.schema.records import Field
from rules.words import spoken

_ACTIONS = Field("actions", Whole(1), 1, "Actions this turn")
_BLOCK = Field("block", Whole(), 0, "Blocked by a spell")
_SKILL = replace(SKILL, leads=False)
_FRIGHT = (*numbers("fear", "net"), Field("drops_item", Flag()))


def declare(rules: Numbers) -> Iterator[Action]:
    checked = (outcome(rules.check.outcomes), *numbers("total", "pool"), CHANCE)
    struck = (*checked, *numbers("tn", "damage", "net"))

    def tn(default: int, leads: bool = False) -> Field:
        return Field("tn", Whole(), default, "Target number", leads=leads, secret=True)

    yield action(
        checks.test,
        "Test",
        *(stat(rules.stats), SKILL, tn(rules.check.tn, leads=True)),
        Field("extra_dice", Whole(-MOST_DICE, MOST_DICE), 0),
        *(_ACTIONS, Field("against", Maybe(Mention()), None, "Regarding", suggest=likely_sources)),
        results=checked,
        who="group",
        needs=able,
        on_turn=True,
    )
    yield action(
        combat.attack,
        "Attack",
        *(TARGET, weapon(combat.weapons_at_hand), stat(rules.stats, "finesse"), _SKILL),
        Field("range", Choice(tuple(rules.ranges), "range"), "melee"),
        *(
            Field("cover", Whole(), 0, secret=True),
            flag("moved", "Rode in from close"),
            flag("fire"),
            _ACTIONS,
        ),
        *WEAPON_OPTIONS,
        results=struck,
        needs=able,
        on_turn=True,
    )
    yield from under(
        HEALTH,
        action(
            combat.hurt,
            "Take damage",
            Field("damage", Whole()),
            flag("fire"),
            results=numbers("net"),
            who="group",
            needs=alive,
        ),
        action(combat.heal, "Heal", Field("levels", Whole(1), 1), who="group", needs=alive),
        action(fear.knock_out, "Knock out", needs=fear.not_a_sentinel),
        action(fear.wake, "Wake", needs=fear.not_a_sentinel),
        action(moves.stand, "Stand up", needs=able),
        action(turns.start_turn, "Count a turn's start", who="group", needs=alive, story="turn"),
        action(turns.end_turn, "Count a turn's end", who="group", needs=alive, story="turn"),
    )
    intensities = {name: f"{spoken(name)} ({amount})" for name, amount in rules.fear.intensities.items()}
    fright = (
        Field("source", Mention(), suggest=likely_sources),
        Field("intensity", Choice(intensities, "intensity"), "moderate", leads=True, secret=True),
        Field("amount", Maybe(Whole()), None, "Or exactly", secret=True),
    )
    calming = (
        *(Field("how", Choice(fear.WAYS, "way"), "rest"), _SKILL, tn(rules.fear.steady_tn)),
        Field("source", Maybe(Mention()), None, "Source that is gone", suggest=likely_sources),
    )
    threat = (TARGET, _SKILL, _BLOCK, _ACTIONS)
    yield from under(
        "Fear",
        action(fear.fear, "Fear", *fright, _BLOCK, results=_FRIGHT, who="group", needs=fear.can_feel_fear),
        action(fear.calm, "Calm down", *calming, results=checked, who="group", needs=alive, story="rest"),
        action(fear.intimidate, "Intimidate", *threat, results=_FRIGHT, needs=able, on_turn=True),
    )
    grip = (TARGET, stat(rules.stats, "brawn"), _SKILL, _ACTIONS)
    seat = tn(rules.riding.keep_seat_tn)
    school = Field("school", Words(), suggest=lambda _: ("life", "order", "chaos"))
    yield from under(
        MORE,
        action(combat.shove, "Shove or grapple", *grip, results=CONTESTED, needs=able, on_turn=True),
        action(combat.charge, "Charge", TARGET, _ACTIONS, results=struck, needs=mounted, on_turn=True),
        action(moves.mount, "Mount", replace(TARGET, sticky=False), needs=moves.can_mount),
        action(moves.dismount, "Dismount", needs=mounted),
        action(moves.dash, "Dash", needs=moves.can_dash),
        action(combat.keep_seat, "Keep one's seat", seat, results=checked, needs=combat.must_be_a_rider),
        action(
            combat.rip_out, "Rip a pilot out", *grip, results=CONTESTED, needs=combat.can_rip, on_turn=True
        ),
        action(moves.cast, "Cast a spell", school, needs=able, on_turn=True),
    )
