"""One page's connection. The network's thread holds one end of it, and the applications' thread the other."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterator
from enum import IntEnum

import numpy as np

from remake.hosts.browser import limits, tiles
from remake.hosts.browser.messages import Hello, Input, Taken, read_message
from remake.toolbox.graphics.colours import Pixels
from remake.toolbox.remote import Link

_MOST_NOTICES = 256  # waiting for a page that does not read
_HIDDEN = '{"kind":"hidden"}'  # a page that nobody sees has its frame, and will ask for the next when it shows again


class Farewell(IntEnum):
    """Why a connection ends, as its WebSocket close code. resources/web/socket.js has words for each."""

    PAGE_LEFT = 1000
    HOST_LEFT = 1001
    WRONG_LINK = 4001
    DISPLACED = 4002
    FULL = 4003
    FAULT = 4004
    PAST_LIMITS = 4005
    FINISHED = 4006
    DROPPED = 4007  # the network failed, and the same page is likely to come back


class Connection:
    """Nothing here grows without bound, and nothing waits. Deques and single assignments need no lock."""

    def __init__(self, link: Link, hello: Hello, wake: Callable[[], object]) -> None:
        self.link, self.hello = link, hello
        self.inbox: deque[Input] = deque(maxlen=limits.MESSAGES_PER_SECOND * limits.SAVED_SECONDS)
        self.farewell: Farewell | None = None
        self.wants_frame = True  # so a slow link skips frames, and never lags
        self.frame_sent_at: float | None = None  # while the page has not answered it
        self._wake = wake
        self._notices: deque[dict[str, object]] = deque(maxlen=_MOST_NOTICES)
        self._frames: deque[Pixels] = deque(maxlen=1)
        self._offered = self._sent = tiles.blank()

    # The applications' end

    def tell(self, notice: dict[str, object]) -> None:
        self._notices.append(notice)
        self._wake()

    def show(self, pixels: Pixels) -> None:
        if not np.array_equal(pixels, self._offered):
            self.wants_frame, self._offered = False, pixels.copy()
            self._frames.append(self._offered)
            self._wake()

    def end(self, farewell: Farewell) -> None:
        if self.farewell is None:
            self.farewell = farewell
            self._wake()

    # The network's end

    def receive(self, text: str | bytes) -> None:
        """Raises one of MALFORMED."""
        if text == _HIDDEN:
            self.frame_sent_at = None
        elif isinstance(message := read_message(text), Taken):
            self.frame_sent_at, self.wants_frame = None, True
        else:
            self.inbox.append(message)

    def outgoing(self) -> Iterator[str | bytes]:
        """Notices as text, and then the frame, which is encoded here so that the applications need not wait."""
        while self._notices:
            yield json.dumps(self._notices.popleft(), separators=(",", ":"))
        if self._frames:
            before, self._sent = self._sent, self._frames.popleft()
            self.frame_sent_at = time.monotonic()
            yield tiles.encode(before, self._sent)
