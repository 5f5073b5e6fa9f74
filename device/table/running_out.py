"""What the party should worry about: supplies that are low, clocks that are nearly full, and ailments."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.common import counters
from rules.engine.changes import badges
from rules.engine.display import Line, Track
from rules.engine.game import AnyGame
from rules.engine.state import State

NEAR = 3  # within a third of its end


def running_out(game: AnyGame, before: State, now: State) -> Iterator[Line]:
    """Both states are as a player may know them, and `before` has everyone under their present name."""
    at_rest = {track.label: track for track in game.tracks(game.read_sheet({}, ()))}
    for name, sheet in now.sheets.items():
        if sheet.npc or game.is_dead(sheet):
            continue
        ailments = [badge for badge in badges(game, now, name) if badge.tone in ("warn", "bad")]
        tracks = (track for track in game.tracks(sheet) if _near_its_end(track, at_rest.get(track.label)))
        told = {badge.about for badge in ailments}
        parts = [
            *(badge.text for badge in ailments),
            *(_track_text(track) for track in tracks if ".".join(track.field) not in told - {""}),
            *_counters(before, now, name),
        ]
        if parts:
            yield Line(
                "; ".join(parts), name, "bad" if any(each.tone == "bad" for each in ailments) else "warn"
            )
    yield from (Line(text, tone="warn") for text in _counters(before, now, ""))


def _near_its_end(track: Track, at_rest: Track | None) -> bool:
    """A new sheet shows which way it runs: from full or from empty."""
    if not at_rest or track.tone == "good" or track.value == at_rest.value:
        return False
    left = track.maximum - track.value if at_rest.value == 0 else track.value
    return left * NEAR <= track.maximum


def _track_text(track: Track) -> str:
    worded = track.text and not track.text.isdecimal()
    return f"{track.label}: {track.text}" if worded else f"{track.label} {track.value} of {track.maximum}"


def _counters(before: State, now: State, who: str) -> Iterator[str]:
    """One with no limit is low if another evening like the last would use it up."""
    had: Mapping[str, Mapping[str, Any]] = counters.held(before, who) if who in ("", *before.sheets) else {}
    for each in counters.shown(now, who):
        if each.most:
            ticks = counters.usual_step(now, who, each.name).options["by"] > 0
            if (each.most - each.value if ticks else each.value) * NEAR <= each.most:
                yield f"{each.name} {each.value} of {each.most}"
        elif each.name in had and 0 < had[each.name]["value"] - each.value >= each.value:
            yield f"{each.name} {each.value:,} left"
