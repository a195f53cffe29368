"""A proxy on the loopback address that behaves like a poor connection."""

import asyncio
import contextlib
import threading
from collections.abc import Iterator

from remake.hosts.browser import LOOPBACK

_PACKET = 1400


def _deliver(sink: asyncio.StreamWriter, packet: bytes) -> None:
    if not sink.is_closing():
        sink.write(packet)


@contextlib.contextmanager
def slow_link(port: int, bits_per_second: float, round_trip: float) -> Iterator[int]:
    """Gives the port of a proxy for this one. All connections share the rate, in each direction."""
    loop = asyncio.new_event_loop()
    free_at = {"up": 0.0, "down": 0.0}

    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: str) -> None:
        with contextlib.suppress(ConnectionError):
            while packet := await source.read(_PACKET):
                free_at[way] = max(free_at[way], loop.time()) + 8 * len(packet) / bits_per_second
                loop.call_at(free_at[way] + round_trip / 2, _deliver, sink, packet)
        loop.call_at(max(free_at[way], loop.time()) + round_trip, sink.close)

    async def join(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        from_host, to_host = await asyncio.open_connection(LOOPBACK, port)
        await asyncio.gather(carry(from_page, to_host, "up"), carry(from_host, to_page, "down"))

    server = loop.run_until_complete(asyncio.start_server(join, LOOPBACK, 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(server.close)
