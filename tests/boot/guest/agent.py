"""Runs in the guest as root, and does what the test asks over a virtual serial port.

Each request is a pickled function name and its arguments. Each answer is a pickled result or exception.
"""

import os
import pickle
import subprocess
import time
from itertools import pairwise
from pathlib import Path

FRAME = Path("/run/trayside/frame")


def sh(script):
    done = subprocess.run(script, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode, done.stdout.decode(errors="replace")


def read(path):
    return Path(path).read_bytes()


def write(path, content):
    with open(path, "wb") as file:
        file.write(content)


def frame(after):
    """What the daemon last drew, once that much time has passed."""
    time.sleep(after)
    return FRAME.read_bytes() if FRAME.exists() else None


def drive(changes):
    """Each is a pin, its level, and the seconds for which it then stays so. Gives those times as measured."""
    chip = next(Path("/sys/devices/platform/header").glob("gpiochip*"))
    pulls = {pin: os.open(chip / f"sim_gpio{pin}/pull", os.O_WRONLY) for pin, _, _ in changes}
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
    times = [time.monotonic()]
    for pin, level, seconds in changes:
        os.write(pulls[pin], b"pull-up" if level else b"pull-down")
        if seconds >= 0.001:
            time.sleep(seconds)
        while time.monotonic() < times[-1] + seconds:
            pass
        times.append(time.monotonic())
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    for descriptor in pulls.values():
        os.close(descriptor)
    return [end - start for start, end in pairwise(times)]


port = os.open("/dev/virtio-ports/agent", os.O_RDWR)
with open(port, "rb") as requests, open(port, "wb", closefd=False) as answers:
    answer = "ready"
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        name, *arguments = pickle.load(requests)
        try:
            answer = {each.__name__: each for each in (sh, read, write, frame, drive)}[name](*arguments)
        except OSError as error:
            answer = error
