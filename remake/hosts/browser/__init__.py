"""Showing applications in web browsers. The server and its libraries load only when `open_server` is called."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from remake.hosts.browser.server import BrowserServer

LOOPBACK = "127.0.0.1"


def open_server(port: int, *, listen: str | None = None, report: Callable[[Exception], object]) -> BrowserServer:
    """Take a port on the address given, or that of $ETERNITY_LISTEN, or else on all. Raises OSError.

    `report` hears what an application raises.
    """
    from remake.hosts.browser.server import BrowserServer

    return BrowserServer(listen or os.environ.get("ETERNITY_LISTEN") or None, port, report)
