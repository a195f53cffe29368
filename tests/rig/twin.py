"""Playing Eternity in a real window, beside a twin on the bare surface that tells what the window must come to show."""

from remake import Match
from remake.storage.preferences import Speed
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.geometry import Point
from tests.rig.desktops import on_desktop, part, wait_for
from tests.screens.eternity.hands import clicks_for
from tools.user import User

PREFERENCES = {"speed": Speed.FASTEST, "tips": False, "moving_world": False}
ARGUMENTS = ("play", "--players", "fire=human,air=average", "--seed", 4, "--mute")


class Twin:
    """For a window that was started with ARGUMENTS and PREFERENCES. ETERNITY_HOME must no longer be that window's."""

    def __init__(self, desktop):
        self._desktop, self._user = desktop, User(**PREFERENCES)
        self._user.sit_down(Match.new("eternity", ["fire", "air"], seed=4, players={"air": "average"}))
        self.picture = desktop.rect_of(desktop.window())
        self._user.move(Point(400, 460))
        desktop.point_at(on_desktop(self.picture, Point(400, 460)))
        self._await_the_same_picture()

    @property
    def match(self):
        return self._user.match

    def play(self, action):
        if action == "draw":
            self._user.press("d")
            self._desktop.press("d")
        else:
            for point in clicks_for(self.match.state, action):
                self._user.click(point)
                self._desktop.click(on_desktop(self.picture, point))
        self._await_the_same_picture()

    def _await_the_same_picture(self):
        self._user.await_choice()
        self._user.run_until(lambda: not self._user.screen.rivals.remark)  # it lasts for a time, not for a position
        self._user.run(1)
        scale = self.picture.width // 640
        expected = unpack(self._user.picture()).repeat(scale, axis=0).repeat(scale, axis=1)

        def is_shown():
            differs = part(self._desktop.screenshot(), self.picture) != expected
            differs[: 20 * scale, 400 * scale :] = False  # only the real one has a clock in its menu bar
            return not differs.any()

        wait_for(is_shown, "the twin's picture")
