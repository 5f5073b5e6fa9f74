from contextlib import ExitStack, closing

import pytest

from tests.device.bluetooth.room import Room


@pytest.fixture
def open_room(monkeypatch):
    """With the driver's pauses cut short."""
    monkeypatch.setattr("device.hardware.bluetooth.link.RETRY_SECONDS", 0.05)
    for name, seconds in {"SCAN_SECONDS": 0.3, "REST_SECONDS": 0.005, "BLINK_SECONDS": 0.1}.items():
        monkeypatch.setattr(f"device.hardware.bluetooth.radio.{name}", seconds)
    with ExitStack() as stack:
        yield lambda *given, **options: stack.enter_context(closing(Room(*given, **options)))
