"""Which board and which extras: from the command line, from the box as it is, or by asking."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from device.appliance.bootfiles import boot_folder
from device.appliance.extras import CHOSEN, EXTRAS, PROGRAM, Extra
from device.errors import Problem

CONFIG = "etc/trayside/device.yaml"


class Options(NamedTuple):
    board: str | None
    added: list[str]
    dropped: list[str]
    asks: bool


class Choices(NamedTuple):
    board: str | None  # None keeps the config's
    extras: list[Extra]
    settings: list[str]  # as KEY=VALUE
    drops_extras: bool


def read_options(project: Path, arguments: Sequence[str]) -> Options:
    parser = argparse.ArgumentParser(
        prog="sudo ./install.sh",
        description="Makes this Raspberry Pi a Trayside box. Run again, it upgrades the box, keeps its "
        "campaigns, settings and extras, and puts the old version back if the new one does not come up.",
        epilog="The extras: " + "; ".join(f"{name}, for {EXTRAS[name].purpose}" for name in EXTRAS) + ".",
    )
    parser.add_argument("--board", type=_plain, choices=_boards(project), help="asked for, the first time")
    for flag, name, does in (("--with", "added", "add an extra"), ("--without", "dropped", "leave one out")):
        parser.add_argument(
            flag, dest=name, type=_plain, choices=EXTRAS, action="extend", nargs="+", default=[], help=does
        )
    parser.add_argument("--yes", action="store_true", help="ask nothing, and do not reboot")
    given = parser.parse_args(arguments)
    return Options(given.board, given.added, given.dropped, sys.stdin.isatty() and not given.yes)


def choose(project: Path, root: Path, options: Options) -> Choices:
    if not (root / boot_folder(root) / "config.txt").exists():
        raise Problem(
            f"There is no {root / boot_folder(root)}/config.txt, so this is not a Raspberry Pi. "
            "To try Trayside on this computer, run: make play"
        )
    board, added, settings = options.board, set(options.added), _settings_in(root / CONFIG)
    if not (root / CONFIG).exists():
        board = board or _ask_for_board(project, options.asks)
        added |= _first_extras(options)
    named = re.search(r"board\W+([\w -]+)", settings)
    if profile := board or (named and _plain(named[1])):
        settings += _settings_in(project / f"config/boards/{profile}.yaml")
    in_use = {name for name, each in EXTRAS.items() if each.needed_by and re.search(each.needed_by, settings)}
    wanted = added | in_use | {name for name, extra in EXTRAS.items() if _is_present(root, extra)}
    extras = [extra for name, extra in EXTRAS.items() if name in wanted and name not in options.dropped]
    switched_on = [each.setting for each in extras if each.setting and each.name in added - in_use]
    return Choices(board, extras, switched_on, bool(options.dropped))


def agrees(question: str, usual: bool) -> bool:
    while True:
        answer = input(f"{question} [{'Y/n' if usual else 'y/N'}] ").strip().lower()
        if answer in ("", "y", "yes", "n", "no"):
            return answer.startswith("y") if answer else usual


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip().lower())


def _settings_in(file: Path) -> str:
    """Near enough to look for a word in. There is no YAML reader yet."""
    return re.sub("#.*", "", file.read_text("utf-8", "replace")).lower() + "\n" if file.exists() else ""


def _boards(project: Path) -> dict[str, str]:
    profiles = sorted((project / "config/boards").glob("*.yaml"), key=lambda path: path.stem)
    return {path.stem: re.findall("title: *(.*)", path.read_text("utf-8"))[0] for path in profiles}


def _ask_for_board(project: Path, may_ask: bool) -> str:
    boards = _boards(project)
    if not may_ask:
        raise Problem(f"Say which board this is, with --board: {', '.join(boards)}")
    numbered = {str(number): name for number, name in enumerate(boards, 1)}
    for number, name in numbered.items():
        print(f"  {number}  {name:22}{boards[name]}")
    while True:
        answer = _plain(input(f"Which screen and buttons does this box have? [1-{len(boards)}] "))
        if answer in numbered or answer in boards:
            return numbered.get(answer, answer)


def _first_extras(options: Options) -> set[str]:
    return {
        name
        for name, extra in EXTRAS.items()
        if extra.usual is not None and name not in (*options.added, *options.dropped)
        if (agrees(f"Add {extra.purpose}?", extra.usual) if options.asks else extra.usual)
    }


def _is_present(root: Path, extra: Extra) -> bool:
    program = root / PROGRAM.relative_to("/")
    chosen = (program / CHOSEN).read_text().split() if (program / CHOSEN).exists() else []
    by_hand = [path for module in extra.modules[:1] for path in program.glob(f"lib/*/site-packages/{module}")]
    return extra.name in chosen or bool(by_hand)
