"""A report as a person would tell it. The screen, the terminal, the log and the phones start from here."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from device.storage.savefile import Entry
from rules.dice.faces import Face, die_name
from rules.engine.display import Line
from rules.engine.game import AnyGame
from rules.engine.narration import label
from rules.engine.report import Report, Step


def veiled(game: AnyGame, report: Report) -> Report:
    """What the players may know of it."""
    step = Step(report.step.action, report.step.who)
    if not report.secret:
        return Report(step, report.title, report.headline, gm_only=True) if report.gm_only else report
    return Report(step, ", ".join([*step.who, label(game, step)]), "Secret", secret=True)


def turned(entry: Entry, forward: bool, changes: tuple[Line, ...]) -> Report:
    """What is told of undoing an entry, or of redoing it."""
    report, verb, done = entry.report, *(("redo", "Redone") if forward else ("undo", "Undone"))
    if entry.amends_from:
        done, what = f"Amendment {done.lower()}", "" if forward else "The action stands as it was before"
    else:
        what = "" if said_already(report) else f"The result was: {report.headline}"
    reasons = (Line(what),) if what else ()
    return replace(
        Report(Step(verb), report.title, done, reasons=reasons, changes=changes),
        secret=report.secret,
        gm_only=report.gm_only,
        ids=report.ids,
    )


def faces_text(faces: tuple[Face, ...], sources: bool = False) -> str:
    """'d20 14, 3 (test); d8 5 (damage)', and with `sources`, how each run was entered."""
    several = len({face.member for face in faces}) > 1, len({face.purpose for face in faces}) > 1

    def what(face: Face) -> tuple[int, str, str]:
        notes = (
            face.member * several[0],
            face.purpose * (several[1] or not face.owner),
            face.source * sources,
        )
        return face.sides, face.owner, ", ".join(filter(None, notes))

    def run(sides: int, note: str, alike: Iterator[Face]) -> str:
        values = ", ".join(face.shown for face in alike)
        return f"{die_name(sides)} {values}" + (f" ({note})" if note else "")

    return "; ".join(run(sides, note, alike) for (sides, _, note), alike in groupby(faces, what))


def details(report: Report, sources: bool = False) -> list[Line]:
    thrown = [Line(faces_text(report.faces, sources), "Dice")] if report.faces else []
    return [*thrown, *report.reasons, *report.changes]


def line_text(line: Line) -> str:
    return f"{line.lead}: {line.text}" if line.lead else line.text


def said_already(report: Report) -> bool:
    """Whether the headline only repeats the action's name, as it does when there was no outcome to tell."""
    return f" {report.title.lower()}".endswith(f" {report.headline.lower()}")


def heading(report: Report) -> str:
    return report.title if said_already(report) else f"{report.title}: {report.headline}"


def told(report: Report, margin: str, sources: bool = False) -> str:
    indent = "\n" + " " * len(margin)
    lines = (replace(line, text=line.text.replace("\n", indent)) for line in details(report, sources))
    return indent.join([margin + heading(report), *map(line_text, lines)])
