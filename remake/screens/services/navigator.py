"""Where a screen can send the player."""

from pathlib import Path
from typing import Protocol

from remake.match import Match
from remake.toolbox.windows.panel import Screen


class Navigator(Protocol):
    """A `document` is the user's own file of a game, which Save replaces."""

    def go_back(self) -> None:
        """Leave a table or a replay, as Escape does."""

    def show(self, screen: Screen) -> None:
        """Cut to a screen that belongs with the present one, as the analysis does with a replay."""

    def watch(
        self, match: Match, turn: int | None = None, position: int | None = None, seat: str | None = None
    ) -> None:
        """Open the replay viewer: from the start, or standing after a turn or at a position, as `seat` saw it."""

    # Only where there is a library

    def main_menu(self) -> None: ...

    def play(self, match: Match, document: Path | None = None) -> None:
        """Sit down to a new game."""

    def take_in(self, match: Match, document: Path | None = None) -> None:
        """Sit down to an unfinished game from a file or the clipboard."""

    def resume(self, recorded: Path, document: Path | None = None) -> None:
        """Go on with an unfinished game of the library."""
