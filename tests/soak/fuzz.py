"""Mutated dice notation and YAML: each gives a result or a clear error, within caps on time and memory."""

import random
import re
import resource
import signal
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

from click.testing import CliRunner

from device import yamlfile
from device.cli import main
from device.games import game_files, load_game, seed
from device.paths import shipped
from rules.dice import notation
from rules.dice.bounds import bounds
from rules.dice.build import build
from rules.dice.parser import LONGEST_FORMULA, parse_formula
from rules.dice.syntax import written
from rules.engine.odds import odds
from rules.engine.open_throw import OpenThrow
from rules.engine.throws import Throw
from rules.errors import Mistake

MOST_SECONDS = 2  # of CPU, for one input
MOST_MEGABYTES = 200  # by which one input may raise the process's peak

NOTATIONS = (
    *("2d20kh1+5", "8d6", "d%", "4d6dl1 - 2", " 3 D +1", "100d100kh50", "1d4−1", "4dF", "d66", "(8d6)/2"),
    *("max(1d8!, 1d6!)", "(2+1)d6*10", "5d10!!>=9kh3", "2d6ro<=2", "8d6r1min2", "6d10cs>=8f1"),
    *("1d8[slashing]+2d6[fire]", "(might + 1)d6 if a.b[c] in 1..3 and not 'x' else agility"),
)
NOTATION_BITS = (
    *"0123456789dDkhlrf+-−*×/!<>=()[],%x .e\0\n٣²İ\ud800",
    *(
        "00",
        "100",
        "1000",
        "9" * 30,
        "9" * 5000,
        "kh",
        "d%",
        "dF",
        "!!",
        "ro",
        ">=",
        "<=",
        "min",
        "max(",
        "cs",
    ),
    *("(" * 40, "+1d6" * 40, "-" * 300, "*1000", "d1000", " if ", " not ", " or "),
)

ODD_VALUES = (
    *(
        "",
        "~",
        "0",
        "-1",
        "1",
        "2",
        "7",
        "100",
        "999",
        "1000000",
        "-1000000",
        "9" * 20,
        "9" * 5000,
        "0.5",
        "1e999",
    ),
    *(
        ".nan",
        "0x10",
        "1/0",
        "1/3",
        "٣",
        "yes",
        "No",
        "007",
        "party",
        "''",
        '" "',
        '"\\0"',
        '"\\ud800"',
        '"\\e[2J"',
    ),
    *(
        "[]",
        "{}",
        "[[]]",
        "[~]",
        "{a: b}",
        "{~: ~}",
        "[1, 1]",
        "[a, a]",
        "*a",
        "&a x",
        "&a [*a]",
        "{<<: {}}",
        "!!set {}",
    ),
    *(
        "100d100",
        "100d100kh50",
        "9999999d6",
        "0d6",
        "1d0",
        "x" * 5000,
        "é" * 70,
        "[" * 5000,
        "../..",
        "~nobody/x",
    ),
)
ODD_BYTES = (
    b"\t",
    b"\r",
    b"\0",
    b"\xff",
    b"\xc2\xa0",
    b"\xef\xbb\xbf",
    b"\xe2\x80\xa8",
    b"---\n",
    *(bytes([each]) for each in b" \n:,-[]{}#'\"|>?%@`"),
)
FULL_CONFIG = """\
board: hand-wired
buttons: {up: 5, down: 6, ok: GPIO13, back: 19, roll: 26}
encoder: {a: 17, b: 27, press: 22}
display: {kind: hdmi, size: [800, 480], rotation: 90, dim_after: 60, name: fb_}
tray: /dev/ttyACM0
camera: usb:1
web_host: 127.0.0.1
web_port: 8080
data_dir: ~/campaigns
"""

_WORD = re.compile(rb"[\w+/.-]+")
_VALUE = re.compile(rb"(?<=: )(?:\{[^{}\n]*\}|\[[^][\n]*\]|[^,{}\[\]\n#]+)")


