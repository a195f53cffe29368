"""What resources/web does, with no browser. It shares no code with the server."""

import contextlib
import json
import zlib
from typing import Any
from urllib.parse import urlsplit

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin

from remake.toolbox.graphics.colours import Pixels

_TILES = 30 * 40


def paint(pixels: Pixels, frame: bytes) -> None:
    data = np.frombuffer(zlib.decompress(frame), np.uint8)
    rows, columns = np.divmod(np.flatnonzero(np.unpackbits(data[: _TILES // 8])), 40)
    masks, values = np.split(data[_TILES // 8 :], [32 * len(rows)])
    tile, y, x = np.nonzero(np.unpackbits(masks).reshape(-1, 16, 16))
    pixels[16 * rows[tile] + y, 16 * columns[tile] + x] = values.view("<u2")


class BarePage:
    """It does nothing by itself: `read` takes what has come."""

    def __init__(self, link: str, **hello: object) -> None:
        parts = urlsplit(link)
        self._closing = contextlib.ExitStack()
        opening = connect(
            f"ws://{parts.netloc}/socket", origin=Origin(f"http://{parts.netloc}"), proxy=None, close_timeout=0.1
        )
        self.socket = self._closing.enter_context(opening)
        self.pixels: Pixels = np.zeros((480, 640), np.uint16)
        self.frames = self.bytes = 0
        self.notices: list[dict[str, Any]] = []
        self.farewell: int | None = None  # the close code, once the connection has ended
        self.send("hello", key=parts.fragment, **hello)

    def send(self, kind: str, **details: object) -> None:
        with contextlib.suppress(ConnectionClosed):
            self.socket.send(json.dumps({"kind": kind, **details}))

    def press(self, key: str, **modifiers: bool) -> None:
        self.send("press", key=key, **modifiers)

    def click(self, x: int, y: int) -> None:
        for kind in ("move", "down", "up"):
            self.send(kind, x=x, y=y)

    def read(self, wait: float = 0, *, paints: bool = True, answers: bool = True) -> None:
        """Take all that has come, after waiting up to `wait` seconds for the first of it."""
        try:
            while True:
                message, wait = self.socket.recv(wait), 0
                self.bytes += len(message)
                if isinstance(message, str):
                    self.notices.append(json.loads(message))
                    continue
                self.frames += 1
                if paints:
                    paint(self.pixels, message)
                if answers:
                    self.send("taken")
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.farewell = self.socket.close_code

    def told(self, kind: str) -> list[dict[str, Any]]:
        return [notice for notice in self.notices if notice["kind"] == kind]

    @property
    def title(self) -> str:
        return next((notice["text"] for notice in reversed(self.told("title"))), "")

    def close(self) -> None:
        self._closing.close()
