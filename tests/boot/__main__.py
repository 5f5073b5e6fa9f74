"""`make boot-test`: boots Debian under QEMU, installs Trayside in it, and plays. It must run as root.

Name checks to run only those, as in `make boot-test CHECKS="tray phone"`. Unless `install` is among them,
Trayside is then installed before the boot, which is much quicker.
"""

import os
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from tests.boot import cards
from tests.boot import check_links as links
from tests.boot import check_parts as parts
from tests.boot import check_survival as survival
from tests.boot.machine import Machine
from tests.boot.player import Player
from tests.boot.system import CACHE

# The two cards run side by side, and the checks of each follow one another on it.
CHECKS = {
    cards.FRESH: (
        survival.install,
        *(parts.service, parts.screen, parts.buttons, parts.idle, parts.one_row, parts.late_buttons),
        *(parts.encoder, parts.camera, parts.tray, parts.doctor),
        *(links.phone, links.hotspot, links.join, links.stick),
        *(survival.watchdog, survival.power_cut, survival.shut_down),
    ),
    cards.OLD: (survival.roll_back, survival.upgrade),
}
INSTALL_FIRST = (
    "/home/pi/trayside/install.sh --board reference --with camera; trayside install --set camera=off"
)


def passes(check, box: Player) -> bool:
    began = time.monotonic()
    try:
        if not box.machine.qemu:
            box.machine.power_on()
        note = check(box)
    except Exception:
        print(f"FAIL {check.__name__}: {check.__doc__}\n{traceback.format_exc()}", flush=True)
        with suppress(Exception):
            print(box.sh("journalctl -b -n 30 --no-hostname"), flush=True)
        return False
    told = "; ".join(filter(None, (note, f"{time.monotonic() - began:.0f} s")))
    print(f"ok   {check.__name__}: {check.__doc__} ({told})", flush=True)
    return True


def boot(names: list[str], root: Path) -> list[bool]:
    if not (chosen := [check for check in CHECKS[root] if check.__name__ in names]):
        return []
    machine = Machine(CACHE / f"{root.name}-{os.getpid()}.img")
    skips_install = root == cards.FRESH and survival.install not in chosen
    try:
        cards.write_card(machine.card, root, INSTALL_FIRST if skips_install else "")
        return [passes(check, Player(machine)) for check in chosen]
    finally:
        machine.pull_the_plug()
        machine.card.unlink(missing_ok=True)
        machine.card.with_suffix(".console").unlink(missing_ok=True)


def main(names: list[str]) -> int:
    known = [check.__name__ for checks in CHECKS.values() for check in checks]
    if set(names) - set(known) or os.geteuid() != 0:
        sys.exit(f"{__doc__}\nThe checks: {' '.join(known)}")
    cards.prepare()
    with ThreadPoolExecutor() as pool:
        outcomes = [each for card in pool.map(partial(boot, names or known), CHECKS) for each in card]
    print(f"{sum(outcomes)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
