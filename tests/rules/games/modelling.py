"""Plays random evenings on a game file and on a plain Python model of its page, which share no code."""

import random
from copy import deepcopy
from fractions import Fraction

from tests.rules.playing import Table


class Refused(Exception):
    pass


def refuse_if(condition):
    if condition:
        raise Refused


class Model:
    """Each action is a method. A subclass also makes up a party and steps, and gives a sheet's `shown`."""

    GAME = ""
    FOR_GROUPS = ()

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.party = self.some_party()
        self.sheets = {name: self.completed(name, deepcopy(sheet)) for name, sheet in self.party.items()}
        self.faces, self.say, self._asked = [], {}, {}

    def maybe(self, share, **options):
        return options if self.rng.random() < share else {}

    def some(self, among, most):
        return self.rng.sample(list(among), self.rng.randint(0, most))

    def one(self, *among):
        return self.rng.choice(among)

    def throw(self, count, faces):
        thrown = [self.rng.choice(faces) for _ in range(count)]
        self.faces += thrown
        return thrown

    def ask(self, question, default, allowed=(True, False)):
        said = self.say.get(question, default)
        if isinstance(said, list):
            said = next(self._asked.setdefault(question, iter(said)), default)
        return said if said in allowed else default

    def play(self, action, who, options, say):
        self.faces, self.say, self._asked = [], say, {}
        if action not in self.FOR_GROUPS:
            return getattr(self, action)(*[self.sheets[who]] if who else [], **options) or {}
        results = []
        for name in who:
            try:
                results.append(getattr(self, action)(self.sheets[name], **options) or {})
            except Refused:
                continue
        refuse_if(not results)
        return results[-1]

    def add_condition(self, sheet, name, **terms):
        sheet["conditions"][name] = terms

    def remove_condition(self, sheet, name):
        del sheet["conditions"][name]

    def rest(self, sheet):
        sheet["conditions"] = {
            name: terms for name, terms in sheet["conditions"].items() if "lasts" not in terms
        }

    def touching(self, sheet, *tests):
        return [terms for terms in sheet["conditions"].values() if {*terms.get("tests", tests)} & {*tests}]

    def modifier(self, sheet, *tests):
        return sum(terms.get("modifier", 0) for terms in self.touching(sheet, *tests))

    def some_condition(self, who, tests):
        """A step that gives or ends one of the table's own."""
        name = self.one("Blessed", "Hexed")
        if name in self.sheets[who]["conditions"]:
            return "remove_condition", [who], {"name": name}
        terms = {"name": name, "modifier": self.one(-2, -1, 1, 2)} | self.maybe(0.5, lasts="rest")
        terms |= self.maybe(0.4, edge=self.one("advantage", "disadvantage"))
        return "add_condition", [who], terms | self.maybe(0.7, tests=self.rng.sample(tests, 2))


def holds_for_an_evening(model, steps):
    """Returns the actions that were not refused."""
    table, played = Table(model.GAME, model.party), set()
    for _ in range(steps):
        (action, who, options), say = model.some_step(), model.some_answers()
        before = deepcopy(model.sheets)
        case = f"{action} by {who} with {options}, saying {say}, on {before}"
        try:
            expected = model.play(action, who, options, say)
        except Refused:
            model.sheets = before
            assert table.refuses(action, who, **options), case
            continue
        result = table.do(action, who, model.faces, say=say, **options)
        played.add(action)
        expected = {key: str(each) if isinstance(each, Fraction) else each for key, each in expected.items()}
        assert {key: result.get(key) for key in expected} == expected, f"{case}, throwing {model.faces}"
        for name, sheet in model.sheets.items():
            shown, actual = model.shown(sheet), table[name]
            assert {key: actual[key] for key in shown} == shown, (
                f"{name} after {case}, throwing {model.faces}"
            )
    return played
