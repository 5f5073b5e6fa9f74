"""Random play at a real table: whatever is undone, cancelled, amended or reloaded comes out exact."""

from contextlib import closing, suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.games import game_files
from device.scenarios import direct
from device.scenarios.moves import Move
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.engine import amend
from rules.engine.report import Step
from rules.errors import Refusal
from tests.rules import playing
from tests.rules.random_steps import as_step, random_step

pytestmark = pytest.mark.parametrize("name", game_files())
campaigns = given(rng=st.randoms(use_true_random=True))


def seated(name, save):
    start = playing.Table.seeded(name)
    return Table.start(save, start.game, start.state, "Random")


def exactly(state):
    """Equal mappings can still differ in their order, which players see."""
    return repr(state.sheets), state


def take_step(table, rng):
    raw, before = random_step(table.game, table.state, rng), (table.state, table.revision)
    move = Move(as_step(table.game, table.state, raw), raw.get("say", {}))
    try:
        direct.play(table, move, lambda handful: rng.choice(handful.span()))
    except Refusal:
        assert (table.state, table.revision) == before
        return False
    return True


@settings(max_examples=8)
@campaigns
def test_undo_and_redo_restore_exactly_and_a_saved_campaign_reloads_equal(name, tmp_path_factory, rng):
    path = tmp_path_factory.mktemp("campaign") / "random.db"
    with closing(SaveFile.for_writing(path)) as save:
        save.db.execute("PRAGMA synchronous = OFF")
        table = seated(name, save)
        states = [table.state, *(table.state for _ in range(50) if take_step(table, rng))]
        for state in reversed(states[:-1]):
            table.undo()
            assert exactly(table.state) == exactly(state)
    with closing(SaveFile.for_writing(path)) as save:
        save.db.execute("PRAGMA synchronous = OFF")
        table = Table(save)
        for state in states[1:]:
            table.redo()
            assert exactly(table.state) == exactly(Table(save).state) == exactly(state)
        assert Table(save).game.numbers == table.game.numbers


@settings(max_examples=8)
@campaigns
def test_backing_out_of_a_throw_changes_nothing(name, rng):
    with closing(SaveFile.in_memory()) as save:
        table, cancelled = seated(name, save), 0
        while cancelled < 5:
            before = table.state
            with suppress(Refusal):
                table.begin(as_step(table.game, before, random_step(table.game, before, rng)))
            while table.attempt and table.attempt.open_throw and rng.random() < 0.6:
                due = table.attempt.open_throw.next
                table.give(due.sides, rng.choice(due.span()), "script")
            if table.attempt:
                table.cancel()
                cancelled += 1
                assert table.state == Table(save).state == before


@settings(max_examples=8)
@campaigns
def test_any_amendment_leaves_a_valid_table_and_can_be_undone(name, rng):
    with closing(SaveFile.in_memory()) as save:
        table = seated(name, save)
        for _ in range(5):
            while sum(take_step(table, rng) for _ in range(8)) < 2:
                continue
            before, entry = table.state, rng.choice(list(islice(save.story(), 8)))
            table.amend(entry, amend.with_step(entry.report, entry.report.step))
            assert (table.attempt, table.proposal.changes) == (None, ())
            table.amend(
                entry,
                amend.with_faces(entry.report, {0: 1}, "script") if entry.report.faces else amend.STRIKE,
            )
            while attempt := table.attempt:
                table.answer(False) if attempt.question else table.give(
                    attempt.open_throw.next.sides, 3, "script"
                )
            table.confirm()
            playing.check_table(table.game, table.state)
            amended = table.state
            for verb, state in (("undo", before), ("redo", amended)):
                direct.play(table, Move(Step(verb)), None)
                assert table.state == Table(save).state == state
