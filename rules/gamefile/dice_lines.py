"""The lines that throw named dice, and those that throw some of a rule's own dice again."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from rules.dice.expressions import Expr, groups
from rules.dice.syntax import Name, Node, walk
from rules.engine.requests import Asking, throw
from rules.engine.throws import Throw
from rules.errors import Mistake, unknown
from rules.gamefile.dice_values import as_dice, expression
from rules.gamefile.entries import Entry
from rules.gamefile.frame import Formula, Frame, Get, Thrown
from rules.gamefile.lines import Line, Words
from rules.gamefile.operators import as_list
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import Type
from rules.words import figure, sentence, spoken

MOST_GROUPS = 20
_ENDS = {"lowest": min, "highest": max}


def read_dice(scope: RuleScope, entry: Entry) -> Formula:
    with entry.located():
        return as_dice(scope.amount(scope.read(entry)))


def read_groups(scope: RuleScope, entry: Entry) -> dict[str, Formula]:
    named = entry.named()
    if not 0 < len(named) <= MOST_GROUPS:
        raise entry.broken(f"a throw has 1 to {MOST_GROUPS} groups of dice")
    return {name: read_dice(scope, each) for name, each in named.items()}


def together(dice: Mapping[str, Expr]) -> Expr:
    return groups({spoken(name): expr for name, expr in dice.items()})


def throw_named(scope: RuleScope, entry: Entry) -> Line:
    """One throw, after which each name stands for its dice."""
    dice, by_face = read_groups(scope, entry), list[bool]()
    scope.locals |= dict.fromkeys(dice, Type("thrown", on_measure=lambda: by_face.append(True)))
    scope.variables.update(dice)

    def throwing(frame: Frame) -> Asking[None]:
        given = {name: value for name, each in dice.items() if (value := each.get(frame)) is not None}
        frame.locals |= dict.fromkeys(dice)
        if not given:
            return
        expr = together({name: expression(value) for name, value in given.items()})
        several = sum(bool(expression(value).terms()) for value in given.values()) > 1
        frame.work.do(500)
        landed = yield from throw(Throw(expr.thrown_by(frame.who, ""), by_face=bool(by_face) or several))
        frame.locals |= {name: Thrown(landed.reading, spoken(name)) for name in given}
        totals = {spoken(name): landed.reading.total(spoken(name)) for name in given}
        if several:
            frame.table.note(sentence(", ".join(f"{name} {figure(total)}" for name, total in totals.items())))

    return Line(throwing, True)


def _group_in(scope: RuleScope, node: Node) -> str:
    named = (part.name for part in walk(node) if isinstance(part, Name) and part.name in scope.groups)
    return spoken(next(named, ""))


def _lying(frame: Frame, group: str) -> dict[int, int]:
    """The faces by their places in the throw, those that did not count included."""
    dice = frame.cast.landed.dice if frame.cast and frame.cast.landed else ()
    return {place: die.value for place, die in enumerate(dice) if not group or die.group == group}


def faces_on_the_table(scope: RuleScope, node: Node) -> Get:
    if not scope.groups:
        raise Mistake("there are no dice to throw again: this needs a 'throw'")
    scope.by_face = True
    if isinstance(node, Name) and node.name in scope.groups:
        group = "" if node.name == "dice" else spoken(node.name)
        return lambda frame: list(_lying(frame, group).values())
    faces = as_list(scope.compile(node))
    if faces.type.element.base != "number":
        raise Mistake(f"expected dice or their faces, found {faces.type.element}")
    return faces.get


def _picked(scope: RuleScope, words: Words) -> Callable[[Frame], list[int]]:
    node = words.operand()
    group = words.word() if words.take("of") else ""
    if group and group not in scope.groups:
        raise unknown("group of dice", group, scope.groups)
    within = spoken(group) or _group_in(scope, node)
    within = "" if within == "dice" else within
    end = _ENDS.get(node.name) if isinstance(node, Name) else None
    faces = faces_on_the_table(scope, Name(group or "dice") if end or node == Name("all") else node)

    def places(frame: Frame) -> list[int]:
        lying, wanted, found = _lying(frame, within), faces(frame), []
        for face in [end(wanted)] if end and wanted else wanted:
            place = next((place for place, value in lying.items() if value == face), None)
            if place is not None:
                found.append(place)
                del lying[place]
        return found

    return places


def throw_again(scope: RuleScope, words: Words) -> Line:
    if not scope.second_chance:
        raise Mistake("dice can be thrown again only under 'then', before the outcome is settled")
    picks: list[Callable[[Frame], list[int]]] = []
    while not picks or words.take(","):
        picks.append(_picked(scope, words))

    def throwing(frame: Frame) -> Asking[None]:
        places = sorted({place for pick in picks for place in pick(frame)})
        cast: Any = frame.cast
        if places:
            frame.work.do(500)
            was = ", ".join(figure(cast.landed.dice[place].value) for place in places)
            request = replace(cast.request(frame, cast.landed.again(places)), how=f"in place of {was}")
            cast.landed = yield from throw(request)
            frame.reading = cast.landed.reading
            frame.table.note(f"Threw again in place of {was}")

    return Line(throwing, True)
