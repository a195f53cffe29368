"""Making the script for tape.py: a short game of each kind by mouse, and what needed Pillow or might overflow."""

from remake import Match
from remake.toolbox.events import Key
from remake.toolbox.pointer import DOUBLE_CLICK_TICKS
from tests.app.friends.games import SHORT, advice
from tests.screens.eternal.seating import Player
from tests.screens.eternity.hands import clicks_for
from tests.website.tape import Tape
from tools.driver import Driver


class _Player(Player):
    def __init__(self, tape):
        Driver.__init__(self, tape)
        self.navigation = tape.app.navigation

    @property
    def match(self):
        return self.navigation.session.match

    def click(self, target):
        """By events alone, so it waits until this can be no double click."""
        self.run(DOUBLE_CLICK_TICKS + 1)
        self._click(self.point(target))
        self.settle()

    def play_to_the_end(self, match):
        self.app.play([[match.to_text()]])
        self.press("v", command=True)
        self.run_until(lambda: self.navigation.table)
        self.settle()
        self.press("4", command=True)
        while self._awaits_choice():
            action = advice(self.match)
            if match.setup.game == "eternal":
                self.by_mouse(action)
            else:
                for point in clicks_for(self.match.state, action):
                    self.click(point)

    def _awaits_choice(self):
        self.run_until(lambda: not self.navigation.table or self.navigation.table.is_waiting)
        self.settle()
        return self.navigation.table


def played_script(folder):
    player = _Player(tape := Tape(folder))
    player.run_until(lambda: player.desktop.ticks > 60)
    for game, options in SHORT.items():
        player.play_to_the_end(Match.new(game, ["fire", "air"], 3, {"air": "offensive"}, options=options))
    player.click("Review")  # with its graph
    player.run_until(lambda: not player.desktop.windows or player.desktop.ticks % 500 == 0)
    player.run(200)
    player.press(Key.ESCAPE)
    player.choose("Help", "Rules and Controls")  # with its resized pictures
    for _ in range(12):
        player.press(Key.RIGHT)
    return tape
