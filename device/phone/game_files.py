"""The GM's game editor, as the server answers it. Nothing here touches the table or its thread."""

import asyncio

from aiohttp import web
from msgspec import DecodeError, json

from device.errors import Problem
from device.phone import game_protocol as asks
from device.phone import limits
from device.phone.box import Box
from device.phone.checker import Checker
from device.phone.gate import Gate
from device.phone.protocol import Plain, failure, unreadable
from device.phone.threads import aside
from device.phone.transfers import require_gm
from device.table import campaigns
from rules.errors import Mistake


class GameFiles:
    def __init__(self, box: Box, gate: Gate) -> None:
        self._box, self._gate = box, gate
        self._shelf = campaigns.games(box.library)
        self._checker = Checker(box.library.data_dir)
        self._shelving = asyncio.Lock()

    async def answer(self, request: web.Request) -> web.Response:
        require_gm(self._box, request)
        self._gate.trust(request.transport)
        try:
            ask = await _read(request)
            if isinstance(ask, asks.Check):
                reply = await self._checker.ask(ask)
            else:
                async with self._shelving:
                    reply = json.encode(await aside(lambda: self._shelve(ask)))
        except (Problem, Mistake) as error:
            reply = json.encode(failure(error))
        except OSError as error:
            reply = json.encode(failure(Problem(f"The box's disk refused: {error.strerror}")))
        return web.Response(body=reply, content_type="application/json")

    async def close(self, _app: web.Application) -> None:
        await self._checker.stop()

    def _shelve(self, ask: asks.Read | asks.Save | asks.Remove) -> Plain:
        shelf = self._shelf
        match ask:
            case asks.Read(name):
                version = shelf.version(name) if name in shelf.own_names() else ""
                return {"text": shelf.copy_of(name), "version": version}
            case asks.Remove(name):
                shelf.remove(name)
                return {}
            case asks.Save(text, file, version):
                if clash := shelf.clash(text, file, version):
                    return {"clash": clash}
                name = shelf.save(text, file)
                return {"file": name, "version": shelf.version(name)}


async def _read(request: web.Request) -> asks.Read | asks.Save | asks.Remove | asks.Check:
    try:
        async with asyncio.timeout(limits.GAME_SECONDS):
            return asks.ASK.decode(await request.clone(client_max_size=limits.GAME_BYTES).read())
    except web.HTTPRequestEntityTooLarge:
        raise Mistake("that is far more than a game file can hold") from None
    except (DecodeError, RecursionError, UnicodeError) as error:
        raise unreadable(error) from None
    except (TimeoutError, ConnectionError):
        raise web.HTTPRequestTimeout from None
