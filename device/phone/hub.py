"""The phones that are connected: lets them in, keeps them up to date and routes what they send."""

import asyncio
import logging
from collections import defaultdict
from time import thread_time
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web
from msgspec import DecodeError, json

from device.errors import Problem
from device.events import Job
from device.phone import campaigns, limits, protocol
from device.phone.commands import Desk
from device.phone.gate import Gate
from device.phone.links import Link, Links
from device.phone.phone import CROWDED, REVOKED, Phone
from device.phone.protocol import Denied, Plain, failure
from device.phone.queries import Queries
from device.phone.sight import seated
from device.phone.snapshot import Lookout
from device.phone.threads import aside, deferred
from device.phone.views import Sections, Views
from rules.errors import Mistake, Refusal

if TYPE_CHECKING:
    from device.screen.navigation import Navigator

PROTOCOL = "trayside"
_UNREADABLE = (DecodeError, RecursionError)
_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, console: "Navigator", links: Links, lookout: Lookout, gate: Gate) -> None:
        self.phones: list[Phone] = []
        self._console, self._links, self._lookout, self._gate = console, links, lookout, gate
        self._desk = Desk(console, links, lookout)
        self._views = Views(lookout.latest)
        self._thinking = asyncio.Lock()  # one query at a time, since each competes with the table for the GIL
        self._allowances: dict[str, limits.Allowance] = defaultdict(
            lambda: limits.Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        )

    @property
    def views(self) -> Views:
        if (snapshot := self._lookout.latest) is not self._views.snapshot:
            self._views = Views(snapshot, self._views)
        return self._views

    def nudge(self) -> None:
        for phone in self.phones:
            phone.nudge()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        """The key comes as a second subprotocol: the one header that a page can set on a socket."""
        offered = [part.strip() for part in request.headers.get("Sec-WebSocket-Protocol", "").split(",")]
        if len(offered) != 2 or offered[0] != PROTOCOL or not request.transport:
            raise web.HTTPUnauthorized  # before aiohttp logs what was offered
        socket = web.WebSocketResponse(
            protocols=[PROTOCOL],
            compress=False,
            max_msg_size=limits.MESSAGE_BYTES,
            heartbeat=limits.STALL_SECONDS,
            timeout=1,
        )
        transport = request.transport
        await socket.prepare(request)
        link = self._links.find(offered[1])
        if not link or self._crowded(link):
            await socket.close(code=CROWDED if link else REVOKED)
            return socket
        self._gate.trust(transport)
        phone = Phone(socket, transport, link.key, lambda: self._view(link.key))
        self.phones.append(phone)
        self._wake_the_box()
        sending = asyncio.create_task(phone.keep_up())
        try:
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    reply = await self._reply(phone.key, message.data)
                    if await phone.catch_up():  # first, so that its next command has seen this one
                        await phone.send(json.encode(reply))
        finally:
            self.phones.remove(phone)
            sending.cancel()
            self._wake_the_box()
        return socket

    def _wake_the_box(self) -> None:
        """Its pairing screens show who is connected."""
        self._console.inbox.put("web", Job(lambda: None))

    def _view(self, key: str) -> Sections | None:
        link = self._links.find(key)
        return self.views.of(link) if link else None

    def _crowded(self, link: Link) -> bool:
        """Players never crowd out the GM."""
        keys, gm = [phone.key for phone in self.phones], self._links.of()
        players = len(keys) - (keys.count(gm.key) if gm else 0)
        return keys.count(link.key) >= limits.PHONES_PER_LINK or (
            bool(link.who) and players >= limits.PLAYERS_PHONES
        )

    async def _reply(self, key: str, data: str | bytes) -> Plain:
        allowance = self._allowances[key]
        while not allowance.take():  # meanwhile nothing more is read from this phone
            await asyncio.sleep(1 / limits.MESSAGES_PER_SECOND)
        try:
            message = protocol.MESSAGE.decode(data)
        except _UNREADABLE as error:
            return {"id": _id_of(data), **failure(Mistake(f"the box cannot read that: {str(error)[:200]}"))}
        try:
            if not (link := self._links.find(key)):
                raise Denied("This link has been revoked")
            if isinstance(message, protocol.Command):
                reply = await self._command(link, message)
            else:
                reply = await self._query(link, message)
        except (Refusal, Mistake) as error:
            reply = failure(error)
        except Problem as problem:
            reply = failure(Problem("The box could not read the campaign") if link and link.who else problem)
        except Exception:
            _log.exception("A phone's %s failed", type(message).__name__)
            reply = failure(Problem("Something went wrong in the box"))
        return {"id": message.id, **reply}

    async def _command(self, link: Link, command: protocol.Command) -> Plain:
        def serve() -> Plain:
            reply = self._desk.serve(link, command)
            self._lookout.look(self._console.table)
            return reply

        run, reply = deferred(serve)
        if not self._console.inbox.put("web", Job(run)):
            raise Refusal("The box is busy. Try again")
        return await reply

    async def _query(self, link: Link, query: protocol.Query) -> Plain:
        def answer(views: Views) -> Plain:
            campaign, began = views.snapshot.campaign, thread_time()
            try:
                if link.who and not seated(link, campaign):
                    raise Denied(f"{link.who} is not at this table")
                if isinstance(query, protocol.Campaigns) and not link.who:
                    return campaigns.listing(self._console.library, campaign.path if campaign else None)
                if not views.standing:
                    raise Refusal("There is no campaign yet")
                return Queries(views.standing, views.snapshot.seen, link.who).answer(query)
            finally:
                spent.append(thread_time() - began)

        spent: list[float] = []
        async with self._thinking:
            views = self.views
            try:
                return await aside(lambda: answer(views))
            finally:
                self._allowances[link.key].charge(sum(spent))


def _id_of(data: str | bytes) -> str | None:
    try:
        return json.decode(data, type=protocol.Identified).id
    except _UNREADABLE:
        return None
