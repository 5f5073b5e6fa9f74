"""What changed between two states, in players' words."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any

from rules.allowance import charge
from rules.engine.display import Badge, Line, Tone
from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.schema.kinds import Kind, Whole, Words
from rules.schema.records import Field, Keyed, Record
from rules.words import figure

_STEPS_A_FIELD = 50
_GRAVITY = {"bad": 0, "warn": 1, "neutral": 2, "good": 3}
_AWAY = Badge("Away", "neutral", "", "away", "away from the table", "back at the table")
_DEFEATED = Badge("Defeated", "neutral", "", "defeated", "out of the fight", "back in the fight")


def badges(game: AnyGame, state: State, name: str) -> tuple[Badge, ...]:
    sheet = state.sheets[name]
    marks = [badge for badge, holds in ((_AWAY, sheet.away), (_DEFEATED, sheet.defeated)) if holds]
    return (*marks, *game.badges(name, state.sheets), *game.condition_badges(sheet))


def changes(
    game: AnyGame, before: State, after: State, corrections: bool = False, worst_first: bool = False
) -> tuple[Line, ...]:
    """A line for each sheet and open counter that differs. With `corrections`, book-keeping is told too."""
    if before.game_text != after.game_text:  # the update says itself what it does to each sheet
        return ()
    lines: list[tuple[tuple[int, ...], Line]] = [
        ((), Line("leaves the table", name)) for name in before.sheets if name not in after.sheets
    ]
    for name, sheet in after.sheets.items():
        old = before.sheets.get(name)
        if old is None:
            lines.append(((), Line("joins the table", name)))
        elif old is not sheet and old != sheet:
            lines += _sheet_line(game, before, after, name, corrections, worst_first)
    if worst_first:
        lines.sort(key=itemgetter(0))
    return (*(line for _, line in lines), *_counter_lines(before, after), *_table_lines(game, before, after))


def _table_lines(game: AnyGame, before: State, after: State) -> Iterator[Line]:
    for name, field in game.table_fields.fields.items():
        if not (field.gm_only or field.quiet):
            old, new = (state.table.get(name, field.default) for state in (before, after))
            yield from map(Line, differences(field.title, field.kind, old, new))


def _counter_lines(before: State, after: State) -> Iterator[Line]:
    hidden = {name for state in (before, after) for name, each in state.counters.items() if each["secret"]}
    old, new = (
        {name: each["value"] for name, each in state.counters.items() if name not in hidden}
        for state in (before, after)
    )
    return map(Line, differences("", Keyed(Words(), Whole()), old, new))


def _sheet_line(
    game: AnyGame, before: State, after: State, name: str, corrections: bool, worst_first: bool
) -> Iterator[tuple[tuple[int, ...], Line]]:
    """With how grave it is: the lower, the worse."""
    charge(_STEPS_A_FIELD * len(game.sheet.fields))
    old, new = before.sheets[name], after.sheets[name]
    had, has = badges(game, before, name), badges(game, after, name)
    topics: list[tuple[int, list[str]]] = []
    for key, field in game.sheet.fields.items():
        was, now = ([badge for badge in each if _field_of(badge) == key] for each in (had, has))
        if field.told and (was != now or getattr(old, key) != getattr(new, key)):
            topics.append(
                (
                    _gravity(now),
                    _field_parts(field, getattr(old, key), getattr(new, key), was, now, corrections),
                )
            )
    was, now = ([badge for badge in each if _field_of(badge) not in game.sheet.fields] for each in (had, has))
    topics.append((_gravity([badge for badge in now if badge not in was]), list(_badge_parts(was, now))))
    if worst_first:
        topics.sort(key=itemgetter(0))
    trend = [(b > a) - (b < a) for a, b in zip(game.distress(old), game.distress(new), strict=True)]
    if not any(trend):
        trend = [_troubles(has) - _troubles(had)]
    tone: Tone = "bad" if max(trend) > 0 else "good" if min(trend) < 0 else "neutral"
    if text := "; ".join(part for _, parts in topics for part in parts):
        grave = (
            _GRAVITY[tone],
            min(gravity for gravity, _ in topics),
            -sum(badge.tone == "bad" for badge in has),
        )
        yield grave, Line(text, name, tone)


def _gravity(shown: Iterable[Badge]) -> int:
    return min((_GRAVITY[badge.tone] for badge in shown), default=len(_GRAVITY))


def _field_of(badge: Badge) -> str:
    return badge.about.partition(".")[0]


def _troubles(shown: Iterable[Badge]) -> int:
    return sum(badge.tone in ("warn", "bad") for badge in shown)


def _field_parts(
    field: Field, old: Any, new: Any, had: list[Badge], has: list[Badge], corrections: bool
) -> list[str]:
    """A field's change, and that of the badges that stand for it, with nothing said twice."""
    told = list(differences(field.title, field.kind, old, new))
    if field.quiet or not told:
        return list(_badge_parts(had, has)) or (told if corrections else [])
    named = {field.kind.show(old), field.kind.show(new)}
    for badge in has:
        if badge not in had and badge.begins != "":
            known = badge.text in named or any(badge.text == each.text for each in had)
            told[-1] += ("" if known else f", {_beginning(badge)}") + _effect(badge)
    if had and not has and had[0].text not in named:
        told[-1] += f", no longer {had[0].text}"
    return told


def _badge_parts(had: list[Badge], has: list[Badge]) -> Iterator[str]:
    """One that gives way to another about the same thing is not mourned."""
    before, topics = {badge.text for badge in had}, {badge.about or badge.text for badge in has}
    for badge in had:
        if (badge.about or badge.text) not in topics and badge.ends != "":
            yield badge.ends or f"no longer {badge.text}"
    for badge in has:
        if badge not in had and badge.begins != "":
            yield (f"still {badge.text}" if badge.text in before else _beginning(badge)) + _effect(badge)


def _beginning(badge: Badge) -> str:
    return badge.begins or f"now {badge.text}"


def _effect(badge: Badge) -> str:
    return f" ({badge.effect})" if badge.effect else ""


def differences(label: str, kind: Kind, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(kind, Record):
        for key, field in kind.fields.items():
            if key in old and key in new and not field.quiet:
                yield from differences(f"{label}, {field.title.lower()}", field.kind, old[key], new[key])
    elif isinstance(kind, Keyed):
        yield from (f"{kind.keys.show(key)} removed" for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from differences(kind.keys.show(key), kind.values, old[key], value)
            else:
                yield f"{kind.keys.show(key)} added ({kind.values.show(value)})"
    else:
        was, now = (figure(each) if type(each) is int else kind.show(each) for each in (old, new))
        yield f"{label}{':' if label[-1:].isdigit() else ''} {was} → {now}"
