"""Showing applications in web browsers. The server and its libraries load only when `open_server` is called."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from remake.hosts.browser.server import BrowserServer

LOOPBACK = "127.0.0.1"


def open_server(port: int, *, listen: str | None, report: Callable[[Exception], object]) -> BrowserServer:
    """Take a port on one address, or with None on all. `report` hears what an application raises. Raises OSError."""
    from remake.hosts.browser.server import BrowserServer

    return BrowserServer(listen, port, report)
