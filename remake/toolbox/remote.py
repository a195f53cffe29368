"""The boundary between an application and a web browser that shows it."""

import base64
import errno
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol
from urllib.parse import unquote

from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.machine import Application, Machine


class Browser(Machine, Protocol):
    """A machine that is a page in somebody's browser."""

    @property
    def remembered(self) -> str:
        """What `remember` left in this browser on an earlier visit. Its user can put anything there."""

    def remember(self, text: str) -> None: ...

    def set_title(self, title: str) -> None: ...

    def show_cursor(self, cursor: Cursor) -> None:
        """Have the browser draw the cursor, so that it never lags behind the hand."""

    def mute(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...


class Audience(Enum):
    PLAYER = auto()  # one page at a time, and the newer wins
    ONLOOKERS = auto()  # several pages, each with an application of its own
    OWNER = auto()  # one page at a time, whose application runs on while the page is away


@dataclass(frozen=True)
class Link:
    """A way in. An application is sent QuitRequested when its page has gone and is not expected back."""

    key: str = field(repr=False)  # the secret part of the address
    audience: Audience
    start: Callable[[Browser], Application]
    note_presence: Callable[[bool], object] = lambda is_here: None  # hears each time that a page comes or goes


@dataclass(frozen=True)
class Reach:
    """What is known of the way in from beyond the host's own network."""

    has_tunnel: bool = False
    tunnel_url: str | None = None  # once the tunnel has got it
    has_passed: bool = False  # the tunnel's address, or with no tunnel the public one, has been tested and leads here
    warnings: tuple[str, ...] = ()  # the gravest first


TUNNEL_NOTICE = "The game then passes through Cloudflare, and the address lasts only while the tunnel runs."


class NotInstalled(OSError):
    def __init__(self, program: str, command: str) -> None:
        super().__init__(f"{program} is not installed")
        self.program = program
        self.command = command  # that installs it on this system


class Server(Protocol):
    """Shows applications in browsers. They run only inside `pump`, on the thread that calls it."""

    @property
    def port(self) -> int: ...

    @property
    def is_visited(self) -> bool: ...

    @property
    def reach(self) -> Reach: ...

    def admit(self, links: Iterable[Link]) -> None:
        """Let in whoever has one of these, and put out whoever came by any other."""

    def set_public_url(self, url: str | None) -> str | None:
        """Name a proxy that leads here, and have it tested. Gives the address as links have it. Raises ValueError."""

    def start_tunnel(self) -> None:
        """Its address comes later, in `reach` and first in `bases`. Raises NotInstalled or another OSError."""

    def stop_tunnel(self) -> None: ...

    def bases(self) -> list[str]:
        """The addresses at which the page may be reached, the likeliest first."""

    def pump(self) -> None:
        """Give each application its input and one tick, and send what it shows. It never waits for the network."""

    def close(self) -> None: ...


class OpenServer(Protocol):
    def __call__(self, port: int, *, report: Callable[[Exception], object]) -> Server:
        """Take a port, or with 0 any free one. `report` hears what an application raises. Raises OSError."""


def no_network(port: int, *, report: Callable[[Exception], object]) -> Server:
    """The OpenServer of a bare machine."""
    raise OSError(errno.ENETDOWN, "this computer has no network")


def new_key() -> str:
    """128 random bits, in letters and digits that survive a chat program and can be typed."""
    return base64.b32encode(os.urandom(16)).decode().rstrip("=").lower()


def key_in(text: str) -> str:
    """The key in what follows a link's #, whatever capitals, punctuation or tracking a chat program has added."""
    return next(iter(re.findall(r"[a-z0-9]+", unquote(text).lower())), "")


def address_of(base: str, key: str) -> str:
    """A browser sends nobody what follows the #, so the key stays out of referrers and the logs of proxies."""
    return f"{base}#{key}"
