"""The box, as the server's thread may use it."""

from collections.abc import Callable

from device.errors import Problem
from device.events import Event, Job, Typing
from device.inbox import Inbox
from device.phone.links import Links
from device.table.host import Host
from device.table.snapshot import Snapshot
from rules.errors import Refusal


class Box:
    """`host` and `trouble` are for the table's thread alone, which also sets `snapshot` and `typing`."""

    def __init__(self, host: Host, inbox: Inbox, links: Links, trouble: Callable[[Problem], None]) -> None:
        assert host.library
        self.host, self.library = host, host.library
        self.inbox, self.links, self.trouble = inbox, links, trouble
        self.snapshot = Snapshot()
        self.typing: Typing | None = None

    def send(self, event: Event) -> None:
        if not self.inbox.put("web", event):
            raise Refusal("The box is busy. Try again")

    def wake(self) -> None:
        self.inbox.put("web", Job(lambda: None))
