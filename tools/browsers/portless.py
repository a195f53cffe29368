"""A server that opens no port and starts no program, for the gallery and the monkey."""

from collections.abc import Callable, Iterable

from remake.hosts.browser.addresses import checked_public_url
from remake.hosts.browser.tunnel import installation
from remake.toolbox.remote import Link, NotInstalled, Reach

_TUNNEL = "https://four-words-picked-randomly.tunnel.example.org/"


class PortlessServer:
    """The first try at a tunnel finds no cloudflared, and later ones succeed."""

    def __init__(self, port: int, *, report: Callable[[Exception], object]) -> None:
        self.port, self.is_visited, self.reach = port, False, Reach()
        self._public_url: str | None = None
        self._has_cloudflared = False

    def set_public_url(self, url: str | None) -> str | None:
        self._public_url = checked_public_url(url) if url else None
        return self._public_url

    def start_tunnel(self) -> None:
        if not self._has_cloudflared:
            self._has_cloudflared = True
            raise NotInstalled("cloudflared", installation("linux", "x86_64"))
        self.reach = Reach(has_tunnel=True, tunnel_url=_TUNNEL, has_passed=True)

    def stop_tunnel(self) -> None:
        self.reach = Reach()

    def bases(self) -> list[str]:
        return [*filter(None, (self.reach.tunnel_url, self._public_url)), f"http://192.168.1.20:{self.port}/"]

    def admit(self, links: Iterable[Link]) -> None: ...

    def pump(self) -> None: ...

    def close(self) -> None: ...
