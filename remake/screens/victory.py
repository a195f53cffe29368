"""The screen after a game."""

from collections import Counter
from collections.abc import Callable

from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.screens.replay.review import open_review
from remake.screens.scenery.plates import Offer, add_plates, steer
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.toolbox.events import KeyDown
from remake.toolbox.graphics.surface import Surface


class VictoryScreen(MatchScreen):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        match: Match,
        tally: Counter[str],
        play_again: Callable[[], object],
    ) -> None:
        super().__init__(services, navigator, match)
        self._scene = presentation_of(match.setup.game).finale(match.view(self.seat), tally)
        offers = [
            Offer("Play Again", play_again, "To play another game with the same players, click here."),
            Offer("Watch Replay", lambda: navigator.watch(match), "To watch this game again, click here."),
            Offer(
                "Review",
                lambda: open_review(services, navigator, match),
                "To see how much of the result was luck and how much was skill, click here.",
            ),
            Offer("Main Menu", navigator.main_menu, "To go back to the main menu, click here."),
        ]
        self._plates = add_plates(self, 420, 140, offers)
        self._plates[0].default = self._plates[-1].cancel = True

    @property
    def seat(self) -> str:
        return ALL_SEEING

    def draw(self, surface: Surface) -> None:
        self._scene.draw(surface)

    def key(self, event: KeyDown) -> bool:
        return steer(self._plates, event)


def rematch(match: Match) -> Match:
    """The same table with new cards. Where the players choose who starts, the start passes on."""
    seats = list(match.players)
    first = seats.index(match.setup.starter) + 1
    return Match.new(match.setup.game, seats[first:] + seats[:first], players=match.players)
