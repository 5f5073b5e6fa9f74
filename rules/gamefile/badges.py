"""A condition's badge. What the file does not word is worded from its effects."""

from contextlib import suppress

from msgspec.structs import replace

from rules.engine.display import Badge, Tone
from rules.gamefile.entries import Entry
from rules.schema.kinds import Choice
from rules.words import signed, spoken, titled

TONES = Choice(("good", "neutral", "warn", "bad"), "tone")


def read_badge(name: str, keys: dict[str, Entry], out: bool, of_a_field: bool) -> Badge:
    modifier = keys["modifier"].text() if "modifier" in keys else ""
    helps = bool(modifier or "advantage" in keys) and "-" not in modifier and "disadvantage" not in keys
    tone: Tone = "bad" if out or "forbids" in keys else "good" if helps else "warn"
    badge = Badge(
        keys["label"].text()[:40] if "label" in keys else titled(name),
        tone,
        about=name if of_a_field else f"conditions.{name}",
    )
    if entry := keys.get("tone"):
        with entry.located():
            badge = replace(badge, tone=TONES.read(entry.text()))
    return replace(badge, effect=keys["text"].text()[:200] if "text" in keys else _effect_text(keys))


def _effect_text(keys: dict[str, Entry]) -> str:
    def listed(key: str) -> str:
        texts = [spoken(each.text()) for each in keys[key].listed()] if key in keys else []
        return "all tests" if texts in ([], ["true"]) else ", ".join(texts)

    told = [f"{edge} on {listed(edge)}" for edge in ("advantage", "disadvantage") if edge in keys]
    if modifier := keys.get("modifier"):
        with suppress(ValueError):
            told.insert(0, f"{signed(int(modifier.text()))} on {listed('tests')}")
    return "; ".join(told)[:200]
