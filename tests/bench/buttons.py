"""What eight idle buttons cost through the real lgpio, whose thread polls. Only the chip is faked."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from device.hardware.inputs.gpio import TIMER_SLACK_NS
from tests.bench.figure import Figure

USUAL_SLACK_NS = 50_000
IDLE = """
import pathlib, sys, time
import gpiozero.pins.local
from device import config, inbox, yamlfile
from device.hardware.inputs import buttons, gpio

gpiozero.pins.local.get_pi_revision = lambda: 0x902120
gpio.TIMER_SLACK_NS = int(sys.argv[1])
events, reference = inbox.Inbox(), config.read_config(yamlfile.parse("", "defaults"))
held = buttons.Buttons(events, reference, gpio.open_factory(pathlib.Path()))
held.start()
assert not events.get(0.5)
before = time.process_time()
time.sleep(6)
print(100 * (time.process_time() - before) / 6)
"""


def measure(scratch):
    if not find_spec("lgpio"):
        print(
            "Left out the buttons: lgpio is not installed, and has no wheel for Python 3.13.", file=sys.stderr
        )
        return []
    folder = scratch / "buttons"
    (folder / "dev").mkdir(parents=True)
    (folder / "dev/gpiochip0").touch()
    chip = folder / "gpiochip.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", chip, Path(__file__).with_name("gpiochip.c")], check=True)
    options = {"cwd": folder, "env": os.environ | {"LD_PRELOAD": str(chip)}}
    ours, usual = (
        float(subprocess.check_output([sys.executable, "-c", IDLE, str(slack)], **options))
        for slack in (TIMER_SLACK_NS, USUAL_SLACK_NS)
    )
    name = "Idle: share of a core"
    return [Figure(name, "8 buttons through lgpio", ours, "lgpio as it comes", usual, times=0.5, unit="%")]
