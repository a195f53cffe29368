"""Answering a request: with a file, with a refusal that says why, or by letting it go on to a WebSocket."""

import contextlib
import logging
import re
import threading
from collections.abc import Iterator
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.http11 import Request, Response

from remake.hosts.browser import site
from remake.hosts.browser.addresses import Addresses, checked_public_url
from remake.toolbox.remote import key_in

SILENT = logging.Logger("unused", logging.CRITICAL + 1)  # what strangers send must not fill the owner's terminal

NO_WEBSOCKETS = (
    "The proxy does not carry WebSockets. It must speak HTTP/1.1, and pass on the Upgrade and Connection headers."
)

_ESCAPED_HASH = re.compile(r"%(?:25)*23(.*)")  # as a chat program may leave a link's #
_HOST_UNAWARE = "Ask the host to give this address as the game’s public address, and then load this page again."


class Door:
    """It notes why a browser was turned away, for the owner. Only the first is kept, since anybody can knock."""

    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        self._expected: dict[str, threading.Event] = {}
        self._unknown_name: str | None = None
        self._origin_without_websockets: str | None = None

    @property
    def warnings(self) -> list[str]:
        found = []
        if name := self._unknown_name:
            advice = "If that leads to your own proxy, give it as the public address (for serve, with --public-url)."
            found.append(f"A browser came by {name} and was turned away. {advice}")
        if self._origin_without_websockets is not None:
            found.append(f"A browser could not join. {NO_WEBSOCKETS}")
        return found

    def forget_refusals(self) -> None:
        self._unknown_name = self._origin_without_websockets = None

    @contextlib.contextmanager
    def expecting(self, query: str) -> Iterator[threading.Event]:
        """The event is set when the socket is asked for with this query. Such a request is not noted."""
        self._expected[query] = threading.Event()
        try:
            yield self._expected[query]
        finally:
            del self._expected[query]

    def answer(self, request: Request, arrived_at: str) -> Response | None:
        host, origin = (", ".join(request.headers.get_all(name)) for name in ("Host", "Origin"))
        name, query = self._addresses.within(request.path), request.path.partition("?")[2]
        trial = self._expected.get(query) if name == "socket" else None
        if trial:
            trial.set()
        if not self._addresses.is_ours(host, arrived_at):
            return self._turn_away(None if trial else f"http://{host}", shows_scheme=False)
        if name == "ping":  # a browser hides from a page why its WebSocket failed, so the page asks
            origin = parse_qs(query).get("origin", [""])[0]
            return site.nothing() if self._addresses.is_our_page(origin, host) else self._turn_away(origin)
        if "Upgrade" in request.headers:
            if not self._addresses.is_our_page(origin, host):
                return self._turn_away(None if trial else origin)
            if origin == self._origin_without_websockets:
                self._origin_without_websockets = None  # the proxy has been mended
            return None
        if "Sec-WebSocket-Key" in request.headers:  # it set out with an Upgrade header, and lost it on the way
            if not trial:
                self._origin_without_websockets = origin
            return site.refusal(HTTPStatus.BAD_REQUEST, "This cannot reach the game.", NO_WEBSOCKETS)
        if found := _ESCAPED_HASH.search(request.path):
            return site.redirection(f"./#{key_in(found[1])}")
        return site.file_response(name)

    def _turn_away(self, url: str | None, shows_scheme: bool = True) -> Response:
        with contextlib.suppress(ValueError):  # only what has the form of an address reaches the owner's screen
            checked = checked_public_url(url or "")
            self._unknown_name = self._unknown_name or (checked if shows_scheme else checked.split("/")[2])
        return site.refusal(HTTPStatus.FORBIDDEN, "The host does not know this address.", _HOST_UNAWARE)
