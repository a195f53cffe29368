"""The applications' side of the server. They share caches, so all of them run on the thread that calls `pump`."""

import contextlib
import signal
import time
from collections.abc import Callable, Iterable, Iterator

from remake.hosts.browser import limits
from remake.hosts.browser.addresses import Addresses, listening_socket
from remake.hosts.browser.awake import staying_awake
from remake.hosts.browser.connection import Connection, Farewell
from remake.hosts.browser.door import Door
from remake.hosts.browser.listener import Listener
from remake.hosts.browser.outside import Outside
from remake.hosts.browser.visit import Visit
from remake.toolbox.events import TICKS_PER_SECOND, QuitRequested
from remake.toolbox.remote import Audience, Link, Reach

_STALL = 0.25  # seconds; ticks that are later than this are not made up for


class BrowserServer:
    def __init__(self, address: str | None, port: int, report: Callable[[Exception], object]) -> None:
        self._socket = listening_socket(address, port)
        self._addresses = Addresses(self._socket, address)
        self._door = Door(self._addresses)
        self._outside = Outside(self._addresses, self._door)
        self._awake: contextlib.ExitStack | None = None
        self._report = report
        self._listener: Listener | None = None
        self._keys: set[str] = set()
        self.visits: list[Visit] = []

    @property
    def port(self) -> int:
        return int(self._addresses.port)

    @property
    def is_visited(self) -> bool:
        return bool(self.visits)

    @property
    def reach(self) -> Reach:
        return self._outside.reach

    def admit(self, links: Iterable[Link]) -> None:
        links = tuple(links)
        self._keys = {link.key for link in links}
        # Nobody is answered before the first links are known, or a page that has been waiting would be told no.
        self._listener = self._listener or Listener(self._socket, self._addresses, self._door, links)
        self._listener.links = links

    def set_public_url(self, url: str | None) -> str | None:
        self._outside.set_public_url(url)
        return self._addresses.public_url

    def start_tunnel(self) -> None:
        self._outside.start_tunnel()

    def stop_tunnel(self) -> None:
        self._outside.stop_tunnel()

    def bases(self) -> list[str]:
        return self._addresses.bases()

    def pump(self) -> None:
        self._outside.follow()
        if self._addresses.is_for_others and not self._awake:
            self._awake = contextlib.ExitStack()
            self._awake.enter_context(staying_awake())
        if self._listener and self._listener.arrivals:
            self._welcome(self._listener.arrivals.popleft())  # one in a tick, since starting takes a while
        for visit in list(self.visits):
            is_admitted = visit.link.key in self._keys
            if not is_admitted:
                visit.connection.end(Farewell.WRONG_LINK)
            with self._guarding(visit):
                if not visit.connection.farewell:
                    visit.step()
                elif is_admitted and visit.is_awaited:
                    visit.note_absence()
                    visit.step()
                else:
                    self._dismiss(visit)

    def close(self) -> None:
        for visit in list(self.visits):
            self._dismiss(visit)
        if self._listener:
            self._listener.close()
        self._outside.stop_tunnel()
        if self._awake:
            self._awake.close()
        self._socket.close()

    def _welcome(self, connection: Connection) -> None:
        if connection.link.key not in self._keys:
            connection.end(Farewell.WRONG_LINK)
        if connection.farewell:
            return
        fellows = [each for each in self.visits if each.link.key == connection.link.key]
        try:
            if visit := next((each for each in fellows if each.awaits(connection.hello)), None):
                visit.reconnect(connection)
                return
            room = limits.ONLOOKERS if connection.link.audience is Audience.ONLOOKERS else 1
            if len(fellows) >= room and (absent := next((each for each in fellows if each.connection.farewell), None)):
                self._dismiss(absent)
            self.visits.append(Visit(connection))
        except Exception as error:
            connection.end(Farewell.FAULT)
            self._report(error)

    def _dismiss(self, visit: Visit) -> None:
        self.visits.remove(visit)
        visit.note_absence()
        try:
            if not visit.application.finished:
                visit.application.handle(QuitRequested())
        except Exception as error:
            self._report(error)

    @contextlib.contextmanager
    def _guarding(self, visit: Visit) -> Iterator[None]:
        """A fault in one application ends only its own connection."""
        try:
            yield
        except Exception as error:
            visit.connection.end(Farewell.FAULT)
            self._report(error)
            self._dismiss(visit)


def keep_ticking(tick: Callable[[], object], until: Callable[[], bool] = lambda: False) -> None:
    """The loop of a program with no window. SIGTERM ends it, and so does Ctrl-C, which is raised between two ticks."""
    received: list[int] = []
    before = {each: signal.signal(each, lambda n, _: received.append(n)) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        due = time.monotonic()
        while not (received or until()):
            tick()
            now = time.monotonic()
            due = max(due + 1 / TICKS_PER_SECOND, now - _STALL)
            time.sleep(max(0, due - now))
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if signal.SIGINT in received:
        raise KeyboardInterrupt
