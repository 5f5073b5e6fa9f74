"""Random scenario steps, drawn from the actions' declarations, so that a new option is covered unasked."""

from rules.common.fields import Ratio
from rules.common.spreadsheets import Pasted
from rules.dice.expressions import SIDES
from rules.dice.notation import Notation, Sides
from rules.engine.answers import SomeFaces
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.steps import read_step
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Among, Choice, Flag, Halves, Maybe, Person, Several, Whole, Words
from rules.schema.records import REQUIRED, Keyed, Record

WORDS = ("Ash", "old rope", "Zoë", "the 2nd gate")
PASTED = ("d6,Sky\n1-4,Rain\n5-6,1d4 crows", "Name;Count\nRat;2\nOld Crow;1")
RATIOS = ("0", "1/3", "1/2", "1", "3/2")


def random_step(game, state, rng):
    """A step with no dice and no mistake in it. About one in six is refused."""
    refusal_welcome = rng.random() < 0.25
    while True:
        action = _any_action(game, state, rng)
        for _ in range(6):
            raw = drawn_step(game, state, action, rng)
            try:
                Attempt(game, state, as_step(game, state, raw))
            except Mistake:
                continue
            except Refusal:
                if not refusal_welcome:
                    continue
            return raw


def as_step(game, state, raw):
    return read_step(game, state, raw["do"], raw.get("who"), raw.get("with"), raw.get("each"))


def _any_action(game, state, rng):
    actions = [action for action in game.actions.values() if state.sheets or action.who == "nobody"]
    rare = {"update_game": 0, "remove": 0.5, "add": 0.5 if len(state.sheets) > 8 else 2}
    weights = [rare.get(each.name, 3 if each.name in game.own_actions else 2) for each in actions]
    return rng.choices(actions, weights)[0]


def drawn_step(game, state, action, rng):
    raw, names = {"do": action.name}, []
    if action.who == "group" and action.name != "remove" and rng.random() < 0.4:
        names = rng.sample(list(state.sheets), rng.randint(1, min(3, len(state.sheets))))
        raw["who"], names = ("party", list(state.party())) if rng.random() < 0.5 else (names, names)
    elif action.who != "nobody":
        raw["who"] = rng.choice(list(state.sheets))
        names = [raw["who"]]
    values = Values(Play(game, state, names[0] if names else ""), rng)
    options = values.patch(*action.edits(values.play)) if action.edits else values.of(action.options)
    if options:
        raw["with"] = options
    if len(names) > 1 and rng.random() < 0.5 and (own := values.of(action.options)):
        raw["each"] = {rng.choice(names): own}
    if say := {key: values.of(kind) for key, kind in game.questions.items() if rng.random() < 0.4}:
        raw["say"] = say
    return raw


class Values:
    """Values of the size that tables use."""

    def __init__(self, play, rng):
        self.play, self.rng = play, rng

    def of(self, kind, field=None, near=None):
        rng = self.rng
        match kind:
            case Record():
                share = rng.choice((0.15, 0.5))
                wanted = [
                    each for each in kind.fields.values() if each.default is REQUIRED or rng.random() < share
                ]
                return {each.name: self.of(each.kind, each, each.default) for each in wanted}
            case Keyed():
                return {self.of(kind.keys, field): self.of(kind.values) for _ in range(rng.randint(0, 2))}
            case Several():
                return list(dict.fromkeys(self.of(kind.kind, field) for _ in range(rng.randint(0, 4))))
            case Maybe():
                return None if rng.random() < 0.2 else self.of(kind.kind, field, near)
            case Sides():
                return rng.choice(SIDES)
            case Among():
                return rng.choice(kind.values)
            case Whole():
                return self.whole(kind, near if type(near) is int else 0)
            case Halves():
                return max(kind.low, rng.choice((0, 0.5, 1, 1.5, 2)))
            case SomeFaces():
                return []
            case Flag():
                return rng.random() < 0.5
            case Choice():
                return rng.choice(list(kind.names))
            case Person():
                return rng.choice(list(self.play.sheets) or WORDS)
            case Pasted():
                return rng.choice(PASTED)
            case Notation():
                return self._notation(kind)
            case Ratio():
                return rng.choice(RATIOS)
            case Words():
                offered = list(field.suggest(self.play)) if field and field.suggest else []
                return rng.choice(offered[:6] if offered and rng.random() < 0.85 else WORDS)
        raise AssertionError(f"no values are drawn for {kind}")

    def whole(self, kind, near):
        reach = self.rng.choice((2, 2, 4, 12))
        middle = max(kind.low, min(kind.high, near))
        return self.rng.randint(max(kind.low, middle - reach), min(kind.high, middle + reach))

    def _notation(self, kind):
        count = self.rng.randint(1, 3)
        modifier = self.rng.choice(("", "", "", "kh1", f"kl{count}", "!", "!!kh1", "ro1", "min2", ">=4"))
        more = self.rng.choice(("", "", "+2", "-3", "+1d4[fire]", "+2dF"))
        return f"{count}d{self.rng.choice(SIDES)}{modifier}{more}"

    def patch(self, kind, current, field=None):
        """One or two changes, anywhere in a sheet or in the rules."""
        rng = self.rng
        if isinstance(kind, Record):
            fields = rng.sample(list(kind.fields.values()), min(len(kind.fields), rng.choice((1, 1, 2))))
            return {each.name: self.patch(each.kind, current[each.name], each) for each in fields}
        if isinstance(kind, Keyed) and current and rng.random() < 0.6:
            key = rng.choice(list(current))
            return {key: None if rng.random() < 0.4 else self.patch(kind.values, current[key])}
        return self.of(kind, field, current)
