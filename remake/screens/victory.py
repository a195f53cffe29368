"""The screen after a game."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from remake.core.seats import ALL_SEEING, HUMAN, LEVELS, at_level, level_of, without_level
from remake.match import Match
from remake.screens.replay.review import open_review
from remake.screens.scenery import theme
from remake.screens.scenery.plates import Offer, add_plates, steer
from remake.screens.scenery.seating import Seating
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.ending import Ending
from remake.screens.table.presentation import presentation_of
from remake.storage.daily import result_of
from remake.storage.hall_of_fame import Honours, honours
from remake.toolbox.events import KeyDown
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface

_MOST_RECORDS = 3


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
        has_library = match.can_be_saved and not services.is_guest
        self._honours = honours(services.library, match) if has_library else Honours()
        self._days_result = result_of(services.library, match) if has_library else ""
        seating = Seating.of(match.players, match.names)
        self.ending = Ending(match.view(self.seat), seating, tally, match.notes.resigned, tuple(self._news()))
        self._picture = presentation_of(self.game).finale(self.ending)
        self._status = ""
        self._plates = add_plates(
            self,
            420,
            140,
            offers or list(self._usual_offers(play_again)),
            on_press=partial(services.play_sound, "click"),
        )
        self._plates[0].default, self._plates[-1].cancel = True, not offers

    @property
    def seat(self) -> str:
        return ALL_SEEING

    def say(self, status: str) -> None:
        """One line below the plates."""
        if status != self._status:
            self._status = status
            self.invalidate()

    def draw(self, surface: Surface) -> None:
        surface.draw(self._picture)
        status = GENEVA_12.fit(self._status, SCREEN.width - 20)
        theme.write_shadowed(surface, GENEVA_12, status, Point(SCREEN.centre.x, 471), centred=True)

    def key(self, event: KeyDown) -> bool:
        return steer(self._plates, event)

    def _news(self) -> Iterator[str]:
        records, next_level, uncounted = self._honours
        yield from records[:_MOST_RECORDS]
        if uncounted and any(self.match.players[seat] == HUMAN for seat in self.match.winners):
            yield f"This game is not in the Hall of Fame: {uncounted}."
        if next_level:
            yield f"Next, try the {LEVELS[next_level]}s."

    def _usual_offers(self, play_again: Callable[[], object]) -> Iterator[Offer]:
        services, navigator, match, level = self.services, self.navigator, self.match, self._honours.next_level
        yield Offer("Play Again", play_again, "To play another game with the same players, click here.")
        if self._days_result:
            yield Offer("Copy Result", self._copy_result, "To copy a result that spoils nothing, click here.")
        elif level and not match.notes.friends:
            balloon = f"To play again, against {LEVELS[level]}s, click here."
            yield Offer("Next Level", lambda: navigator.play(rematch(match, level)), balloon)
        yield Offer("Watch Replay", lambda: navigator.watch(match), "To watch this game again, click here.")
        balloon = "To see how well each player chose, and what luck did, click here."
        yield Offer("Review", lambda: open_review(services, navigator, match), balloon)
        yield Offer("Main Menu", navigator.main_menu, "To go back to the main menu, click here.")

    def _copy_result(self) -> None:
        self.services.machine.write_clipboard(self._days_result)
        self.say("Your result is on the Clipboard.")


def rematch(match: Match, level: int | None = None) -> Match:
    """The same table with new cards, and with computers of `level` if one is given.

    Where the players choose who starts, the start passes on.
    """
    players = {
        seat: at_level(without_level(kind), level) if level and level_of(kind) else kind
        for seat, kind in match.players.items()
    }
    seats = list(players)
    first = seats.index(match.setup.starter) + 1
    names = {seat: name for seat, name in match.names.items() if players[seat] == HUMAN}
    friends = tuple(seat for seat in match.notes.friends if players[seat] == HUMAN)
    seed = secrets.randbits(64) if match.notes.friends else None  # friends must not be able to search for it
    again = Match.new(
        match.setup.game, seats[first:] + seats[:first], seed, players, names=names, options=match.setup.options
    )
    again.note(friends=friends)
    return again
