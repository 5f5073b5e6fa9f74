"""The least and the most that an expression can come to, without counting anything."""

from math import inf, isfinite
from operator import floordiv, mul

from rules.dice.expressions import Dice, Expr, Fixed, Mapped, Paired, Sum
from rules.dice.faces import faces_of


def bounds(expr: Expr) -> tuple[int | None, int | None]:
    """None stands for no limit, or none that is known. Not every value between them need be possible."""
    low, high = _bounds(expr)
    return int(low) if isfinite(low) else None, int(high) if isfinite(high) else None


def _bounds(expr: Expr) -> tuple[float, float]:
    if isinstance(expr, Fixed):
        return expr.value, expr.value
    if isinstance(expr, Dice):
        return _of_dice(expr)
    (low, high), *others = map(_bounds, expr.parts())
    if isinstance(expr, Sum):
        least, most = others[0]
        return (low + least, high + most) if expr.sign > 0 else (low - most, high - least)
    if isinstance(expr, Paired):
        least, most = others[0]
        if expr.rule in (max, min):
            pick = max if expr.rule is max else min
            return pick(low, least), pick(high, most)
        steady = expr.rule is mul or (expr.rule is floordiv and least * most > 0)
        if steady and isfinite(high - low + most - least):
            corners = [expr.rule(int(one), int(other)) for one in (low, high) for other in (least, most)]
            return min(corners), max(corners)
    return (-inf, inf) if isinstance(expr, Paired | Mapped) else (low, high)


def _of_dice(dice: Dice) -> tuple[float, float]:
    rule, size = dice.modifiers, len(dice.held) or dice.count
    faces = [face for face in faces_of(dice.sides) if rule.once or face not in rule.reroll]
    if rule.explode:
        scores = [0, -1 if rule.failure else 0] if rule.success else [faces_of(dice.sides)[0]]
        return -inf if min(scores) < 0 else min(scores) * len(rule.window(size)), inf
    scores = [rule.score(rule.raised(face)) for face in faces]
    return min(scores) * len(rule.window(size)), max(scores) * len(rule.window(size))
