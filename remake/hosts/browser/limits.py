"""How much the server puts up with. docs/friends.md lists these."""

import time
from collections.abc import Callable

MESSAGE_BYTES = 4096
OWNER_MESSAGE_BYTES = 16 << 20  # a pasted record
MESSAGES_PER_SECOND = 300
BYTES_PER_SECOND = 32 << 10
VISITS_PER_SECOND = 2  # by one link, since each visit starts an application
VISITS_AT_ONCE = 32
PROCESSOR_SHARE = 0.2  # of one core, for answering one guest's input

ONLOOKERS = 16
STRANGERS = 64  # connections that have not yet shown a key

HANDSHAKE_SECONDS = 10
KEEP_ALIVE_SECONDS = 10
STALL_SECONDS = 30
FILE_SECONDS = 300  # a piece of music on a slow link
RETURN_SECONDS = 600  # a guest's application waits this long for a page that has lost its connection

TUNNEL_SECONDS = 45  # for cloudflared to get an address
NEW_NAME_SECONDS = 15  # a name that is looked up before it exists may be remembered as unknown for half an hour

SAVED_SECONDS = 5  # a link that hiccups delivers this much of a rate in one rush


class Allowance:
    """Something that may be spent at a steady rate, and saved up to a limit."""

    def __init__(self, per_second: float, most: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second, self._most, self._clock = per_second, most, clock
        self._left, self._counted_at = most, clock()

    @property
    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left <= 0

    def spend(self, amount: float = 1) -> None:
        self._left -= amount

    def take(self, amount: float = 1) -> bool:
        """Spend this much if it is there, and say whether it was."""
        if self.is_spent or amount > self._left:
            return False
        self.spend(amount)
        return True
