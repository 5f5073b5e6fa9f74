"""What a throw's modifiers do, in the words of the prompt."""

from rules.dice.expressions import Expr
from rules.dice.faces import ENDLESS
from rules.dice.modifiers import Modifiers
from rules.words import figure


def how_it_counts(expr: Expr) -> str:
    """'keep the highest 3'. Terms that count in different ways are left to their notation."""
    rules = {term.dice.modifiers for term in expr.terms()}
    return ", ".join(_phrases(rules.pop())) if len(rules) == 1 else ""


def _phrases(rule: Modifiers) -> list[str]:
    phrases = [
        f"{'drop' if keep.drop else 'keep'} the {'highest' if keep.highest else 'lowest'} {keep.count}"
        for keep in rule.keeps
    ]
    if rule.success:
        phrases.append(f"count {_passing(rule.success)}")
    if rule.failure:
        phrases.append(f"less {_passing(rule.failure)}")
    return phrases


def _passing(faces: range) -> str:
    if faces.start == -ENDLESS:
        return f"{figure(faces[-1])} or under"
    return f"{figure(faces[0])} or over" if faces[-1] == ENDLESS else f"{figure(faces[0])}s"
