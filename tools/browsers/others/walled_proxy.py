"""A browser's only way out. It gives the loopback address a name that is not secure, and knows no other."""

import contextlib
import re
import select
import socket
import socketserver
import threading
from collections.abc import Iterator

from remake.hosts.browser import LOOPBACK

INSECURE_NAME = "games.test"  # as on a home network; a browser trusts 127.0.0.1 as it does https

_OUR_REQUEST = re.compile(
    rf"(\w+) (?:http://|ws://)?(?:{re.escape(INSECURE_NAME)}|{re.escape(LOOPBACK)}):(\d+)".encode()
)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        with contextlib.suppress(OSError):
            request = self.request.recv(1 << 16)
            if found := _OUR_REQUEST.match(request):
                with socket.create_connection((LOOPBACK, int(found[2]))) as server:
                    if found[1] == b"CONNECT":
                        self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                    else:  # the next request may be for another port, so it must come on a new connection
                        request = re.sub(rb"(?im)^connection: keep-alive", b"Connection: close", request)
                        server.sendall(found[1] + b" " + request[found.end() :])
                    join(server, self.request)


def walled_proxy() -> contextlib.AbstractContextManager[str]:
    return listening(_Relay)


@contextlib.contextmanager
def listening(handler: type[socketserver.BaseRequestHandler]) -> Iterator[str]:
    """Gives its address and port."""
    with socketserver.ThreadingTCPServer((LOOPBACK, 0), handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"{LOOPBACK}:{server.server_address[1]}"
        finally:
            server.shutdown()


def join(one: socket.socket, other: socket.socket) -> None:
    """Pass on all that each sends, until either hangs up."""
    while data := (ready := select.select([one, other], [], [])[0][0]).recv(1 << 16):
        (other if ready is one else one).sendall(data)
