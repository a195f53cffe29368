"""The whole application on a bare surface, with someone to work it."""

from typing import Any

from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.match import Match
from remake.storage.folders import home
from remake.toolbox.machine import BareMachine
from remake.toolbox.remote import OpenServer, no_network
from tools.driver import Driver


class User(Driver):
    """Launches the application, which should have an ETERNITY_HOME of its own, and stands at the main menu.

    The world stands still unless it is asked to move, so that pictures repeat.
    """

    def __init__(
        self, machine: BareMachine | None = None, open_server: OpenServer = no_network, **preferences: object
    ) -> None:
        self.machine = machine or BareMachine()
        super().__init__(owners_app(self.machine, home(), LaunchOptions(None, None), open_server))
        self.app.services.preferences.change(**{"moving_world": False} | preferences)
        self.app.launch()
        self.settle()

    @property
    def screen(self) -> Any:
        return self.desktop.screen

    @property
    def match(self) -> Match:
        match: Match = self.screen.whole_match()
        return match

    def is_offered(self, label: str) -> bool:
        """Whether the screen has a plate or a button that says this."""
        return any(getattr(control, "label", None) == label for control in self.screen.controls)

    def kill(self) -> None:
        """As when the process ends at once: the port and the locks are freed, and nothing more is written."""
        self.app.services.games.close_all_but()
        self.app.company.close()

    def sit_down(self, match: Match) -> None:
        """Go to the table of a game, and wait for a human's choice."""
        self.app.navigation.play(match)
        self.settle()
        self.await_choice()

    def take_hint(self) -> None:
        """Press H, and agree to what the first hint costs."""
        self.press("h")
        if self.desktop.is_modal:
            self.click("Show Hint")

    def await_choice(self) -> None:
        """Let animations and computers go on until a human must choose, or the table is left."""
        self.run_until(lambda: self.app.navigation.table is None or self.app.navigation.table.is_waiting)
        self.settle()
