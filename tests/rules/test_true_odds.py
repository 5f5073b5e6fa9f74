"""In every game, the odds on show equal brute force over the dice still to come."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

import pytest
from msgspec.structs import replace

from device.games import game_files
from rules.engine.attempt import Attempt
from rules.engine.odds import by_label
from rules.engine.open_throw import OpenThrow
from rules.engine.preview import preview
from rules.errors import Refusal
from tests.rules.playing import Table
from tests.rules.random_steps import as_step, random_step

MOST_FALLS = 250


def falls(handful):
    """Each set of faces, with its chance."""
    faces = handful.span()
    for fall in combinations_with_replacement(faces, handful.count):
        orders = factorial(handful.count) // prod(map(factorial, Counter(fall).values()))
        yield fall, Fraction(orders, len(faces) ** handful.count)


def brute_force(throw, entered=()):
    """The chance of each outcome's label, through the throws that follow."""
    open_throw, found = OpenThrow(throw, "", ""), Counter()
    for sides, face in entered:
        open_throw.add(sides, face, "script")
    open_throw.shares = {}  # only the outcome is wanted of it
    if open_throw.complete:
        key = open_throw.landed().outcome
        return brute_force(throw.then[key]) if key in throw.then else {throw.outcomes[key].label: 1}
    due = open_throw.next
    for fall, chance in falls(due):
        for label, share in brute_force(throw, (*entered, *((due.sides, face) for face in fall))).items():
            found[label] += chance * share
    return dict(found)


def falls_left(open_throw):
    """Exploding dice have no end of them; tests/rules/dice checks those."""
    wanted = [(len(pool.wanted), pool.dice) for pool in open_throw.pools if pool.wanted]
    if any(dice.modifiers.explode or dice.modifiers.reroll for _, dice in wanted):
        return MOST_FALLS + 1
    further = [falls_left(OpenThrow(each, "", "")) for each in open_throw.throw.then.values()]
    return prod(comb(count + max(3, dice.sides) - 1, count) for count, dice in wanted) * max(
        further, default=1
    )


def on_show(odds):
    return {outcome.label: share for outcome, share in by_label(odds)}


def attempts(name, rng):
    """Of random steps that throw dice, in an evening that goes on."""
    table = Table.seeded(name)
    for number in range(1000):
        table = table if number % 40 else Table.seeded(name)
        try:
            attempt = Attempt(
                table.game,
                table.state,
                as_step(table.game, table.state, random_step(table.game, table.state, rng)),
            )
        except Refusal:
            continue
        if attempt.open_throw:
            yield attempt
        table.finish(attempt, lambda handful: rng.choice(handful.span()))


@pytest.mark.parametrize("name", game_files())
def test_at_any_point_in_a_throw(name):
    rng, checked = random.Random(name), Counter()
    for attempt in attempts(name, rng):
        while open_throw := attempt.open_throw:
            entered = [(face.sides, face.value) for face in open_throw.entered]
            if open_throw.throw.judged and falls_left(open_throw) <= MOST_FALLS:
                assert on_show(open_throw.odds) == brute_force(open_throw.throw, entered), attempt.step
                checked["begun" if entered else "fresh"] += 1
            attempt.give(open_throw.next.sides, rng.choice(open_throw.next.span()), "script")
        if min(checked["begun"], checked["fresh"]) >= 15:
            break
    assert checked["begun"] and checked["fresh"]


@pytest.mark.parametrize("name", game_files())
def test_for_each_member_of_a_group(name):
    """The form's odds for a member are those of the throw that the member is then asked for."""
    rng, checked = random.Random(name), 0
    for begun in attempts(name, rng):
        game, state = begun.game, begun.before
        if game.actions[begun.step.action].who != "group":
            continue
        step = replace(begun.step, who=tuple(state.sheets), group="")
        if not (promised := {member.who: member.odds for member in preview(game, state, step).members}):
            continue
        attempt = Attempt(game, state, step)
        while not attempt.report:
            if attempt.question:
                attempt.answer(attempt.question.default)
                continue
            open_throw = attempt.open_throw
            if open_throw.throw.judged and (odds := promised.pop(attempt.play.who, None)):
                assert odds == open_throw.odds, step
                if falls_left(open_throw) <= MOST_FALLS:
                    assert on_show(odds) == brute_force(open_throw.throw), step
                checked += 1
            attempt.give(open_throw.next.sides, rng.choice(open_throw.next.span()), "script")
        if checked >= 30:
            break
    assert checked or name == "fate"  # none of its group actions throws dice


def test_a_group_is_warned_of_each_death_and_shown_nobodys_odds_as_everyones():
    party = {"Oda": {"stats": {"brawn": 9}}, "Bo": {"stats": {"brawn": 1}}, "Cy": {"away": True}}
    table = Table("dnd6", party)
    seen = preview(table.game, table.state, table.step("hurt", ["Oda", "Bo", "Cy"], damage=20))
    assert (seen.odds, seen.warning) == ([], "This could kill Bo")
    assert [(each.who, on_show(each.odds).get("Dead")) for each in seen.members] == [
        ("Oda", None),
        ("Bo", Fraction(2, 3)),
    ]
