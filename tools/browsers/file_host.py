"""A plain file host on the loopback address. It compresses nothing, and serves its folder below the root."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

_PLACE = "/some/where/"


@dataclass
class FileHost:
    folder: Path
    address: str = ""
    admits: Callable[[str], object] = lambda name: True  # it may also take its time
    asked: list[str] = field(default_factory=list)


@contextlib.contextmanager
def file_host(folder: Path) -> Iterator[FileHost]:
    host = FileHost(folder)

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.removeprefix(_PLACE)
            host.asked.append(name)
            with contextlib.suppress(ConnectionError):
                if name != self.path and host.admits(name):
                    self.directory, self.path = str(host.folder), f"/{name}"
                    super().do_GET()
                else:
                    self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{_PLACE}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
