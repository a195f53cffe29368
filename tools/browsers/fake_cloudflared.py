"""A stand-in for cloudflared, on the loopback address. Its lines follow the real one's source, at version 2026.8.2.

It relays bytes unchanged, so a request keeps the tunnel's name as its Host, as it does through the real one.
$FAKE_TUNNEL is "offline" for a computer with no Internet, and "blocked" for one that gets an address but no tunnel.
"""

import asyncio
import contextlib
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

_LOOPBACK = "127.0.0.1"


def install(folder: Path) -> Path:
    """Write a program that runs this one, for $ETERNITY_CLOUDFLARED to name."""
    if sys.platform == "win32":
        program, text = folder / "cloudflared.cmd", f'@"{sys.executable}" "{__file__}" %*\n'
    else:
        program, text = folder / "cloudflared", f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "$@"\n'
    program.write_text(text, encoding="utf-8")
    program.chmod(0o755)
    return program


def _log(level: str, words: str) -> None:
    print(f"2026-01-01T00:00:00Z {level} {words}", file=sys.stderr, flush=True)


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()


async def _run(port: int | None, state: str | None) -> None:
    async def relay(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        if state == "blocked":
            await from_page.readuntil(b"\r\n\r\n")
            to_page.write(b"HTTP/1.1 530 \r\nContent-Length: 0\r\n\r\n")
            to_page.close()
            return
        from_host, to_host = await asyncio.open_connection(_LOOPBACK, port)
        await asyncio.gather(_copy(from_page, to_host), _copy(from_host, to_page))

    _log("ERR", f"Configuration file {os.devnull} was empty")
    _log("INF", "Thank you. Terms of use are at https://terms.example.org/ and the manual at https://docs.example.org/")
    _log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if state == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.example.org/tunnel": dial tcp: no such host')
    server = await asyncio.start_server(relay, _LOOPBACK, 0)
    for line in ("Your quick Tunnel has been created!", f"http://{_LOOPBACK}:{server.sockets[0].getsockname()[1]}"):
        _log("INF", f"|  {line:88}  |")
    if state == "blocked":
        _log("ERR", 'Failed to dial a quic connection error="timeout: no recent network activity" connIndex=0')
    else:
        _log("INF", "Registered tunnel connection connIndex=0 protocol=quic")
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_run(urlsplit(sys.argv[sys.argv.index("--url") + 1]).port, os.environ.get("FAKE_TUNNEL")))
