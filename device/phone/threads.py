"""Work that the server's loop hands to another thread."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from device.events import Job
from device.phone.box import Box

T = TypeVar("T")


def _deferred(work: Callable[[], T]) -> tuple[Callable[[], None], "asyncio.Future[T]"]:
    """A function to call on any thread, and the outcome to await here."""
    outcome: Future[T] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    return run, asyncio.wrap_future(outcome)


async def at_the_table(box: Box, work: Callable[[], T]) -> T:
    run, outcome = _deferred(work)
    box.send(Job(run))
    return await outcome


async def aside(work: Callable[[], T]) -> T:
    """Unlike an executor's, this thread does not hold up the daemon's exit."""
    run, outcome = _deferred(work)
    threading.Thread(target=run, name="phones-work", daemon=True).start()
    return await outcome
