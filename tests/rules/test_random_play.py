"""Whatever a table does, in whatever order, some things always hold."""

import random
from copy import deepcopy
from functools import cache

import pytest
from msgspec import json

from device.games import game_files
from rules.engine.attempt import Attempt
from rules.engine.last_choices import recalled
from rules.engine.play import Play
from rules.engine.report import Report
from rules.errors import Refusal
from rules.schema.records import Keyed
from tests.rules.playing import Table, check_table
from tests.rules.random_steps import as_step, random_step


def take_step(table, raw, rng):
    """False if it is refused. A refusal after a die has been asked for escapes, and fails the test."""
    game, before = table.game, table.state
    untouched = deepcopy(before)
    try:
        attempt = Attempt(game, before, as_step(game, before, raw), standing=raw.get("say"))
    except Refusal as refusal:
        assert str(refusal)
        assert before == untouched
        return False
    if attempt.open_throw and attempt.open_throw.odds:
        assert sum(share for _, share in attempt.open_throw.odds) == 1
    table.finish(attempt, lambda handful: rng.choice(handful.span()))
    assert before == untouched
    return True


@cache
def played(name):
    """Each action that went ahead, with its game and the states on either side of it."""
    rng, found = random.Random(name), []
    for _ in range(20):
        table = Table.seeded(name)
        for _ in range(60):
            game, before = table.game, table.state
            if take_step(table, random_step(game, before, rng), rng):
                found.append((game, before, table.report, table.state))
    return found


pytestmark = pytest.mark.parametrize("name", game_files())


def test_sheets_stay_valid(name):
    for game, _, _, after in played(name):
        check_table(game.for_state(after), after)


def test_results_are_as_declared(name):
    for game, _, report, _ in played(name):
        declared = game.actions[report.step.action].results.fields
        assert report.headline and report.title
        for key, value in report.result.items():
            assert value is None or declared[key].kind.read(value) == value


def test_a_stored_deed_plays_again_to_the_same_end(name):
    for game, before, report, after in played(name):
        stored = json.decode(json.encode(report), type=Report)
        again = Attempt(game, before, stored.step, stored.faces, stored.answers)
        assert (again.report, again.after) == (report, after)


def test_what_is_remembered_and_suggested_can_be_chosen(name):
    for game, before, report, _ in played(name):
        action = game.actions[report.step.action]
        play = Play(game, before, report.step.who[0] if len(report.step.who) == 1 else "")
        assert all(action.options.fields[key].sticky for key in recalled(play, action, report.step.who))
        for field in action.options.fields.values():
            kind = field.kind.keys if isinstance(field.kind, Keyed) else field.kind
            assert all(kind.read(each) for each in (field.suggest(play) if field.suggest else ()))


def test_the_generator_reaches_every_action_and_option(name):
    rng, table = random.Random(0), Table.seeded(name)
    actions = [each for each in table.game.actions.values() if each.name != "update_game"]  # needs a file
    unseen = {(action.name, key) for action in actions for key in (None, *action.options.fields)}
    for _ in range(20_000):
        raw = random_step(table.game, table.state, rng)
        unseen -= {(raw["do"], key) for key in (None, *raw.get("with", ()))}
        if not unseen:
            break
    assert not unseen
