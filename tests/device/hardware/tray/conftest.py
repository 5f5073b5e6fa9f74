from contextlib import ExitStack, closing

import pytest

from device.hardware.tray.cable import Cable
from device.hardware.tray.simulated import SimulatedTray
from tests.device.hardware.tray.table import Table


@pytest.fixture
def tray():
    with closing(SimulatedTray()) as tray:
        yield tray


@pytest.fixture
def cable():
    """A serial device with nothing behind it."""
    with closing(Cable()) as cable:
        yield cable


@pytest.fixture
def open_table():
    with ExitStack() as stack:
        yield lambda port: stack.enter_context(closing(Table(port)))
