"""One limit on a run of work whose pieces each have a limit of their own, such as a game file's examples.

The unit is the step of rules/dice/work.py. Outside `allowing`, nothing is counted.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Overspent(Exception):
    """The whole run has taken more work than it may."""


_left: ContextVar[float | None] = ContextVar("left", default=None)


@contextmanager
def allowing(steps: int) -> Iterator[None]:
    token = _left.set(steps)
    try:
        yield
    finally:
        _left.reset(token)


def charge(steps: float) -> None:
    if (left := _left.get()) is not None:
        if steps > left:
            raise Overspent
        _left.set(left - steps)
