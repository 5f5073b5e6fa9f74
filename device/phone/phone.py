"""One connected phone. Nothing queues up for it: when it can take more, it gets the newest view."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from aiohttp import WSMsgType, web

from device.phone import limits
from device.phone.sections import Sections

# Why a socket was closed, for the page to say.
REVOKED, CROWDED = 4401, 4429


class Phone:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        key: str,
        view: Callable[[], Sections | None],
    ) -> None:
        """`view` gives None once the link is revoked."""
        self.key, self._socket, self._transport, self._view = key, socket, transport, view
        self._has: Sections = {}
        self._behind = asyncio.Event()

    def nudge(self) -> None:
        self._behind.set()

    async def keep_up(self) -> None:
        """Sends changes as they come, and a beat in between so that the page notices silence."""
        while await self.catch_up(beat=True):
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.BEAT_SECONDS):
                    await self._behind.wait()
            await asyncio.sleep(limits.GATHER_SECONDS)
            self._behind.clear()
        await self._socket.close(code=REVOKED)

    async def catch_up(self, beat: bool = False) -> bool:
        if (view := self._view()) is None:
            return False
        news = [
            b'"%b":%b' % (name.encode(), data) for name, data in view.items() if self._has.get(name) != data
        ]
        self._has = view
        if news or beat:
            await self.send(b'{"clock":%.3f,"view":{%b}}' % (monotonic(), b",".join(news)))
        return True

    async def send(self, message: bytes) -> None:
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                await self._socket.send_frame(message, WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            self._transport.abort()
