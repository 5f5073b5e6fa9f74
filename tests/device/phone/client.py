"""A phone without a browser."""

import asyncio
import itertools
import json
import time

import aiohttp

PATIENCE = 10


class Client:
    """One phone. `heard` keeps every message, as text."""

    _ids = itertools.count()

    def __init__(self, socket):
        self.socket, self.view, self.heard = socket, {}, []

    @classmethod
    async def connect(cls, session, origin, key, **options):
        client = cls(await session.ws_connect(f"{origin}/live", protocols=("trayside", key), **options))
        await client.receive()
        return client

    async def receive(self):
        """None once the socket has closed."""
        message = await self.socket.receive(PATIENCE)
        if message.type != aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(message.data)
        decoded = json.loads(message.data)
        self.view |= decoded.get("view", {})
        return decoded

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds(self.view):
                assert await self.receive(), "the socket closed"

    async def reply(self):
        while "view" in (message := await self.receive()):
            pass
        return message

    async def ask(self, ask, **fields):
        await self.socket.send_json({"id": f"id-{next(self._ids)}", "ask": ask} | fields)
        return await self.reply()

    def message(self, do, **fields):
        """A command, as the page would send it now."""
        command = {"do": do, "seen": self.view["seen"]} | fields
        return {"id": f"id-{next(self._ids)}", "ask": "do", "at": time.monotonic(), "command": command}

    async def command(self, do, **fields):
        return await self.ask(**self.message(do, **fields))

    async def begin(self, action, *who, **options):
        return await self.command("Begin", step={"action": action, "who": who, "options": options})

    async def preview(self, action, *who, **options):
        return (await self.ask("preview", step={"action": action, "who": who, "options": options}))[
            "forecast"
        ]
