"""A table with no save file, at which a test reads like play."""

from pkgutil import iter_modules
from textwrap import dedent

import pytest

import rules.games
from device import yamlfile
from device.games import load_game, seed
from device.scenario_file import load_scenario, read_scenario
from device.scenarios.runner import run
from rules.engine.attempt import Attempt
from rules.engine.changes import badges
from rules.engine.party import read_party
from rules.engine.preview import preview
from rules.engine.steps import read_step
from rules.errors import Refusal

GAMES = tuple(module.name for module in iter_modules(rules.games.__path__))  # those written in Python


class Table:
    """`table.do("test", "Mara", [14], stat="strength")` gives the result; `table["Mara"]`, the sheet."""

    def __init__(self, game, party, house_rules=None):
        self.game = load_game(game).amended(house_rules)
        self.state = read_party(self.game, party)
        self.history = []  # the state before each report, and the report
        self.asked = []  # the last action's questions

    @classmethod
    def seeded(cls, game):
        return cls(game, load_scenario(seed(game, "party.yaml")).party)

    def __getitem__(self, name):
        return Fields(self.game.whole(self.state.sheets[name]))

    @property
    def report(self):
        return self.history[-1][1]

    def step(self, action, who=None, /, *, each=None, **options):
        return read_step(self.game, self.state, action, who, options, each)

    def begin(self, action, who=None, /, *, say=None, **options):
        return Attempt(self.game, self.state, self.step(action, who, **options), standing=say)

    def do(self, action, who=None, faces=(), /, **options):
        """The faces must be used up exactly."""
        left = list(faces)

        def next_face(handful):
            assert left, f"too few dice: {handful} is still wanted"
            return left.pop(0)

        result = self.finish(self.begin(action, who, **options), next_face)
        assert not left, f"too many dice: {left} were not asked for"
        return result

    def finish(self, attempt, next_face):
        self.asked = []
        while not attempt.report:
            if attempt.question:
                self.asked.append(attempt.question)
                attempt.answer(attempt.question.default)
            else:
                handful = attempt.open_throw.next
                attempt.give(handful.sides, next_face(handful), "script")
        self.history.append((self.state, attempt.report))
        self.state = attempt.after
        self.game = self.game.for_state(self.state)
        return Fields(attempt.report.result)

    def refuses(self, action, who=None, /, **options):
        """The reason. A refusal comes before any die is asked for."""
        with pytest.raises(Refusal) as refusal:
            self.begin(action, who, **options)
        return str(refusal.value)

    def wants(self, action, who=None, /, **options):
        """The first throw's dice, as in '2d20 1d6'."""
        open_throw = self.begin(action, who, **options).open_throw
        return " ".join(f"{each.count}d{each.sides}" for each in open_throw.handfuls) if open_throw else ""

    def odds(self, action, who=None, /, **options):
        return {outcome.label: share for outcome, share in self.begin(action, who, **options).open_throw.odds}

    def badges(self, name):
        return {badge.text: badge.effect for badge in badges(self.game, self.state, name)}

    def warning(self, action, who=None, /, **options):
        return preview(self.game, self.state, self.step(action, who, **options)).warning

    def told(self):
        lines = (*self.report.reasons, *self.report.changes)
        return [f"{line.lead}: {line.text}" if line.lead else line.text for line in lines]


def played(text, path=None):
    """A scenario's steps, played at a real table."""
    return [step for _, step in run([read_scenario(yamlfile.parse(dedent(text), "evening.yaml"))], path=path)]


def holds(text, path=None):
    """Plays a scenario in which every `expect` must hold."""
    steps = played(text, path)
    assert [failure for step in steps for failure in step.failures] == []
    assert [step.refusal for step in steps if step.refusal and not step.keys["expect"]] == []
    return steps


def check_table(game, state):
    """The sheets read back as they are, nothing names one who has gone, and everything can be shown."""
    assert (
        read_party(game, {name: game.values(sheet) for name, sheet in state.sheets.items()}).sheets
        == state.sheets
    )
    assert {*state.rested, *state.last_choices, *(state.scene.order if state.scene else ())} <= {
        *state.sheets,
        "",
    }
    for name, sheet in state.sheets.items():
        assert all(0 <= track.value <= track.maximum and track.maximum for track in game.tracks(sheet))
        assert all(badge.text for badge in badges(game, state, name))
        assert game.whole(sheet).keys() == {
            *game.sheet.fields,
            *(each.name for each in game.derived_fields()),
        }


class Fields(dict):
    """A field that does not apply is null or absent."""

    def __getattr__(self, name):
        return self.get(name)

    def pick(self, *names):
        return tuple(self.get(name) for name in names)
