"""The GM's backups: a checked copy down to the phone, and one back up as a campaign of its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from shutil import disk_usage, rmtree

from aiohttp import web

from device.errors import Problem
from device.phone import limits
from device.phone.box import Box
from device.phone.gate import Gate
from device.phone.threads import aside
from device.storage.backups import copy_checked
from device.table.commands import GM_ONLY, NO_CAMPAIGN

_CHUNK = 256 * 1024
_ROOM_FOR_PLAY = 16 * 1024 * 1024


def require_gm(box: Box, request: web.Request) -> None:
    link = box.links.find(request.headers.get("Authorization", "").removeprefix("Bearer "))
    if not link:
        raise web.HTTPUnauthorized(text="This needs a link from the box")
    if link.who:
        raise web.HTTPForbidden(text=GM_ONLY)


class Transfers:
    def __init__(self, box: Box, gate: Gate) -> None:
        self._box, self._gate = box, gate
        self._folder = box.library.data_dir / "transfer"  # on the disk, as /tmp may be in memory
        self._busy = False
        self._restored = "", ""  # the last restore's id and file

    async def download(self, request: web.Request) -> web.StreamResponse:
        async with self._turn(request) as copy:
            campaign = self._box.snapshot.campaign
            if not (campaign and (path := campaign.path)):
                raise web.HTTPNotFound(text=NO_CAMPAIGN)
            self._require_room(path.stat().st_size)
            await aside(lambda: copy_checked(path, copy))
            response = web.StreamResponse(
                headers={"Cache-Control": "no-store", "Content-Disposition": "attachment"}
            )
            response.content_type, response.content_length = "application/vnd.sqlite3", copy.stat().st_size
            await response.prepare(request)
            with copy.open("rb") as source:
                while chunk := source.read(_CHUNK):
                    await asyncio.wait_for(response.write(chunk), limits.STALL_SECONDS)
            return response

    async def restore(self, request: web.Request) -> web.Response:
        """A retry with the same `Idempotency-Key` shelves nothing more."""
        async with self._turn(request) as copy:
            size, attempt = request.content_length, request.headers.get("Idempotency-Key", "")
            if size is None or "Content-Encoding" in request.headers:
                raise web.HTTPLengthRequired(text="Send the file as it is, with its length")
            if size > limits.BACKUP_BYTES:
                said = f"That file is over the limit of {limits.BACKUP_BYTES >> 20} MB"
                raise web.HTTPRequestEntityTooLarge(limits.BACKUP_BYTES, size, text=said)
            if not attempt or attempt != self._restored[0]:
                self._require_room(2 * size)
                with copy.open("wb") as target:
                    while chunk := await asyncio.wait_for(request.content.read(_CHUNK), limits.STALL_SECONDS):
                        target.write(chunk)
                self._restored = attempt, (await aside(lambda: self._box.library.adopt(copy))).name
            return web.json_response({"file": self._restored[1]})

    def _require_room(self, size: int) -> None:
        if disk_usage(self._folder).free < size + _ROOM_FOR_PLAY:
            raise web.HTTPInsufficientStorage(text="The box's disk has no room for that")

    @asynccontextmanager
    async def _turn(self, request: web.Request) -> AsyncIterator[Path]:
        require_gm(self._box, request)
        if self._busy:
            raise web.HTTPTooManyRequests(text="Another backup is on its way. Try again after it")
        self._gate.trust(request.transport)
        self._busy, copy = True, self._folder / "backup.db"
        try:
            rmtree(self._folder, ignore_errors=True)  # what a cut in power left
            self._folder.mkdir(parents=True)
            yield copy
        except Problem as problem:
            raise web.HTTPUnprocessableEntity(text=str(problem).replace(str(copy), "That file")) from None
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
            raise web.HTTPRequestTimeout from None
        except OSError as error:
            raise web.HTTPInsufficientStorage(text=f"The box's disk refused: {error.strerror}") from None
        finally:
            rmtree(self._folder, ignore_errors=True)
            self._busy = False
