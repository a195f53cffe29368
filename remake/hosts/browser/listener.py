"""The network, on a thread of its own. It lets pages in, holds them to the limits, and runs no application."""

import asyncio
import contextlib
import hmac
import logging
import socket
import threading
from collections import Counter, deque
from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from remake.hosts.browser import limits, site
from remake.hosts.browser.addresses import Addresses
from remake.hosts.browser.connection import Connection, Farewell
from remake.hosts.browser.limits import Allowance
from remake.hosts.browser.messages import MALFORMED, Hello, read_hello
from remake.toolbox.remote import Audience, Link

_KEEP_ALIVE = '{"kind":"alive"}'  # a page cannot see WebSocket pings, and must notice a dead link too
_CLOSING_SECONDS = 1
_UNKNOWN_NAME = "This server does not know itself by that name. Its owner can set a public address."

_SILENT = logging.Logger("unused", logging.CRITICAL + 1)  # what strangers send must not fill the owner's terminal


class _Strangers:
    """The connections that have shown no key. When there are too many, the address with most loses its oldest.

    Turning the newest away would let anybody lock the players out, by opening connections and saying nothing.
    """

    def __init__(self) -> None:
        self._addresses: dict[ServerConnection, str] = {}

    def add(self, websocket: ServerConnection) -> None:
        self._addresses[websocket] = (websocket.remote_address or ("",))[0]
        if len(self._addresses) > limits.STRANGERS:
            counts = Counter(self._addresses.values())
            oldest = max(self._addresses, key=lambda each: counts[self._addresses[each]])
            self.discard(oldest)
            oldest.transport.abort()

    def discard(self, websocket: ServerConnection) -> None:
        self._addresses.pop(websocket, None)

    def drop_all(self) -> None:
        for websocket in list(self._addresses):
            websocket.transport.abort()


class _MeteredSocket(ServerConnection):
    """Counts bytes as they arrive, so that headers, pings and unfinished messages count too."""

    def __init__(self, strangers: _Strangers, message_bytes: int, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._strangers = strangers
        self._bytes = Allowance(limits.BYTES_PER_SECOND, limits.BYTES_PER_SECOND * limits.SAVED_SECONDS + message_bytes)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Or a frame that follows a sound waits 40 ms for the page's acknowledgement. asyncio does this only for a
        # listening socket of its own making.
        with contextlib.suppress(OSError):  # the page has gone already
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._strangers.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._strangers.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()


class Listener:
    def __init__(self, listening: socket.socket, addresses: Addresses, links: Sequence[Link]) -> None:
        self.links = links
        self.arrivals: deque[Connection] = deque(maxlen=4 * limits.VISITS_AT_ONCE)  # the other thread takes them
        self._addresses = addresses
        self._connections: list[Connection] = []
        self._strangers = _Strangers()
        self._visits: dict[str, Allowance] = {}
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=[listening], name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._wake(self._stopping)
        self._thread.join(2 * _CLOSING_SECONDS)

    def _wake(self, event: asyncio.Event) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(event.set)

    def _run(self, listening: socket.socket) -> None:
        with contextlib.closing(self._loop):
            self._loop.run_until_complete(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        is_owners = any(link.audience is Audience.OWNER for link in self.links)
        message_bytes = limits.OWNER_MESSAGE_BYTES if is_owners else limits.MESSAGE_BYTES
        metered: Any = partial(_MeteredSocket, self._strangers, message_bytes)
        server = await serve(
            self._attend,
            sock=listening,
            create_connection=metered,
            process_request=self._answer,
            server_header=None,
            compression=None,
            max_size=message_bytes,
            open_timeout=limits.HANDSHAKE_SECONDS,
            ping_interval=limits.KEEP_ALIVE_SECONDS,
            ping_timeout=limits.STALL_SECONDS,
            close_timeout=limits.HANDSHAKE_SECONDS,
            logger=_SILENT,
        )
        await self._stopping.wait()
        server.close(close_connections=False)
        self._strangers.drop_all()
        for connection in self._connections:
            connection.end(Farewell.HOST_LEFT)
        await server.wait_closed()

    def _answer(self, websocket: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal, or None to go on to a WebSocket."""
        host, origin = (", ".join(request.headers.get_all(name)) for name in ("Host", "Origin"))
        if not self._addresses.is_ours(host, websocket.local_address[0]):
            return site.refusal(HTTPStatus.FORBIDDEN, _UNKNOWN_NAME)
        if "Upgrade" not in request.headers:
            return site.file_response(self._addresses.within(request.path))
        if not self._addresses.is_our_page(origin, host):
            return site.refusal(HTTPStatus.FORBIDDEN, _UNKNOWN_NAME)
        return None

    async def _attend(self, websocket: ServerConnection) -> None:
        farewell = Farewell.PAST_LIMITS
        with contextlib.suppress(ConnectionClosed, *MALFORMED, asyncio.TimeoutError):
            hello = read_hello(await asyncio.wait_for(websocket.recv(decode=True), limits.HANDSHAKE_SECONDS))
            found = self._link_for(hello)
            farewell = found if isinstance(found, Farewell) else await self._carry(websocket, found, hello)
        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(websocket.close(farewell), _CLOSING_SECONDS)
        websocket.transport.abort()

    def _link_for(self, hello: Hello) -> Link | Farewell:
        """The link that a page may come in by, once room has been made for it, or why it may not."""
        link = next((each for each in self.links if hmac.compare_digest(each.key.encode(), hello.key.encode())), None)
        if link is None:
            return Farewell.WRONG_LINK
        present = [each for each in self._connections if each.link.key == link.key and not each.farewell]
        is_shared = link.audience is Audience.ONLOOKERS
        if not is_shared and hello.by_itself and any(each.hello.page != hello.page for each in present):
            return Farewell.DISPLACED  # an old tab has woken up
        visits = self._visits.setdefault(link.key, Allowance(limits.VISITS_PER_SECOND, limits.VISITS_AT_ONCE))
        if (is_shared and len(present) >= limits.ONLOOKERS) or not visits.take():
            return Farewell.FULL
        for connection in () if is_shared else present:
            connection.end(Farewell.DISPLACED)
        return link

    async def _carry(self, websocket: ServerConnection, link: Link, hello: Hello) -> Farewell:
        self._strangers.discard(websocket)
        news = asyncio.Event()
        connection = Connection(link, hello, partial(self._wake, news))
        self._connections.append(connection)
        self.arrivals.append(connection)
        reading = asyncio.create_task(_read(websocket, connection))
        try:
            return await _write(websocket, connection, news)
        finally:
            reading.cancel()
            connection.end(Farewell.PAST_LIMITS)
            self._connections.remove(connection)


async def _read(websocket: ServerConnection, connection: Connection) -> None:
    messages = Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGES_PER_SECOND * limits.SAVED_SECONDS)
    try:
        with contextlib.suppress(ConnectionClosed, *MALFORMED):
            while messages.take():
                connection.receive(await websocket.recv(decode=True))
    finally:
        connection.end(Farewell.PAST_LIMITS)  # if the page has gone, nobody hears this


async def _write(websocket: ServerConnection, connection: Connection, news: asyncio.Event) -> Farewell:
    while not connection.farewell:
        try:
            await asyncio.wait_for(news.wait(), limits.KEEP_ALIVE_SECONDS)
        except asyncio.TimeoutError:
            await asyncio.wait_for(websocket.send(_KEEP_ALIVE), limits.STALL_SECONDS)
        news.clear()
        for message in connection.outgoing():
            await asyncio.wait_for(websocket.send(message), limits.STALL_SECONDS)
    return connection.farewell
