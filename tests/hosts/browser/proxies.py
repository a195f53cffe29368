"""Proxies on the loopback address, sound or faulty."""

import contextlib
import re
import socket
import socketserver

from remake.hosts.browser import LOOPBACK
from tools.browsers.others.walled_proxy import join, listening


def as_plain_nginx_does(request):
    return re.sub(rb"Upgrade: .*\n|Connection: .*\n", b"", request).replace(b"HTTP/1.1", b"HTTP/1.0")


@contextlib.contextmanager
def proxy_to(port, change=bytes, answer=None):
    """Gives its address. `change` alters each request. With `answer`, it says that and passes nothing on."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with contextlib.suppress(OSError):
                request = self.request.recv(1 << 16)
                if answer is not None:
                    self.request.sendall(answer)
                    return
                with socket.create_connection((LOOPBACK, port)) as host:
                    host.sendall(change(request))
                    join(host, self.request)

    with listening(Relay) as front:
        yield f"http://{front}/"
