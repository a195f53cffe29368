"""What every screen can use, and where it can send the player."""

from pathlib import Path
from typing import Protocol

from remake.match import Match
from remake.screens.services.pause import Pause
from remake.storage.library import Library
from remake.storage.preferences import Home, PreferenceFile
from remake.toolbox.desktop import Desktop
from remake.toolbox.machine import Machine
from remake.toolbox.menus.menu import Menu
from remake.toolbox.windows.panel import Screen


class Services:
    def __init__(self, machine: Machine, home: Home) -> None:
        self.machine = machine
        self.desktop = Desktop(machine, self._beep)
        self.preferences = PreferenceFile(home.preferences)
        self.library = Library(home.games)
        self.pause = Pause()

    @property
    def speed(self) -> float:
        """How many ticks of animation pass in one of the clock."""
        return self.preferences.current.speed.factor

    def play_sound(self, name: str) -> None:
        if loudness := self.preferences.current.loudness:
            self.machine.play_sound(name, loudness)

    def _beep(self) -> bool:
        self.play_sound("beep")
        return self.preferences.current.loudness > 0


class Navigator(Protocol):
    def main_menu(self) -> None: ...

    def play(self, match: Match, document: Path | None = None) -> None:
        """Sit down to a game, recorded in a new file. `document` is the user's own file of it, which Save replaces."""

    def resume(self, recorded: Path) -> None:
        """Go on with an unfinished game of the library."""

    def watch(self, match: Match, turn: int | None = None, position: int | None = None) -> None:
        """Open the replay viewer: playing from the start, or standing after a turn or at a position."""


class MatchScreen(Screen):
    """A screen that shows a game, which the File and Edit menus can then save, export and copy."""

    def __init__(self, services: Services, navigator: Navigator, match: Match) -> None:
        super().__init__()
        self.services, self.navigator, self.match = services, navigator, match
        self.document: Path | None = None

    @property
    def seat(self) -> str:
        """Whose point of view is shown: a seat's, PUBLIC or ALL_SEEING."""
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """The turn that a picture of this screen should show, or None for the last."""
        return None

    def menus(self) -> list[Menu]:
        """Menus that stand in the bar while this screen is shown."""
        return []
