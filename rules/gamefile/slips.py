"""Refuses formulas that could be worked out, but never to what their writer meant."""

from rules.dice.syntax import Binary, Choose, Node, Number, Text, Unary, written
from rules.errors import Mistake, unknown
from rules.gamefile.values import Type
from rules.words import fold


def constant_condition(node: Node, is_choice: bool) -> None:
    """In `total == 1 or 2` and in `if thief`, the last word would always hold."""
    signless = node.operand if isinstance(node, Unary) else node
    if is_choice or isinstance(signless, Number | Text):
        raise Mistake(
            f"'{written(node)}' is no condition by itself; "
            "compare something with it, as in outcome == hit or total in [1, 2]"
        )


def range_with_a_dash(node: Node) -> None:
    """`total in 7-9` would ask for minus 2."""
    match node:
        case Binary("-", Number(low), Number(high)):
            raise Mistake(f"write a range with 'in' and two dots, as in total in {low}..{high}")


def count_of_a_number(args: tuple[Node, ...]) -> None:
    """`count(6)` would always be 1."""
    if len(args) == 1 and isinstance(args[0], Number):
        raise Mistake(f"to count the dice that show it, write count(dice == {args[0].value})")


def misspelt_choice(node: Node, kind: Type) -> None:
    if isinstance(node, Text) and kind.names and fold(node.value) not in kind.names:
        raise unknown("choice", node.value, kind.names)


def if_after_a_sum(node: Choose) -> None:
    """`10 + 2 if shield` would be nothing at all without a shield."""
    if node.otherwise is None and isinstance(node.then, Binary) and node.then.op in "+-":
        raise Mistake(
            "it is unclear how much of the sum this 'if' covers: "
            "use brackets, as in 10 + (2 if shield), or add an 'else'"
        )
