"""What a phone may ask of the box. docs/phones.md states these."""

from time import monotonic

MESSAGE_BYTES = 256 * 1024
BACKUP_BYTES = 512 * 1024 * 1024
GAME_BYTES = 3 * 1024 * 1024  # the largest game file, as JSON

MESSAGES_PER_SECOND, MESSAGE_BURST = 20, 60  # for each link
REQUESTS_PER_SECOND, REQUEST_BURST = 50, 300  # for each address; loading the page takes about 25
WORK_SHARE = 0.2  # of one core, for each link's odds and history

PHONES_PER_LINK = 8
PLAYERS_PHONES = 32
CONNECTIONS_PER_ADDRESS = 32
CONNECTIONS = 256

STRANGER_SECONDS = 15.0  # a connection that has shown no link is then closed
STALL_SECONDS = 10.0  # so is one that takes or sends nothing
BEAT_SECONDS = 1.0
GATHER_SECONDS = 0.04  # a burst of changes at the box goes out as one

LATE_SECONDS = 3.0  # a tap that takes longer to arrive is not carried out
HISTORY_PAGE = 30

GAME_SECONDS = 60.0  # to send a game file, and again to check it
CHECKS_AT_ONCE = 4
CHECKER_IDLE_SECONDS = 300.0


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = burst, monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._per_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, cpu_seconds: float) -> None:
        """Heavy work counts as many messages."""
        self._left -= cpu_seconds / WORK_SHARE * self._per_second
