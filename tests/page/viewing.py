"""An application in a real page. Its time passes only as the test waits, so a slow machine changes nothing."""

from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.opening import open_server
from remake.toolbox.remote import Audience, Link, address_of, new_key
from tests.app.friends.visitor import open_page
from tests.hosts.browser.rig import wait_until
from tools.browsers.chromium import place_of

TICKS_PER_LOOK = 12


class Viewing:
    def __init__(self, context, start):
        self.faults, self.app = [], None
        self.server = open_server(0, listen=LOOPBACK, report=self.faults.append)

        def started(tab):
            self.app = start(tab)
            return self.app

        link = Link(new_key(), Audience.OWNER, started)
        self.server.admit([link])
        self.page = open_page(context, address_of(self.server.bases()[0], link.key))
        self.until(self.page.locator("#alert").is_hidden)

    def run(self, ticks=TICKS_PER_LOOK):
        for _ in range(ticks):
            self.server.pump()
        assert not self.faults
        assert not self.page.complaints

    def until(self, condition):
        wait_until(condition, self.run)

    def find(self, role, name=None, **more):
        """Wait for it to be there."""
        found = self.page.get_by_role(role, name=name, **more)
        self.until(found.count)
        return found.first

    def touch(self, kind, *points):
        """Move real fingers, to points of the picture."""
        if not hasattr(self, "_devtools"):
            self._devtools = self.page.context.new_cdp_session(self.page)
        places = (place_of(self.page, point) for point in points)
        fingers = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(places)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind.title()}", "touchPoints": fingers})

    def close(self):
        self.page.context.close()
        self.server.close()
