"""The process in which the phone's editor has game files checked and tried. It writes to no file.

Each line of its input is a Check or a Try, and gets one line in reply. It ends when its input does.
"""

import sys
from functools import lru_cache
from pathlib import Path

from msgspec import json

from device.errors import Problem, warn
from device.games import parsed
from device.phone import forms
from device.phone.game_protocol import ASK, Check, Try
from device.phone.protocol import FAULT, Plain, failure
from device.scenarios.examples import play_examples
from device.table.game_shelf import Checked, GameShelf, findings_in
from device.table.game_trial import Trial
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from rules.schema.records import REQUIRED

MOST_FINDINGS = 50


@lru_cache(maxsize=1)
def _read(shelf: GameShelf, text: str, file: str) -> Checked:
    return shelf.check(text, file)


def _check(shelf: GameShelf, ask: Check) -> Plain:
    """A game whose examples fail has findings, and can still be tried and played."""
    _read.cache_clear()  # a file that it extends may have changed
    checked, path = _read(shelf, ask.text, ask.file), shelf.destination(ask.file)
    if not (game := checked.game):
        return {"findings": checked.findings[:MOST_FINDINGS]}
    try:
        examples, findings = play_examples(game, parsed(ask.text, path)), checked.findings
    except Problem as problem:
        examples, findings = 0, findings_in(problem, path)[:MOST_FINDINGS]
    actions = [(name, action.label) for name, action in game.own_actions.items()]
    return {"findings": findings, "title": game.title, "actions": actions, "examples": examples}


def _try(shelf: GameShelf, ask: Try) -> Plain:
    if not (game := _read(shelf, ask.text, ask.file).game):
        raise Refusal("Mend the file's mistakes first")
    trial = Trial(game)
    step = trial.cast(ask.step)
    sheet = forms.form(trial.view, trial.view.draft(Step("set", step.who))) if step.who else None
    reply: Plain = {"sheet": sheet}
    try:
        trial.change_sheet(step.who, ask.sheet)
        view, draft = trial.view, trial.draft(step)
        reply["form"] = forms.form(view, draft)
        reply["values"] = {name: each for name, each in draft.values().items() if each is not REQUIRED}
        reply["forecast"] = forecast = view.forecast(draft)
        reply["sample"] = trial.sample(draft.step()) if ask.throw and not forecast.refusal else None
    except (Refusal, Mistake) as error:
        reply |= failure(error)
    return reply


def _reply(shelf: GameShelf, line: bytes) -> bytes:
    try:
        ask = ASK.decode(line)
        assert isinstance(ask, Check)
        return json.encode(_try(shelf, ask) if isinstance(ask, Try) else _check(shelf, ask))
    except (Refusal, Mistake, Problem) as error:
        return json.encode(failure(error))
    except Exception:
        warn("checking a game file failed", with_traceback=True)
        return json.encode(FAULT)


def main() -> None:
    shelf = GameShelf(Path(sys.argv[1]))
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(_reply(shelf, line) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
