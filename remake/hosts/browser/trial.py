"""Trying a public address from end to end, as a guest's page would, but with no key."""

import socket
import ssl
import threading
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from remake.hosts.browser import limits
from remake.hosts.browser.addresses import origin_of
from remake.hosts.browser.door import NO_WEBSOCKETS, SILENT, Door
from remake.toolbox.remote import new_key

_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 5, 300
_FROM_INSIDE = "Some routers turn away only those who try from inside."


class Trial:
    """On a thread of its own. It tries again until it succeeds, since the owner may be mending the proxy."""

    def __init__(self, url: str, door: Door, port: int, delay: float = 0) -> None:
        self.url = url
        self.has_passed = False
        self.failure: str | None = None
        self._door, self._port = door, port
        self._cancelled = threading.Event()
        threading.Thread(target=self._run, args=[delay], name="trial", daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self, wait: float) -> None:
        retry = _FIRST_RETRY_SECONDS
        while not (self.has_passed or self._cancelled.wait(wait)):
            cause = self._try()
            self.failure = cause and f"The test of {self.url} failed. {cause}"
            self.has_passed = not cause
            wait, retry = retry, min(2 * retry, _LAST_RETRY_SECONDS)

    def _try(self) -> str | None:
        """The cause of the failure, if it fails."""
        mark = new_key()  # it opens nothing, and only shows that the request came to this very server
        address, origin = f"ws{self.url.removeprefix('http')}socket?{mark}", Origin(origin_of(self.url))
        with self._door.expecting(mark) as arrived:
            try:
                with connect(address, origin=origin, proxy=None, open_timeout=limits.HANDSHAKE_SECONDS, logger=SILENT):
                    return None if arrived.is_set() else "Another program answers there."
            except InvalidStatus as error:
                status = error.response.status_code
                return _refused_here(status) if arrived.is_set() else self._refused_on_the_way(status)
            except OSError as error:
                return _unreachable(error, urlsplit(self.url).hostname)
            except (WebSocketException, ValueError):
                return NO_WEBSOCKETS if arrived.is_set() else "What answers there is no web server of this kind."

    def _refused_on_the_way(self, status: int) -> str:
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return f"The proxy answers with error {status}: it cannot reach port {self._port} of this computer."
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return f"Something there refuses visitors, or wants a password (status {status})."
        if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
            return f"It sends visitors on to another address (status {status}). Give that one."
        return f"Something else answers there (status {status}). Point it at port {self._port} of this computer."


def _refused_here(status: int) -> str:
    if status == HTTPStatus.FORBIDDEN:
        return "The proxy changes the Host or Origin header to a name that this computer does not know."
    return NO_WEBSOCKETS


def _unreachable(error: OSError, name: str | None) -> str:
    match error:
        case socket.gaierror():
            return f"This computer finds no address for the name {name}."
        case ssl.SSLCertVerificationError():
            return f"This computer does not trust its certificate: {error.verify_message}."
        case ssl.SSLError():
            return "What answers there does not speak https. Try http."
        case ConnectionRefusedError():
            return f"Nothing is listening there. {_FROM_INSIDE}"
        case TimeoutError():
            return f"Nothing answers, so a firewall may be in the way. {_FROM_INSIDE}"
    return f"It cannot be reached: {error.strerror or error}."
