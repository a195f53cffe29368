"""An application and the tab that shows it."""

import time

from remake.hosts.browser import limits
from remake.hosts.browser.connection import Connection, Farewell
from remake.hosts.browser.messages import Hello
from remake.hosts.browser.tab import Tab
from remake.toolbox.events import Focus
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.remote import Audience

_TICKS_PER_FRAME = {Audience.OWNER: 1, Audience.PLAYER: 2, Audience.ONLOOKERS: 3}
_INPUT_SECONDS = 0.004  # in one tick; the rest of the input waits for the next


class Visit:
    def __init__(self, connection: Connection) -> None:
        self.link, self.connection = connection.link, connection
        self.tab = Tab(connection.tell, connection.link.audience, connection.hello.remembered)
        self.link.note_presence(True)  # first, or its own first picture would call it away
        try:
            self.application = self.link.start(self.tab)
        except Exception:
            self.link.note_presence(False)
            raise
        self._processor = limits.Allowance(limits.PROCESSOR_SHARE, limits.PROCESSOR_SHARE * limits.SAVED_SECONDS)
        self._screen: Surface | None = None
        self._is_shown = False
        self._ticks_until_frame = 0
        self._left_at: float | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether its page, which has gone, may come back to it."""
        if self.link.audience is Audience.OWNER:
            return True
        has_dropped = self.connection.farewell is Farewell.DROPPED and bool(self.connection.hello.page)
        return has_dropped and time.monotonic() - (self._left_at or time.monotonic()) < limits.RETURN_SECONDS

    def awaits(self, hello: Hello) -> bool:
        """The owner's takes any page, and a guest's only the one that it had."""
        return self.is_awaited and (self.link.audience is Audience.OWNER or hello.page == self.connection.hello.page)

    def note_absence(self) -> None:
        if self._left_at is None:
            self._left_at = time.monotonic()
            self.link.note_presence(False)

    def reconnect(self, connection: Connection) -> None:
        self.note_absence()
        self.connection, self._left_at = connection, None
        self.link.note_presence(True)
        self.tab.reconnect(connection.tell)
        self._is_shown = False
        for active in (False, True):  # the last page may have gone in the middle of a drag
            self.application.handle(Focus(active))

    def step(self) -> None:
        if self.connection.inbox and not self.connection.farewell:
            self._deliver()
        if not self.application.finished:
            self.application.tick()
        self._ticks_until_frame -= 1
        if self.application.finished:
            self.connection.end(Farewell.FINISHED)
        elif self._ticks_until_frame <= 0 and self.connection.wants_frame and not self.connection.farewell:
            self._show()

    def _deliver(self) -> None:
        """A guest who keeps asking for costly things is answered more slowly, and holds nobody else up."""
        if self.link.audience is not Audience.OWNER and self._processor.is_spent:
            return
        began = time.thread_time()
        while self.connection.inbox and not self.application.finished and time.thread_time() - began < _INPUT_SECONDS:
            self.tab.deliver(self.connection.inbox.popleft(), self.application)
        self._processor.spend(time.thread_time() - began)

    def _show(self) -> None:
        if screen := self.application.frame():
            self._screen, self._is_shown = screen, False
        if self._screen and not self._is_shown:
            self.connection.show(self._screen.pixels)
            self._is_shown = True
            self._ticks_until_frame = _TICKS_PER_FRAME[self.link.audience]
