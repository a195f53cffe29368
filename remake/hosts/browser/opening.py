"""Starting the server, whose libraries load only then, since most games never need them."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from remake.hosts.browser.server import BrowserServer


def open_server(port: int, *, listen: str | None = None, report: Callable[[Exception], object]) -> BrowserServer:
    """Take a port on the address given, or that of $ETERNITY_LISTEN, or else on all. Raises OSError.

    `report` hears what an application raises.
    """
    from remake.hosts.browser.server import BrowserServer

    return BrowserServer(listen or os.environ.get("ETERNITY_LISTEN") or None, port, report)
