import asyncio
import inspect
import shutil

import aiohttp
import pytest

from tests.device.phone.box import Box
from tests.device.phone.client import Client


@pytest.fixture
def box(tmp_path):
    """Phones are on, and there is no campaign."""
    made = Box(tmp_path / "data").switch_on()
    yield made
    made.close()


@pytest.fixture
def table(box):
    foes = {"Wolf": {"npc": True, "defense": 13}}
    return box.start("ether", {"Mara": {"stats": {"strength": 2}}, "Oda": {}} | foes)


class Network:
    """Its session lasts as long as an async test."""

    session = None

    async def phone(self, box, who="", **options):
        return await Client.connect(self.session, box.origin, box.link(who).key, **options)


@pytest.fixture
def net():
    return Network()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}

    async def run():
        async with aiohttp.ClientSession() as arguments["net"].session:
            await pyfuncitem.obj(**arguments)

    asyncio.run(run())
    return True


@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        pytest.skip("Chromium is not on the PATH (apt install chromium)")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def phone(chromium):
    """Opens an address at phone size. An error in any page's script fails the test."""
    from tests.device.phone.browsing import Phone

    opened = []

    def open_phone(url, **options):
        opened.append(Phone(chromium, url, **options))
        return opened[-1]

    yield open_phone
    for each in opened:
        each.page.context.close()
    assert [fault for each in opened for fault in each.faults] == []