@contextmanager
def capped(what, worst):
    def too_slow(*_):
        raise KeyboardInterrupt  # which nothing under test catches by mistake

    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    began, memory, before = time.process_time(), peak(), signal.signal(signal.SIGVTALRM, too_slow)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
        assert peak() - memory < MOST_MEGABYTES, "it took too much memory"
    except (Exception, KeyboardInterrupt) as fault:
        raise AssertionError(f"on this input:\n{what!r}") from fault
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    worst["slowest, ms"] = max(worst["slowest, ms"], round(1000 * (time.process_time() - began)))


def dice_notation(count, seed):
    chance, tally = random.Random(seed), Counter()
    for _ in range(count):
        text = chance.choice(NOTATIONS)
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(text))
            text = (
                text[:at]
                + chance.choice(NOTATION_BITS) * chance.randint(0, 1)
                + text[at + chance.randint(0, 2) :]
            )
        with capped(text, tally):
            tally["read" if _rolls_rightly(text, chance) else "refused"] += 1
    return tally


def _rolls_rightly(text, chance):
    """It reads back as it is written, and comes to a total that its bounds and its odds allow."""
    with suppress(Mistake):
        tree = parse_formula(text)
        assert len(written(tree)) < 3 * LONGEST_FORMULA
        build(tree, lambda _: 3)
    try:
        dice = notation.parse(text)
    except Mistake as mistake:
        assert 0 < len(mistake.message) < 300
        return False
    assert notation.parse(str(dice)) == dice
    open_throw = OpenThrow(Throw(dice.expr), "", "")
    while not open_throw.complete and len(open_throw.handfuls) < 200:
        due = open_throw.next
        open_throw.add(due.sides, chance.choice(due.span()), "script")
    if open_throw.complete:
        landed, (low, high) = open_throw.landed(), bounds(dice.expr)
        assert (low is None or low <= landed.value) and (high is None or landed.value <= high)
        assert isinstance(dice.worked(landed.values), str)
        totals = [outcome.label for outcome, _ in odds(open_throw.throw)]
        assert not totals or str(landed.value) in totals
    return True


def samples():
    """By kind of file."""
    found = {"config": [(shipped("config") / "device.yaml").read_bytes(), FULL_CONFIG.encode()]}
    found |= {
        kind: [seed(game, f"{kind}.yaml").read_bytes() for game in game_files()]
        for kind in ("party", "evening")
    }
    found["house rules"] = [
        yamlfile.dump(
            {"house_rules": load_game(game).rule_values} | yamlfile.load(seed(game, "evening.yaml")).data
        ).encode()
        for game in game_files()
    ]
    return found


def mutate(text, chance):
    """Mostly in ways that leave it YAML, so that the checks behind the parser are reached."""
    lines, kind = text.splitlines(keepends=True) or [b""], chance.random()
    if kind < 0.7 and (found := list((_VALUE if kind < 0.5 else _WORD).finditer(text))):
        start, end = chance.choice(found).span()
        other = chance.choice(ODD_VALUES).encode() if chance.random() < 0.65 else chance.choice(found)[0]
        return text[:start] + other + text[end:]
    if kind < 0.85:
        at = chance.randrange(len(lines))
        lines[at] = chance.choice(
            (b"", lines[at] * 2, b"  " + lines[at], lines[at].lstrip(), chance.choice(lines))
        )
        return b"".join(lines)
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice((b"", chance.choice(ODD_BYTES) + text[at + chance.randint(0, 1) :]))


def yaml_files(count, seed):
    chance, tally, kinds, runner = random.Random(seed), Counter(), samples(), CliRunner()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "typed.yaml")
        located = re.compile(rf"{re.escape(str(path))}:\d+: \S")
        for _ in range(count):
            kind = chance.choice(list(kinds))
            text = chance.choice(kinds[kind])
            for _ in range(chance.choice((1, 1, 1, 2, 3))):
                text = mutate(text, chance)
            path.write_bytes(text)
            command = (
                ["check"] if kind == "config" else chance.choice((["check"], ["sim"], ["sim", "--json"]))
            )
            with capped(text, tally):
                result = runner.invoke(main, [*command, str(path)], catch_exceptions=False)
                assert result.exit_code in (0, 1, 2)
                assert not result.exit_code or located.match(result.stderr), result.stderr
                assert result.exit_code != 2 or len(result.stderr) < 1000, result.stderr
            tally["refused with FILE:LINE" if result.exit_code == 2 else "read"] += 1
    return tally
