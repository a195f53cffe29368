"""Where a screen can send the player."""

from pathlib import Path
from typing import Protocol

from remake.match import Match
from remake.toolbox.windows.panel import Screen


class Navigator(Protocol):
    def main_menu(self) -> None: ...

    def show(self, screen: Screen) -> None:
        """Cut to a screen that belongs with the present one, as the analysis does with a replay."""

    def play(self, match: Match, document: Path | None = None, recorded: Path | None = None) -> None:
        """Sit down to a game. `document` is the user's own file of it, and `recorded` its place in the library."""

    def resume(self, recorded: Path) -> None:
        """Go on with an unfinished game of the library."""

    def watch(self, match: Match, turn: int | None = None, position: int | None = None) -> None:
        """Open the replay viewer: playing from the start, or standing after a turn or at a position."""
