"""The daemon's side of the link, as small as a test needs."""

from device.hardware.tray.link import TrayLink
from device.inbox import Inbox


class Table:
    def __init__(self, port):
        self.inbox = Inbox()
        self.link = TrayLink(self.inbox, port, retry_s=0.002)
        self.link.start()

    def drain(self):
        return list(iter(lambda: self.inbox.get(0), None))

    def next(self):
        event = self.inbox.get(30)
        assert event is not None, "nothing reached the inbox"
        return event

    def close(self):
        self.link.close()
