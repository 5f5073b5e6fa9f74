import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_campaigns(tmp_path_factory, monkeypatch):
    """No test may see the campaigns, the config or the Bluetooth of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / "home"
    monkeypatch.delenv("TRAYSIDE_DATA", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={home}/no-bus")


def pytest_sessionfinish(session, exitstatus):
    """CI installs everything, so a skip there hides something."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped") and exitstatus == 0:
        reporter.write_line("\nTests were skipped in CI")
        session.exitstatus = 1
