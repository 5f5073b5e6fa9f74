"""The phone's requests on small and large tables, and what eight phones cost the box's buttons.

Requests are timed from a client on loopback, as the median of several, in the slowest of the games.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import aiohttp

from device.phone.limits import MESSAGES_PER_SECOND
from tests.device.phone.client import Client

ON_DISK = "/var/tmp"
TURNS, ACTIONS_AT_THE_BOX, PHONES = 7, 120, 8
SIZES = ((4, 10), (40, 100_000))


def pair(console, count):
    """On the table's thread: switches phones on. The origin, and the keys of the GM and the first players."""
    from device.screen.hardware.phones import phones_screen

    phones_screen(console)
    phones, table = console.phones, console.table
    phones.switch_on()
    party = table.state.party()
    players = [
        phones.links.issue(console.host.snapshot, party[place % len(party)]) for place in range(count - 1)
    ]
    return f"http://127.0.0.1:{phones.port}", [link.key for link in (phones.links.issue(), *players)]


class Crowd:
    """A phone for each key, in another process. Each asks for the history at every change."""

    def __init__(self, origin, keys):
        script = "import asyncio, tests.bench.phones as phones; asyncio.run(phones.follow())"
        self._child = subprocess.Popen(
            [sys.executable, "-c", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )
        self._child.stdin.write(json.dumps([origin, keys]).encode() + b"\n")
        self._child.stdin.flush()
        assert self._child.stdout.readline() == b"connected\n"

    def close(self):
        """How many messages the phones heard."""
        heard = self._child.communicate(timeout=20)[0]
        assert self._child.returncode == 0, "a phone lost the box"
        return int(heard)


async def follow():
    async def watch(phone):
        while True:
            revision = phone.view["seen"]["revision"]
            assert "history" in await phone.ask("history")
            while phone.view["seen"]["revision"] == revision:
                assert await phone.receive()

    origin, keys = json.loads(sys.stdin.readline())
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
        phones = [await Client.connect(session, origin, key) for key in keys]
        watching = [group.create_task(watch(phone)) for phone in phones]
        print("connected", flush=True)
        await asyncio.to_thread(sys.stdin.read)
        for each in watching:
            each.cancel()
    print(sum(len(phone.heard) for phone in phones))


async def time_requests(origin, key, step):
    times = {}

    async def timed(name, request):
        await asyncio.sleep(1 / MESSAGES_PER_SECOND)
        began = time.perf_counter()
        reply = await request()
        times.setdefault(name, []).append(time.perf_counter() - began)
        assert isinstance(reply, Client) or "error" not in reply, reply
        return reply

    async with aiohttp.ClientSession() as session:
        for _ in range(TURNS):
            gm = await timed("connect and get the table", lambda: Client.connect(session, origin, key))
            await timed("live odds", lambda gm=gm: gm.ask("preview", step=step))
            await timed("begin a throw", lambda gm=gm: gm.command("Begin", step=step))
            while gm.view["waiting"]:
                await timed("dice to saved result", lambda gm=gm: gm.command("RollForMe"))
            await timed("a page of history", lambda gm=gm: gm.ask("history"))
            await gm.socket.close()
    return {name: median(each) for name, each in times.items()}


def at_the_box(live):
    """The 99th percentile from a press or a typed face to its frame."""
    times = []
    for _ in range(ACTIONS_AT_THE_BOX):
        presses, face = live.action()
        times += [*presses, face]
    return quantiles(times, n=100)[-1]


def measure():
    """A list of (figure, our seconds, peer or None, the peer's seconds or None, target)."""
    from msgspec import to_builtins

    from tests.bench.campaigns import cases, first_test
    from tests.bench.live import Live

    figures = []
    with tempfile.TemporaryDirectory(dir=ON_DISK) as scratch:
        for sheets, actions in SIZES:
            size, requests, buttons = f"{sheets} sheets, {actions:,} actions", [], []
            for case in cases(Path(scratch), sheets=[sheets], actions=[actions]):
                with closing(Live(case)) as live:
                    table, alone = live.console.table, at_the_box(live)
                    origin, keys = live.on_table(lambda live=live: pair(live.console, PHONES))
                    with closing(Crowd(origin, keys)):
                        buttons.append((at_the_box(live), alone))
                    step = to_builtins(first_test(table, table.state.party()[0]))
                    requests.append(asyncio.run(time_requests(origin, keys[0], step)))
            for name in requests[0]:
                figures.append(
                    (
                        f"phone: {name}, {size}",
                        max(each[name] for each in requests),
                        None,
                        None,
                        "under 50 ms",
                    )
                )
            crowded, alone = max(buttons)
            figures.append(
                (
                    f"press to frame with {PHONES} phones, p99, {size}",
                    crowded,
                    "phones off",
                    alone,
                    "under 10 ms",
                )
            )
    return figures


if __name__ == "__main__":
    for name, ours, peer, theirs, target in measure():
        beside = f" ({peer}: {theirs * 1e3:.2f} ms)" if peer else ""
        print(f"{name}: {ours * 1e3:.2f} ms{beside}; target: {target}")
