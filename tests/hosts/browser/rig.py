"""A server on the loopback address, with an application that only draws and listens."""

import contextlib
import http.client
import time

from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.opening import open_server
from remake.toolbox.events import KeyDown, MouseDown, QuitRequested
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.remote import Audience, Link, address_of, new_key
from tools.browsers.bare_page import BarePage

PATIENCE = 60  # seconds; only a failing test waits so long
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def get(rig, path="/", **headers):
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, rig.server.port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.body = b"" if response.status == 101 else response.read()
        return response


class Sketchpad:
    """A click leaves a dot, and ! is a fault."""

    def __init__(self, browser):
        self.browser = browser
        self.events = []
        self.surface = Surface(colour=0x1234)
        self.finished = False
        self.is_stale = True
        self.frames = 0
        self.on_tick = lambda: None

    def handle(self, event):
        self.events.append(event)
        self.finished = event == QuitRequested()
        if event == KeyDown("!"):
            raise RuntimeError("asked for")
        if isinstance(event, MouseDown):
            self.surface.fill(Rect.sized(*event.at, 3, 3), 0xFFFF)
            self.is_stale = True

    def tick(self):
        self.on_tick()

    def frame(self):
        was_stale, self.is_stale = self.is_stale, False
        self.frames += was_stale
        return self.surface if was_stale else None


def wait_until(condition, meanwhile):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.002)


class Rig(contextlib.ExitStack):
    def __init__(self, **audiences):
        super().__init__()
        audiences = audiences or {"one": Audience.PLAYER, "two": Audience.PLAYER, "watch": Audience.ONLOOKERS}
        self.faults, self.pads, self.pages, self.presence = [], [], [], []
        self.server = self.enter_context(contextlib.closing(open_server(0, listen=LOOPBACK, report=self.faults.append)))
        self.links = {
            name: Link(new_key(), audience, self._start, self.presence.append) for name, audience in audiences.items()
        }
        self.server.admit(self.links.values())

    def _start(self, browser):
        self.pads.append(Sketchpad(browser))
        return self.pads[-1]

    def address(self, name):
        return address_of(self.server.bases()[0], self.links[name].key)

    def knock(self, address, **hello):
        """A page that has been let in and has its picture, or has been turned away."""
        page = self.enter_context(contextlib.closing(BarePage(address, **hello)))
        self.pages.append(page)
        self.until(lambda: page.frames or page.farewell)
        return page

    def join(self, name, **hello):
        page = self.knock(self.address(name), **hello)
        assert not page.farewell
        return page, self.pads[-1]

    def step(self):
        self.server.pump()
        for page in self.pages:
            page.read()

    def until(self, condition):
        wait_until(condition, self.step)

    def check_playing(self, page):
        """Its click comes back as a picture."""
        x = 5 * page.frames
        assert page.pixels[400, x] != 0xFFFF
        page.click(x, 400)
        self.until(lambda: page.pixels[400, x] == 0xFFFF)
