"""The JSON Schema of a game file, for editors. Its keys come from the lists that the reader itself uses."""

from collections.abc import Iterable
from typing import Any

from rules.gamefile.actions import ACTION_KEYS, RESTS
from rules.gamefile.badges import TONES
from rules.gamefile.book import ADVANTAGE, TIMES
from rules.gamefile.conditions import CONDITION_KEYS, EFFECT_KEYS
from rules.gamefile.fields import LONG_FORM
from rules.gamefile.files import SECTIONS
from rules.gamefile.outcomes import OUTCOME_KEYS, ROW_KEYS
from rules.gamefile.questions import QUESTION_KEYS
from rules.gamefile.roles import ROLES
from rules.gamefile.rule import RULE_KEYS, WHO

Schema = dict[str, Any]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _by_name(each: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": each}


def _any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


_TEXT: Schema = {"type": ["string", "integer", "boolean", "null"]}
_FLAG: Schema = {"type": "boolean"}
_LIST: Schema = {"type": "array", "items": _TEXT}
_FORMULA, _LINES, _FIELD, _RULE = map(_ref, ("formula", "lines", "field", "rule"))
_SHEETS = _by_name({"type": ["object", "null"]})

# A key means the same wherever it stands.
_KEYS: dict[str, tuple[Schema, str]] = {
    "title": (_TEXT, "The game's name"),
    "extends": (_TEXT, "A game that ships, or a game file in the same folder"),
    "credits": (_TEXT, "Any attribution that the game's licence asks for"),
    "lists": (_by_name(_ref("values")), "Named lists of words"),
    "numbers": (_by_name(_FIELD), "Named numbers, dice and flags, and tables of them"),
    "sheet": (_by_name(_FIELD), "Each character's fields"),
    "derived": (_by_name(_ref("values")), "Values that are worked out from a sheet, and shown on it"),
    "formulas": (_by_name(_ref("values")), "Named formulas that are not shown"),
    "table": (_by_name(_FIELD), "Fields of the whole table"),
    "show": (_FORMULA, "The fields that are drawn as gauges"),
    "conditions": (_by_name(_any_of(_TEXT, _ref("condition"))), "The game's conditions"),
    "immune_to": (_FORMULA, "The conditions that cannot be given"),
    "modifiers_are": (_TEXT, "A word for a condition's modifier, such as dice"),
    "rules": (_by_name(_any_of(_RULE, _TEXT, {"type": "array"})), "Rules for other rules and actions to use"),
    "actions": (_by_name(_any_of(_ref("action"), _TEXT, {"type": "array"})), "What stands in the menus"),
    "roles": (_ref("roles"), "The actions that the table's tools use"),
    "time": (_ref("time"), "Lines that are played as time passes"),
    "initiative": (_any_of(_TEXT, _RULE), "Dice, a rule with a total, or seats"),
    "contest": (_any_of(_TEXT, _RULE), "The action or rule whose throw both sides make"),
    "templates_by": (_TEXT, "The field by which a long list of templates is divided"),
    "templates": (_SHEETS, "Sheets that can be added"),
    "party": (_SHEETS, "The starter party"),
    "examples": ({"type": ["array", "null"]}, "Scenario steps, which `trayside check` plays"),
    "is": (_FIELD, "What it holds, such as 0..6, text or optional stats"),
    "label": (_TEXT, "Its name on the screen"),
    "default": (_FORMULA, "Its default"),
    "suggest": (_FORMULA, "Words to offer"),
    "except": (_FORMULA, "Words that it may not be"),
    "remember": (_FLAG, "Whether the next use starts with the same value"),
    "ask": (_FLAG, "Whether the box asks for it before the form"),
    "spends": (_FLAG, "Whether a repeat leaves it out"),
    "quiet": (_FLAG, "Whether its changes go unannounced"),
    "was": (_TEXT, "Its name in an earlier version of the game"),
    "when": (_FORMULA, "The condition under which it holds"),
    "only_when": (_FORMULA, "It holds while this does, and cannot be given"),
    "modifier": (_FORMULA, "A number or dice for each throw"),
    "tests": (_FORMULA, "Sorts of test"),
    "advantage": (_FORMULA, "When there is advantage"),
    "disadvantage": (_FORMULA, "When there is disadvantage"),
    "attackers": (_ref("effect"), "What it does to a throw whose target is its bearer"),
    "forbids": (_FORMULA, "The actions that its bearer is refused, or all"),
    "out": (_FLAG, "Whether turns pass over its bearer"),
    "dead": (_FLAG, "Whether its bearer is dead"),
    "text": (_TEXT, "Words for the screen"),
    "tone": ({"enum": list(TONES.names)}, "How it is drawn"),
    "badge": (_FORMULA, "When its badge is shown"),
    "like": (_FORMULA, "Rules or actions to start from"),
    "who": ({"enum": list(WHO.names)}, "Who does it"),
    "options": (_by_name(_FIELD), "What is chosen beforehand"),
    "values": (_by_name(_FORMULA), "Named formulas"),
    "before": (_LINES, "Lines that come before the dice"),
    "throw": (_ref("values"), "A formula of dice, or named groups of dice"),
    "thrown_by": (_by_name(_TEXT), "Who throws each group"),
    "against": (_FORMULA, "The number to beat"),
    "low_is_good": (_FLAG, "Whether advantage keeps the lower throw"),
    "tags": (_FORMULA, "More sorts of test, for the game's own conditions"),
    "target": (_FORMULA, "Whose conditions affect their attackers"),
    "ignore": (_FORMULA, "Conditions that count as absent"),
    "then": (_LINES, "Lines that come between the dice and the outcome"),
    "outcomes": (_by_name(_any_of(_TEXT, _ref("outcome"))), "The first that holds is the outcome"),
    "rows": (_by_name(_any_of(_TEXT, _ref("row"))), "A random table, by totals such as 1-3"),
    "success": (_FORMULA, "The outcomes that are a success, or a condition"),
    "do": (_LINES, "What happens"),
    "results": ({"type": ["array", "object", "string"]}, "What else the result holds"),
    "headline": (_TEXT, "The large words on the result"),
    "menu": (_TEXT, "The group of the menu in which it stands"),
    "first": (_LINES, "Lines that are played once, before a group's members"),
    "last": (_LINES, "Lines that are played once, after a group's members"),
    "subject": (_TEXT, "The line above the headline"),
    "rest": ({"enum": list(RESTS.names)}, "The kind of rest that it is"),
    "usual": (_FLAG, "Whether a character's next turn suggests it again"),
    "from": (_FORMULA, "The list to choose from"),
    "faces": (_FORMULA, "The dice from which to pick some"),
    "most": (_FORMULA, "How many dice can be picked"),
    "offer": (_TEXT, "The words with which the result offers it"),
    "warning": (_TEXT, "A warning beside the question"),
}


def _with_keys(keys: Iterable[str], **others: tuple[Schema, str]) -> Schema:
    known = {key: (_KEYS | others)[key] for key in keys}
    return {
        "type": "object",
        "properties": {key: schema | {"description": words} for key, (schema, words) in known.items()},
        "additionalProperties": False,
    }


def json_schema() -> Schema:
    edges = {"enum": list(ADVANTAGE.names)}, "What the edge of a condition does"
    question = _with_keys(QUESTION_KEYS, who=(_FORMULA, "Whose choice it is"))
    holder = _by_name(_LINES) | {"patternProperties": {"^ask ": _any_of(_TEXT, question)}}
    group = _by_name(_FIELD) | {"not": {"type": "object", "required": ["is"]}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Trayside game file",
        **_with_keys(SECTIONS, advantage=edges),
        "$defs": {
            "formula": _any_of(_TEXT, _LIST),
            "values": _any_of(_FORMULA, _by_name(_ref("values"))),
            "field": _any_of(_FORMULA, _with_keys(LONG_FORM) | {"required": ["is"]}, group),
            "lines": _any_of(_TEXT, holder, {"type": "array", "items": _LINES}),
            "condition": _with_keys(CONDITION_KEYS),
            "effect": _with_keys(EFFECT_KEYS),
            "rule": _with_keys(RULE_KEYS),
            "action": _with_keys(ACTION_KEYS),
            "outcome": _with_keys(OUTCOME_KEYS),
            "row": _with_keys(ROW_KEYS),
            "roles": _with_keys(ROLES, **dict.fromkeys(ROLES, (_TEXT, "One of the game's actions"))),
            "time": _with_keys(TIMES, **dict.fromkeys(TIMES, (_LINES, "What happens to a character then"))),
        },
    }
