"""The phones that are connected: lets them in, keeps them up to date and routes what they send."""

import asyncio
import logging
from collections import defaultdict
from functools import partial
from time import thread_time

from aiohttp import WSMsgType, web
from msgspec import DecodeError, json
from msgspec.structs import asdict

from device.errors import Problem
from device.events import PhoneText
from device.phone import limits, protocol, queries
from device.phone.box import Box
from device.phone.commands import carry_out
from device.phone.gate import Gate
from device.phone.links import Link
from device.phone.phone import CROWDED, REVOKED, Phone
from device.phone.protocol import Plain, failure
from device.phone.sections import Sections, Views
from device.phone.threads import aside, at_the_table
from device.table import campaigns
from device.table.commands import NO_CAMPAIGN, NOT_SEATED, Denied
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Words

PROTOCOL = "trayside"
_UNREADABLE = (DecodeError, RecursionError)
_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, box: Box, gate: Gate) -> None:
        self.phones: list[Phone] = []
        self._box, self._links, self._gate = box, box.links, gate
        self._views = Views(box.snapshot)
        self._thinking = asyncio.Lock()  # one query at a time, since each competes with the table for the GIL
        self._allowances: dict[str, limits.Allowance] = defaultdict(
            lambda: limits.Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        )

    @property
    def views(self) -> Views:
        if (snapshot := self._box.snapshot) is not self._views.snapshot:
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
        self._box.wake()  # its pairing screens show who is connected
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
            self._box.wake()
        return socket

    def _view(self, key: str) -> Sections | None:
        link = self._links.find(key)
        if not link:
            return None
        return self.views.of(link) | {"typing": json.encode(None if link.who else self._box.typing)}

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
            return {"id": _id_of(data), **failure(protocol.unreadable(error))}
        try:
            link = self._links.require(key)
            if isinstance(message, protocol.Do):
                reply = asdict(await at_the_table(self._box, partial(carry_out, self._box, key, message)))
            elif isinstance(message, protocol.Type):
                reply = self._type(link, message)
            else:
                reply = await self._query(link, message)
        except (Refusal, Mistake) as error:
            reply = failure(error)
        except Problem as problem:
            hidden = link.who and isinstance(message, protocol.Query)
            reply = failure(Problem("The box could not read the campaign") if hidden else problem)
        except Exception:
            _log.exception("A phone's %s failed", type(message).__name__)
            reply = protocol.FAULT
        return {"id": message.id, **reply}

    def _type(self, link: Link, message: protocol.Type) -> Plain:
        typing = None if link.who else self._box.typing
        if not (typing and typing.prompt == message.prompt):
            raise Refusal("The box is no longer asking for that")
        text = Words(typing.longest).read(message.text)
        self._box.send(PhoneText(text, message.prompt))
        return {}

    async def _query(self, link: Link, query: protocol.Query) -> Plain:
        def answer(views: Views) -> Plain:
            campaign, began = views.snapshot.campaign, thread_time()
            try:
                if isinstance(query, protocol.Campaigns) and not link.who:
                    shelf = campaigns.shelf(self._box.library, campaign.path if campaign else None)
                    return {"games": campaigns.games(self._box.library).games(), "campaigns": shelf}
                if view := views.view(link):
                    return queries.answer(view, query, self._box.library)
                raise (Denied(NOT_SEATED) if link.who else Refusal(NO_CAMPAIGN))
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
