"""What changed between two states, in players' words."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.engine.display import Badge, Line, Tone
from rules.engine.game import Game
from rules.engine.state import State
from rules.schema.kinds import Field, Keyed, Kind, Record
from rules.words import figure

_AWAY = Badge("Away", "neutral", "", "away", "away from the table", "back at the table")
_DEFEATED = Badge("Defeated", "neutral", "", "defeated", "out of the fight", "back in the fight")


def badges(game: Game[Any, Any], state: State, name: str) -> tuple[Badge, ...]:
    sheet = state.sheets[name]
    marks = [badge for badge, holds in ((_AWAY, sheet.away), (_DEFEATED, sheet.defeated)) if holds]
    return (*marks, *game.badges(name, state.sheets), *game.condition_badges(sheet))


def changes(game: Game[Any, Any], before: State, after: State, corrections: bool = False) -> tuple[Line, ...]:
    """A line for each sheet that differs. With `corrections`, book-keeping fields are told too."""
    lines = [Line("leaves the table", name) for name in before.sheets if name not in after.sheets]
    for name, sheet in after.sheets.items():
        old = before.sheets.get(name)
        if old is None:
            lines.append(Line("joins the table", name))
        elif (
            old is not sheet
            and old != sheet
            and (line := _sheet_line(game, before, after, name, corrections))
        ):
            lines.append(line)
    return tuple(lines)


def _sheet_line(
    game: Game[Any, Any], before: State, after: State, name: str, corrections: bool
) -> Line | None:
    old, new = before.sheets[name], after.sheets[name]
    had, has = badges(game, before, name), badges(game, after, name)
    parts: list[str] = []
    for key, field in game.sheet.fields.items():
        was, now = ([badge for badge in each if _field_of(badge) == key] for each in (had, has))
        parts += _field_parts(field, getattr(old, key), getattr(new, key), was, now, corrections)
    parts += _badge_parts(
        *([b for b in each if _field_of(b) not in game.sheet.fields] for each in (had, has))
    )
    trend = [(b > a) - (b < a) for a, b in zip(game.distress(old), game.distress(new), strict=True)]
    if not any(trend):
        trend = [_troubles(has) - _troubles(had)]
    tone: Tone = "bad" if max(trend) > 0 else "good" if min(trend) < 0 else "neutral"
    return Line("; ".join(parts), name, tone) if parts else None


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
            if key in old and key in new:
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
        yield f"{label} {was} → {now}"
