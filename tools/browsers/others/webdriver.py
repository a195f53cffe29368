"""Firefox and WebKitGTK, driven over WebDriver."""

import base64
import contextlib
import http.client
import json
import os
import shutil
import socket
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.tether import Tethered
from tools.browsers.others.walled_proxy import walled_proxy

_T = TypeVar("_T")

PATIENCE = 180  # seconds
DRIVERS = {"firefox": "geckodriver", "webkit": "WebKitWebDriver"}


class Failed(Exception):
    """The page did not do what it should."""


def until(what: str, condition: Callable[[], _T | None], seconds: float = PATIENCE) -> _T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise Failed(f"waited {seconds:g} seconds in vain for {what}")
        time.sleep(0.1)
    return result


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as taken:
        return int(taken.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextlib.contextmanager
def running(port: int, *command: str) -> Iterator[None]:
    """A program that listens on a port. It ends with all that it has started."""
    program = Tethered(["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh", *command])
    try:
        until(f"{command[0]} to start", lambda: is_listening(port))
        yield
    finally:
        program.kill()
        program.output.close()
    until(f"{command[0]} to end", lambda: not is_listening(port))


@dataclass
class Browser:
    name: str
    version: str
    _port: int
    _session: str

    def open(self, address: str) -> None:
        self._command("url", url="about:blank")  # or an address that differs only after its # would not load
        self._command("url", url=address)

    def reload(self) -> None:
        self._command("refresh")

    def evaluate(self, expression: str, *arguments: object) -> Any:
        """JavaScript, in which `arguments` has the rest."""
        return self._command("execute/sync", script=f"return {expression}", args=arguments)

    def press(self, *keys: str) -> None:
        """Together, as WebDriver names them."""
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]
        self._command("actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def click(self, x: float, y: float) -> None:
        """With the mouse, at a point of the page."""
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._command("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def save_picture(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(_ask(self._port, "GET", f"/session/{self._session}/screenshot")))

    def _command(self, name: str, **body: object) -> Any:
        return _ask(self._port, "POST", f"/session/{self._session}/{name}", body)


@contextlib.contextmanager
def browser(name: str) -> Iterator[Browser]:
    """It can reach the loopback address alone, also as `walled_proxy.INSECURE_NAME`. WebKitGTK needs a display."""
    port = free_port()
    with walled_proxy() as proxy, running(port, DRIVERS[name], f"--port={port}"):
        wanted = {"proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}, **_options(name)}
        session = _ask(port, "POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        try:
            yield Browser(name, session["capabilities"]["browserVersion"], port, session["sessionId"])
        finally:
            _ask(port, "DELETE", f"/session/{session['sessionId']}")


def _options(name: str) -> dict[str, object]:
    if name == "webkit":
        return {}
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    return {"moz:firefoxOptions": {"binary": binary and os.path.realpath(binary), "args": ["-headless"]}}


def _ask(port: int, method: str, path: str, body: object = None) -> Any:
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port, PATIENCE)) as driver:
        driver.request(method, path, None if body is None else json.dumps(body), {"Content-Type": "application/json"})
        response = driver.getresponse()
        value = json.load(response)["value"]
    if response.status != http.client.OK:
        raise Failed(f"{value['error']}: {value['message']}")
    return value
