"""Mutated game files: each is refused at a line, or else plays, within caps on time and memory."""

import random
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from device.errors import Problem
from device.games import game_files, is_python, read_game
from rules.engine.attempt import Attempt
from rules.engine.changes import badges
from rules.engine.party import read_party
from rules.engine.preview import preview
from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from tests.rules.gamefile import test_extends, test_fields, test_lines, test_throws
from tests.rules.gamefile.writing import LANTERN
from tests.rules.random_steps import as_step, drawn_step
from tests.soak.fuzz import capped, mutate

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
STEPS = 12  # on each file that is read
BITS = (
    *("0", "-1", "999999999", "d6", "2d6!", "none", "true", "it", "who", "total", "outcome", "dice", "foes"),
    *("'x'", "[]", "[1, 2]", "1 / 0", "edge", "modifier", "chance", "earlier", "answer", "conditions", "npc"),
    *("optional", "list of", "any name", "text", "amount", "person", "0..6", "a | b", "count(dice)", "stop"),
)
OPERATORS = (
    "+",
    "-",
    "*",
    "/",
    "==",
    "<",
    "in",
    "and",
    "if",
    "otherwise",
    "where",
    "as",
    "..",
    ".",
    "|",
    "=",
)
_TOKEN = re.compile(r"[a-z_0-9]+")


def samples():
    shipped = [path.read_text() for name, path in game_files().items() if not is_python(name)]
    return [
        *(re.sub(r"#.*|\ncredits:(\n| .*)*", "\n", text.partition("\ntemplates:")[0]) for text in shipped),
        *(path.read_text() for path in sorted(EXAMPLES.glob("*.yaml"))),
        *(LANTERN, test_extends.MAGIC, test_fields.SHEET, test_throws.CONDITIONS),
        *(test_lines.QUESTIONS, test_lines.GROUPS, test_lines.TIME),
        test_lines.GAME + "      [target.wound(1d4), loot, doom += 1, give stunned, offer nod, mood += 1]",
    ]


def reworded(text, chance):
    """In ways that often leave it a game, so that it is played."""
    tokens = list(_TOKEN.finditer(text))
    at, other = chance.choice(tokens), chance.choice((chance.choice(tokens)[0], chance.choice(BITS)))
    new = chance.choice((other, other, f"{at[0]} {chance.choice(OPERATORS)} {other}", f"{other}({at[0]})"))
    return text[: at.start()] + new + text[at.end() :]


def run(count, seed):
    chance, tally, texts = random.Random(seed), Counter(), samples()
    for _ in range(count):
        text = sample = chance.choice(texts)
        if chance.random() < 0.8:
            text = reworded(text, chance)
        else:
            text = mutate(text.encode(), chance).decode(errors="replace")
        with capped(text, tally):
            try:
                game = read_game(text, Path("typed.yaml"))
            except Problem as problem:
                assert all(re.match(r"typed\.yaml:\d+: \S", line) for line in str(problem).split("\n")), (
                    problem
                )
                tally["refused with FILE:LINE"] += 1
                continue
            tally["read"] += 1
            tally["actions played"] += _play(game, read_game(sample, Path("typed.yaml")), chance)
    return tally


def _must_read_back(game, state):
    values = {name: game.values(sheet) for name, sheet in state.sheets.items()}
    assert read_party(game, values).sheets == state.sheets


def _play(game, original, chance):
    try:
        state, played = read_party(game, {"Ann": None, "Bo": {"npc": True}, "Cy": None}), 0
    except Mistake:  # its defaults are past its own limits
        return 0
    common = [name for name in game.actions if name not in ("update_game", "house_rules", "remove")]
    own = [*[*game.own_actions, "initiative", "next_turn", "end_scene", "add_condition"] * 4, *common]
    for _ in range(STEPS):
        with suppress(Refusal, Mistake):
            step = as_step(game, state, drawn_step(game, state, game.actions[chance.choice(own)], chance))
            preview(game, state, step)
            attempt = Attempt(game, state, step)
            while not attempt.report:
                if asked := attempt.question:
                    attempt.answer(chance.choice((True, False)) if asked.default is False else asked.default)
                else:
                    due = attempt.open_throw.next
                    attempt.give(due.sides, chance.choice(due.span()), "script")
            state, played = attempt.after, played + 1
        for name, sheet in state.sheets.items():
            assert game.whole(sheet) and all(track.maximum for track in game.tracks(sheet))
            assert all(badge.text for badge in badges(game, state, name))
    _must_read_back(game, state)
    with suppress(Refusal):
        _must_read_back(
            original, Attempt(game, state, Step("update_game", (), {"text": original.text})).after
        )
    return played
