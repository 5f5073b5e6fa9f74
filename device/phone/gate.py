"""Checks made before any handler: how many connections, how many requests, and from which origin."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from device.phone import limits


class Gate:
    def __init__(self, server: Callable[[], web.Server]) -> None:
        self._server = server
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}
        self._allowance = lru_cache(maxsize=1024)(
            lambda _address: limits.Allowance(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)
        )

    def doorway(self) -> asyncio.Protocol:
        return _Doorway(self._admit)

    def _admit(self, transport: asyncio.Transport) -> None:
        for closed in [each for each in self._open if each.is_closing() and not each.get_write_buffer_size()]:
            self._open.pop(closed)[1].cancel()
        address = (transport.get_extra_info("peername") or ("",))[0]
        alike = sum(address == other for other, _ in self._open.values())
        if len(self._open) >= limits.CONNECTIONS or alike >= limits.CONNECTIONS_PER_ADDRESS:
            transport.abort()
            return
        self._open[transport] = (
            address,
            asyncio.get_running_loop().call_later(limits.STRANGER_SECONDS, transport.abort),
        )
        handler = self._server()()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def trust(self, transport: asyncio.Transport | None) -> None:
        """It has shown a link, so it may stay."""
        if transport in self._open:
            self._open[transport][1].cancel()

    def shut(self) -> None:
        for transport in self._open:
            transport.abort()

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._allowance(request.remote).take():
            refusal = web.Response(status=429, text="Too many requests. Wait a moment")
            refusal.force_close()
            return refusal
        # Browsers always name another origin. Without the header, the link alone decides.
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() != f"http://{request.host.lower()}":
            raise web.HTTPForbidden(text="Only the box's own page may do that")
        return await handler(request)


class _Doorway(asyncio.Protocol):
    """Holds a new connection only until the gate has counted it."""

    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.host if request.host.replace(".", "").replace(":", "").replace("-", "").isalnum() else ""
    sockets = f" ws://{host}" if host else ""  # older Safari does not count them as 'self'
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self'{sockets}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-cache")
