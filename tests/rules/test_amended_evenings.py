"""An amended evening equals the same evening played rightly from the start.

The right evening is played from what was meant: people are tokens, a group is its word, a follow-up is
"whatever that action offers", and each die is fixed by its action, thrower and purpose. So is each answer.
"""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from device.games import game_files
from rules.dice.faces import faces_of
from rules.engine import amend
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.replay import Replay
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Person
from rules.schema.mentions import renamed
from rules.words import same_as
from tests.rules.playing import Table
from tests.rules.random_steps import as_step, random_step


class Evening:
    def __init__(self, game, seed, fixed=None, answers=()):
        table = Table.seeded(game)
        self.game, self.state, self.seed, self.fixed = table.game, table.state, seed, fixed or {}
        self.tokens = {name: name for name in self.state.sheets}
        self.dice, self.answers, self.earlier_answers = {}, [], list(answers)
        self.history = {}  # by the action's number: the state before it, its report, and who was who

    def finish(self, attempt, number, tokens, seen=()):
        """Returns what each die that it threw was for."""
        seen, thrown = Counter(seen), []
        while not attempt.report:
            if attempt.question:
                attempt.answer(self.answer_to(attempt, number, tokens))
                continue
            due = attempt.open_throw.next
            die = (number, tokens.get(attempt.play.who or due.owner), due.purpose, due.sides)
            drawn = random.Random(repr((self.seed, die, seen[die]))).choice(due.span())
            attempt.give(due.sides, self.fixed.get((die, seen[die]), drawn), "script")
            seen[die] += 1
            thrown.append(die)
        return thrown

    def answer_to(self, attempt, number, tokens):
        """What the player said the first time, if that can still be said and was not forced on them."""
        question = attempt.question
        asked = (number, tokens.get(attempt.play.who), question.key)
        value = question.default
        if earlier := next((each for each in self.earlier_answers if each[0] == asked), None):
            self.earlier_answers.remove(earlier)
            with suppress(Mistake):
                value = value if earlier[2] and not question.needed else question.kind.read(earlier[1])
        self.answers.append((asked, value, question.needed))
        return value

    def play(self, number, step):
        attempt = Attempt(self.game, self.state, reread(self.game, self.state, step))
        self.dice[number] = self.finish(attempt, number, self.tokens)
        self.history[number] = (self.state, attempt.report, self.tokens)
        self.tokens = tokens_after(self.tokens, number, attempt)
        self.state, self.game = attempt.after, self.game.for_state(attempt.after)

    def as_meant(self, step, then):
        """A step from a table where `then` said who was who, in this table's names."""
        names = {token: name for name, token in self.tokens.items()}

        def now(text, kind, listed):
            name = names.get(then.get(same_as(text, then)))
            if not isinstance(kind, Person):
                return name if name and name.lower() != text.lower() else text
            if not (name or listed):
                raise Refusal("gone")
            return name

        who = tuple(filter(None, (now(name, Person(), True) for name in step.who)))
        who = self.state.party() if step.group == "party" else self.state.foes() if step.group else who
        if step.who and not who:
            raise Refusal("gone")
        action = self.game.actions[step.action]
        kind = action.edits(Play(self.game, self.state, *who[:1]))[0] if action.edits else action.options
        each = {now(name, Person(), True): renamed(kind, own, now) for name, own in step.each.items()}
        each.pop(None, None)
        return replace(step, who=who, options=renamed(kind, step.options, now), each=each)


def tokens_after(tokens, number, attempt):
    new = [name for name in attempt.after.sheets if name not in tokens]
    kept = {name: token for name, token in tokens.items() if name in attempt.after.sheets}
    if attempt.step.action == "rename":
        return kept | dict.fromkeys(new, tokens[attempt.step.who[0]])
    return kept | {name: (number, place) for place, name in enumerate(new)}


def entangled_step(game, state, rng):
    """Favours the steps that others hang on: attacks, groups, and comings and goings."""
    wanted = rng.choice((game.fight, "party", rng.choice(("add", "away", "rename", "remove")), ""))
    for _ in range(40):
        step = as_step(game, state, random_step(game, state, rng))
        if wanted in (step.action, step.group):
            break
    return step


def played_at_random(game, seed, length):
    """The evening, and the numbers of the actions that took the offer of the one before."""
    evening, rng, followers, offered = Evening(game, seed), random.Random(seed), set(), {"bring_back"}
    offers = ()
    while (number := len(evening.history)) < length:
        following = bool(offers) and rng.random() < 0.8
        step = offers[0].step if following else entangled_step(evening.game, evening.state, rng)
        offers = ()
        if not following and step.action in offered:  # it might take an offer by chance
            continue
        try:
            evening.play(number, step)
        except (Refusal, Mistake):
            continue
        followers |= {number} if following else set()
        report = evening.history[number][1]
        offers = report.offers if len(step.who) == 1 else ()
        offered |= {offer.step.action for offer in report.offers}
    return evening, followers


def correction_of(evening, number, rng):
    """The correction, the step that was meant (None for none), and the die that fell otherwise."""
    report, dice = evening.history[number][1], evening.dice[number]
    if dice and rng.random() < 0.7:
        place = rng.randrange(len(dice))
        value = rng.choice(faces_of(report.faces[place].sides))
        fixed = {(dice[place], dice[:place].count(dice[place])): value}
        return amend.with_faces(report, {place: value}, "script"), report.step, fixed
    if report.step.action in ("add", "rename") and rng.random() < 0.7:
        step = replace(report.step, options=report.step.options | {"name": "Quite Another"})
        return amend.with_step(report, step), step, {}
    return amend.STRIKE, None, {}


def played_rightly(game, first, followers, wrong, meant, fixed):
    right = Evening(game, first.seed, fixed, first.answers)
    for number, (_, report, then) in first.history.items():
        try:
            if number == wrong:
                step = meant
            elif number in followers:
                offers = right.history[number - 1][1].offers if number - 1 in right.history else ()
                step = next((each.step for each in offers if each.step.action == report.step.action), None)
            else:
                step = right.as_meant(report.step, then)
            if step:
                right.play(number, step)
        except (Refusal, Mistake):
            continue
    return right


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", game_files())
def test_an_amended_evening_is_the_right_evening(game, seed):
    first, followers = played_at_random(game, seed, 30)
    rng, reports = random.Random(seed), [report for _, report, _ in first.history.values()]
    hung_on = {number - 1 for number in followers} | {
        number for number, report in enumerate(reports) if report.joined or report.step.action == "away"
    }
    for wrong in sorted(hung_on | set(rng.sample(range(len(reports)), 6))):
        correction, meant, fixed = correction_of(first, wrong, rng)
        right = played_rightly(game, first, followers, wrong, meant, fixed)
        at = []

        def progress(done, _total, at=at, wrong=wrong):
            at.append(wrong + done)

        right.earlier_answers = []  # whatever the replay asks is new
        replay = Replay(first.game, first.history[wrong][0], reports[wrong:], correction, progress=progress)
        while replay.attempt:
            right.finish(replay.attempt, at[-1], right.history[at[-1]][2], first.dice[at[-1]])
            replay.resume()
        assert replay.state == right.state, f"action {wrong}: {correction.told}"
        assert len(replay.redone) == len(right.history) - wrong
