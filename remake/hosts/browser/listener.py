"""The network, on a thread of its own. It lets pages in, holds them to the limits, and runs no application."""

import asyncio
import contextlib
import hmac
import socket
import threading
import time
from collections import Counter, deque
from collections.abc import Sequence
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from remake.hosts.browser import limits
from remake.hosts.browser.addresses import Addresses
from remake.hosts.browser.connection import Connection, Farewell
from remake.hosts.browser.door import SILENT, Door
from remake.hosts.browser.limits import Allowance
from remake.hosts.browser.messages import MALFORMED, Hello, read_hello
from remake.toolbox.remote import Audience, Link, key_in

_KEEP_ALIVE = '{"kind":"alive"}'  # a page cannot see WebSocket pings, and must notice a dead link too
_CLOSING_SECONDS = 1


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
        self._deadline = self.loop.call_later(limits.HANDSHAKE_SECONDS, self._end_if_silent)

    def _end_if_silent(self) -> None:
        if not self.request:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._strangers.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._bytes.take(len(data)):
            self.transport.abort()
        elif self.request:
            super().data_received(data)
        else:  # nginx speaks HTTP/1.0 unless it is told not to, and websockets before 17 would hang up on it
            super().data_received(data.replace(b" HTTP/1.0\r\n", b" HTTP/1.1\r\n", 1))


class Listener:
    def __init__(self, listening: socket.socket, addresses: Addresses, door: Door, links: Sequence[Link]) -> None:
        self.links = links
        self.arrivals: deque[Connection] = deque(maxlen=4 * limits.VISITS_AT_ONCE)  # the other thread takes them
        self._addresses, self._door = addresses, door
        self._connections: list[Connection] = []
        self._strangers = _Strangers()
        self._visits: dict[str, Allowance] = {}
        # Windows's usual loop closes the listening socket when a guest resets a connection that is being accepted.
        self._loop = asyncio.SelectorEventLoop()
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
            open_timeout=limits.FILE_SECONDS,  # it covers the whole answer
            ping_interval=limits.KEEP_ALIVE_SECONDS,
            ping_timeout=limits.STALL_SECONDS,
            close_timeout=limits.HANDSHAKE_SECONDS,
            logger=SILENT,
        )
        await self._stopping.wait()
        server.close(close_connections=False)
        self._strangers.drop_all()
        for connection in self._connections:
            connection.end(Farewell.HOST_LEFT)
        await server.wait_closed()

    def _answer(self, websocket: ServerConnection, request: Request) -> Response | None:
        response = self._door.answer(request, websocket.local_address[0])
        if response:
            websocket.close_timeout = limits.FILE_SECONDS
        return response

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
        key = key_in(hello.key)
        link = next((each for each in self.links if hmac.compare_digest(each.key, key)), None)
        if link is None:
            return Farewell.WRONG_LINK
        for each in self._connections:
            if hello.page and (each.link.key, each.hello.page) == (key, hello.page):
                each.end(Farewell.DROPPED)  # the page noticed before we did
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
        if because := self._why_fleeting(websocket, link):
            connection.tell({"kind": "fleeting", "because": because})
        self._connections.append(connection)
        self.arrivals.append(connection)
        reading = asyncio.create_task(_read(websocket, connection))
        try:
            await _write(websocket, connection, news)
        except ConnectionClosed as closed:
            connection.end(_why(closed))
        except asyncio.TimeoutError:
            connection.end(Farewell.DROPPED)
        finally:
            reading.cancel()
            connection.end(Farewell.FAULT)
            self._connections.remove(connection)
        assert connection.farewell
        return connection.farewell

    def _why_fleeting(self, websocket: ServerConnection, link: Link) -> str | None:
        """Why this page's address will not work again once the host has stopped, if it will not."""
        if link.audience is Audience.OWNER:
            return "owner"
        assert websocket.request
        return "tunnel" if f"{websocket.request.headers['Origin']}/" == self._addresses.tunnel_url else None


async def _read(websocket: ServerConnection, connection: Connection) -> None:
    messages = Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGES_PER_SECOND * limits.SAVED_SECONDS)
    try:
        with contextlib.suppress(*MALFORMED):
            while messages.take():
                connection.receive(await websocket.recv(decode=True))
    except ConnectionClosed as closed:
        connection.end(_why(closed))
    finally:
        connection.end(Farewell.PAST_LIMITS)


async def _write(websocket: ServerConnection, connection: Connection, news: asyncio.Event) -> None:
    while not connection.farewell:
        patience = limits.STALL_SECONDS - (time.monotonic() - (connection.frame_sent_at or time.monotonic()))
        if patience <= 0:
            raise asyncio.TimeoutError
        try:
            await asyncio.wait_for(news.wait(), min(patience, limits.KEEP_ALIVE_SECONDS))
        except asyncio.TimeoutError:
            await asyncio.wait_for(websocket.send(_KEEP_ALIVE), limits.STALL_SECONDS)
        news.clear()
        for message in connection.outgoing():
            await asyncio.wait_for(websocket.send(message), limits.STALL_SECONDS)


def _why(closed: ConnectionClosed) -> Farewell:
    """A tab that is closed or reloaded says so. A page that has only lost its way here says nothing, or no reason."""
    is_meant = closed.rcvd and closed.rcvd.code in (CloseCode.NORMAL_CLOSURE, CloseCode.GOING_AWAY)
    return Farewell.PAGE_LEFT if is_meant else Farewell.DROPPED
