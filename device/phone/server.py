"""The web server, on a thread of its own."""

import asyncio
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from aiohttp import web

from device.phone import limits
from device.phone.box import Box
from device.phone.game_files import GameFiles
from device.phone.gate import Gate, add_headers
from device.phone.hub import Hub
from device.phone.transfers import Transfers

STATIC = Path(__file__).parent / "static"
FONTS = Path(__file__).parents[1] / "screen" / "drawing" / "fonts"

# aiohttp quotes a malformed request in its log, and that request could hold a link.
_silent = logging.Logger(__name__, logging.CRITICAL + 1)


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def serve(
    listener: socket.socket,
    box: Box,
    started: Callable[[Hub, asyncio.AbstractEventLoop], None],
    stop: Future[None],
) -> None:
    def handlers() -> web.Server:
        assert runner.server
        return runner.server

    gate, loop = Gate(handlers), asyncio.get_running_loop()
    hub, transfers, games = Hub(box, gate), Transfers(box, gate), GameFiles(box, gate)
    app = web.Application(middlewares=[gate.check])
    app.on_response_prepare.append(add_headers)
    app.on_cleanup.append(games.close)
    app.add_routes(
        [
            web.get("/", _page),
            web.get("/live", hub.connect),
            web.get("/backup", transfers.download, allow_head=False),
            web.post("/backup", transfers.restore),
            web.post("/games", games.answer),
            web.static("/static", STATIC),
            web.static("/fonts", FONTS),
        ]
    )
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_silent,
        shutdown_timeout=0.05,
        keepalive_timeout=limits.STRANGER_SECONDS,
        auto_decompress=False,
    )
    await runner.setup()
    listening = await loop.create_server(gate.doorway, sock=listener)
    started(hub, loop)
    try:
        await asyncio.wrap_future(stop)
    finally:
        listening.close()
        gate.shut()
        await runner.cleanup()
