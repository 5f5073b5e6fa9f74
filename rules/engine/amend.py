"""The ways in which a past action can be corrected. `replay` works out what follows."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.faces import check_face
from rules.engine.report import Report, Step
from rules.words import figure, spoken

FURTHEST_BACK = 500


class Correction(Struct, frozen=True):
    """What a report should have been; None strikes it out. `told` says so in a few words."""

    report: Report | None
    told: str


STRIKE = Correction(None, "struck out")


def with_faces(report: Report, values: Mapping[int, int], source: str) -> Correction:
    """`values` holds the right faces, by their places among the report's."""
    faces, told = list(report.faces), []
    for place, value in values.items():
        face = faces[place]
        check_face(face.sides, value, face.count, face.counted)
        faces[place] = replace(face, value=value, source=source)
        told.append(f"the {figure(face.value)} was {_with_article(value)}")
    return Correction(replace(report, faces=tuple(faces)), ", ".join(told))


def _with_article(value: int) -> str:
    return f"{'an' if value in (11, 18) or str(value).startswith('8') else 'a'} {figure(value)}"


def with_step(report: Report, step: Step) -> Correction:
    was = report.step
    changed = [key for key in was.options | step.options if was.options.get(key) != step.options.get(key)]
    told = f"{' and '.join(map(spoken, changed))} changed" if changed else "other options"
    if step.who != was.who:
        told = f"it was {', '.join(step.who)}"
    return Correction(replace(report, step=step), told)


def with_answer(report: Report, place: int, value: object) -> Correction:
    """Takes up an offer such as Luck, takes it back, or gives another answer."""
    was = report.answers[place]
    now = replace(was, value=value, offer="", needed=False)
    answers = (*report.answers[:place], now, *report.answers[place + 1 :])
    told = was.offer or f"{spoken(was.key)} {'taken back' if value is False else 'answered anew'}"
    return Correction(replace(report, answers=answers), told)


def revealed(report: Report) -> Correction:
    return Correction(replace(report, secret=False), "shown to the players")
