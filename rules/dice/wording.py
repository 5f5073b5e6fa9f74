"""What a throw's modifiers do, in the words of the prompt and the result."""

from collections.abc import Iterable

from rules.dice.expressions import Expr
from rules.dice.faces import ENDLESS, face_name
from rules.dice.modifiers import Modifiers
from rules.dice.pool import Pool
from rules.words import figure


def how_it_counts(expr: Expr) -> str:
    """'keep the highest 3'. Terms that count in different ways are left to their notation."""
    rules = {term.dice.modifiers for term in expr.terms()}
    return ", ".join(_phrases(rules.pop())) if len(rules) == 1 else ""


def what_was_kept(pools: Iterable[Pool]) -> str:
    """'Kept 6, 4, 3', of the terms that drop some dice."""
    kept = [
        ", ".join(face_name(pool.dice.sides, value) for value in pool.kept()) or "none"
        for pool in pools
        if pool.dice.modifiers.keeps
    ]
    return f"Kept {'; '.join(kept)}" if kept else ""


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
