"""A friend with a real browser. The test sees their application too, and so knows where to click and what to expect."""

import numpy as np

from remake.hosts.browser.messages import Press, Up
from remake.toolbox.events import Key
from remake.toolbox.graphics.colours import unpack
from tests.hosts.browser.rig import PATIENCE, wait_until
from tests.screens.eternal.seating import Player
from tests.screens.eternity.hands import clicks_for
from tools.browsers.chromium import canvas_of, place_of

KEY_NAMES = {Key.RETURN: "Enter", Key.ESCAPE: "Escape", Key.TAB: "Tab", Key.UP: "ArrowUp", Key.DOWN: "ArrowDown"}


def open_page(context, link):
    """Its `complaints` are those of its scripts, and its `asked` the addresses of its requests."""
    page = context.new_page()
    page.set_default_timeout(1000 * PATIENCE)
    page.complaints, page.asked = [], []
    page.on("pageerror", lambda error: page.complaints.append(error))
    page.on("request", lambda request: page.asked.append(request.url))
    page.goto(link)
    return page


class Visitor(Player):
    """The host's time passes only as the test ticks it, so a slow machine changes nothing but how long it takes."""

    def __init__(self, owner, holder, page):
        self.app, self.holder, self.page = owner.app, holder, page
        self.has_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.visit = None
        self.await_visit()

    def await_visit(self):
        """Until the page has a new connection."""
        hosting = self.app.company.hosting

        def newcomers():
            key = hosting.links.keys[self.holder]
            return [each for each in hosting.server.visits if each.link.key == key and each is not self.visit]

        wait_until(newcomers, self.app.tick)
        self.visit = newcomers()[-1]
        self.desktop = self.visit.application.desktop
        wait_until(self.page.locator("#alert").is_hidden, self.app.tick)

    @property
    def match(self):
        return self.app.company.hosting.session.match

    def run(self, ticks=1):
        for _ in range(ticks):
            self.app.tick()

    def run_until(self, condition, limit=100_000):
        for _ in range(limit):
            if condition():
                return
            assert not self.visit.connection.farewell
            self.app.tick()
        raise AssertionError(f"still waiting after {limit} ticks")

    def _click(self, at, shift=False):
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*place_of(self.page, at))
        self._await_delivery(Up)

    def press(self, key, command=False):
        self.page.keyboard.press("Control+" * command + KEY_NAMES.get(key, key))
        self._await_delivery(Press)
        self.settle()

    def _await_delivery(self, kind):
        inbox = self.visit.connection.inbox
        wait_until(lambda: any(isinstance(message, kind) for message in list(inbox)), lambda: None)
        wait_until(lambda: not inbox, self.app.tick)

    def take(self, action):
        at = self.match.length
        if self.match.setup.game == "eternity":
            for point in clicks_for(self.match.state, action):
                self.click(point)
        else:
            (self.by_mouse if self.has_touch else self.by_keys)(action)
        self.run_until(lambda: self.match.length > at, limit=100)
        assert self.match.action_at(at) == action

    def check_canvas(self):
        """Once the picture stands still, it is the application's, pixel for pixel."""
        wait_until(
            lambda: np.array_equal(canvas_of(self.page), unpack(self.desktop.surface.pixels)), lambda: self.run(60)
        )
        assert len(np.unique(self.desktop.surface.pixels)) > 500
