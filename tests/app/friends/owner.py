"""The owner's application, hosting on the loopback address."""

from remake.app.hosting import USUAL_PORT
from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.opening import open_server
from tests.hosts.browser.rig import wait_until
from tools.browsers.bare_page import BarePage
from tools.user import User


class Owner(User):
    def __init__(self, **preferences):
        self.ports_asked, self.pages = [], []
        super().__init__(open_server=self._open_server, **{"tips": False, "speed": "fastest", **preferences})

    def _open_server(self, port, *, report):
        self.ports_asked.append(port)
        # Tests that run side by side would otherwise take the usual port from each other.
        return open_server(0 if port == USUAL_PORT else port, listen=LOOPBACK, report=report)

    @property
    def hosting(self):
        return self.app.company.hosting

    def host(self, match, *friends):
        match.note(friends=friends)
        self.app.navigation.play(match)
        self.settle()

    def address(self, holder):
        return self.hosting.address_for(holder, self.hosting.bases()[0])

    def until(self, condition):
        def step():
            self.run()
            for page in self.pages:
                page.read()

        wait_until(condition, step)

    def knock(self, address, **hello):
        page = BarePage(address, **hello)
        self.pages.append(page)
        self.until(lambda: page.frames or page.farewell)
        return page

    def close(self):
        self.kill()
        for page in self.pages:
            page.close()
