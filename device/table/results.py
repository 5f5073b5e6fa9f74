"""A report as a viewer is shown it."""

from collections.abc import Iterable

from device.table.cards import GRAVITY
from device.table.secrecy import Access
from device.table.shown import DiceGroup, Die, Result
from rules.dice.faces import Face, die_name
from rules.engine.display import Line
from rules.engine.report import Report, alone
from rules.words import figure


def dice_groups(faces: Iterable[Face], actor: str) -> tuple[DiceGroup, ...]:
    groups: dict[tuple[str, str], list[Die]] = {}
    for place, face in enumerate(faces):
        name = f"{face.count if face.count > 1 else ''}{die_name(face.sides)}"
        text = face.shown if face.count == 1 else figure(face.value)
        die = Die(
            face.sides, face.value, face.count, place, face.source, name, text, face.span[0], face.span[-1]
        )
        groups.setdefault((face.owner or face.member or actor, face.purpose), []).append(die)
    return tuple(DiceGroup(owner, purpose, tuple(dice)) for (owner, purpose), dice in groups.items())


def whose_turn(access: Access, report: Report) -> str | None:
    """If this report began one."""
    scene = access.state.scene
    return scene.turn if scene and report.result.get("turn") == scene.turn else None


def result(access: Access, whole: Report) -> Result | None:
    if not (report := access.report(whole)):
        return None
    return Result(
        report.title,
        report.headline,
        report.tone,
        dice_groups(report.faces, alone(report.step.who)),
        _roll_call(report),
        report.reasons,
        tuple(sorted(report.changes, key=lambda line: GRAVITY[line.tone])),
        whole.secret or whole.gm_only,
        access.veils(whole),
        bool(whose_turn(access, report)),
    )


def _roll_call(report: Report) -> tuple[Line, ...]:
    alike: dict[str, list[Line]] = {}
    for line in report.reasons:
        if outcome := report.headlines.get(line.lead):
            alike.setdefault(outcome, []).append(line)
    return tuple(
        Line(", ".join(line.lead for line in lines), outcome, lines[0].tone)
        for outcome, lines in alike.items()
    )
