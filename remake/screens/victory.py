"""The screen after a game."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence

from remake.core.seats import ALL_SEEING, HUMAN
from remake.match import Match
from remake.screens.replay.review import open_review
from remake.screens.scenery import theme
from remake.screens.scenery.plates import Offer, add_plates, steer
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.toolbox.events import KeyDown
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface


class VictoryScreen(MatchScreen):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        match: Match,
        tally: Counter[str],
        play_again: Callable[[], object],
        *,
        offers: Sequence[Offer] | None = None,
    ) -> None:
        """`offers` take the place of the usual plates."""
        super().__init__(services, navigator, match)
        self._scene = presentation_of(match.setup.game).finale(match.view(self.seat), tally)
        self._status = ""
        usual = [
            Offer("Play Again", play_again, "To play another game with the same players, click here."),
            Offer("Watch Replay", lambda: navigator.watch(match), "To watch this game again, click here."),
            Offer(
                "Review",
                lambda: open_review(services, navigator, match),
                "To see how much of the result was luck and how much was skill, click here.",
            ),
            Offer("Main Menu", navigator.main_menu, "To go back to the main menu, click here."),
        ]
        self._plates = add_plates(self, 420, 140, offers or usual)
        self._plates[0].default, self._plates[-1].cancel = True, not offers

    def say(self, status: str) -> None:
        """One line below the plates."""
        if status != self._status:
            self._status = status
            self.invalidate()

    @property
    def seat(self) -> str:
        return ALL_SEEING

    def draw(self, surface: Surface) -> None:
        self._scene.draw(surface)
        theme.write_shadowed(surface, GENEVA_12, self._status, Point(SCREEN.centre.x, 471), centred=True)

    def key(self, event: KeyDown) -> bool:
        return steer(self._plates, event)


def rematch(match: Match) -> Match:
    """The same table with new cards. Where the players choose who starts, the start passes on."""
    seats = list(match.players)
    first = seats.index(match.setup.starter) + 1
    names = {seat: name for seat, name in match.names.items() if match.players[seat] == HUMAN}
    seed = secrets.randbits(64) if match.notes.friends else None  # friends must not be able to search for it
    again = Match.new(
        match.setup.game, seats[first:] + seats[:first], seed, match.players, names=names, options=match.setup.options
    )
    again.note(friends=tuple(seat for seat in match.notes.friends if match.players[seat] == HUMAN))
    return again
