"""Checks on what has just been typed onto a sheet. What a campaign holds already is never held against it."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.common import conditions
from rules.common.fields import all_skills
from rules.engine.play import AnyPlay
from rules.errors import Refusal
from rules.schema.records import Keyed, Record
from rules.schema.spelling import refuse_alike, refuse_slip
from rules.words import fold, same_as

_NEW_SKILL = "If it is another skill, put it on a sheet first, even at 0"
_LONG = 11  # a skill this long that the rules know has no honest look-alike


def check_skill(play: AnyPlay, skill: str, *path: str) -> None:
    refuse_slip("skill", skill, [*map(fold, all_skills(play))], *path, advice=_NEW_SKILL)


def check_tests(play: AnyPlay, tests: Iterable[str], *path: str) -> None:
    for tag in tests:
        refuse_slip("test", tag, [*map(fold, conditions.tags(play))], *path)


def check_sheet(play: AnyPlay, typed: Mapping[str, Any], old: object = None) -> None:
    """`typed` is a sheet's values, or a patch to those of the `old` one."""
    game = play.game
    for skill in (
        name for name, value in (typed.get(game.skill_field or "") or {}).items() if value is not None
    ):
        refuse_slip(
            "skill",
            skill,
            [each for each in game.known_skills if len(each) >= _LONG],
            str(game.skill_field),
            skill,
        )
    for name, condition in (typed.get("conditions") or {}).items():
        check_tests(play, (condition or {}).get("tests") or (), "conditions", name, "tests")
    for name, kind in _mappings(play):
        refuse_alike(
            [key for key in typed.get(name) or () if key not in getattr(old, name, ())], kind.distinct, name
        )
        options = kind.values.fields if isinstance(kind.values, Record) else {}
        for option in (key for key, field in options.items() if field.suggest is all_skills):
            for key, values in (typed.get(name) or {}).items():
                if skill := (values or {}).get(option):
                    check_skill(play, skill, name, key, option)


def refuse_twins(play: AnyPlay, patch: Mapping[str, Any]) -> None:
    """A `longsword` that is added beside `Longsword` would overwrite it."""
    for name, kind in _mappings(play):
        held = getattr(play.me, name, {}) if kind.distinct else {}
        for key, value in (patch.get(name) or {}).items():
            if value is not None and same_as(key, held) != key:
                raise Refusal(
                    f"{play.who} has a {same_as(key, held)} already: change that, or take another name"
                )


def _mappings(play: AnyPlay) -> list[tuple[str, Keyed]]:
    return [
        (name, field.kind) for name, field in play.game.sheet.fields.items() if isinstance(field.kind, Keyed)
    ]
