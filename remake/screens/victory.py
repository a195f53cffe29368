"""The screen after a game."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from remake.core.seats import ALL_SEEING, HUMAN, LEVELS
from remake.progress.daily import result_of
from remake.progress.daily_figures import figures_of
from remake.progress.hall_of_fame import Honours, honours
from remake.screens.closing import ClosingScreen
from remake.screens.replay.film.screen import show_highlights
from remake.screens.replay.review import open_review
from remake.screens.rivals.remarks import Conversation
from remake.screens.scenery import theme
from remake.screens.scenery.ending import Ending
from remake.screens.scenery.narration import Narration
from remake.screens.scenery.plates import Offer
from remake.screens.scenery.seating import seating_for
from remake.screens.services.days_result import DaysResult
from remake.screens.services.documents import Documents
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.session.rematch import rematch, wins_after
from remake.session.session import Session
from remake.toolbox.description import Part, status, text
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface

_MOST_RECORDS = 3


class VictoryScreen(ClosingScreen):
    """`play_again` is None for someone who has no say in that, and `news` tells how a rematch with friends stands."""

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        session: Session,
        seats: Sequence[str],
        play_again: Callable[[], object] | None,
        news: Callable[[], str],
        document: Path | None = None,
    ) -> None:
        super().__init__(services, navigator, session, document)
        match, self._rematch_news = self.match, news
        entries = services.library.entries() if services.has_library else None
        self._honours = Honours() if entries is None else honours(entries, match.summary)
        outcome = "" if entries is None else result_of(entries, match.summary)
        self._days_result = DaysResult(services, outcome, figures_of(match)) if outcome else None
        seating = seating_for(match, with_rivals=services.preferences.current.rivals)
        self.ending = Ending(
            match.view(self.seat), seating, wins_after(match), match.notes.resigned, tuple(self._news())
        )
        self._picture = presentation_of(self.game).finale(self.ending)
        self._narration = Narration()
        self._status = self._last_word()
        self.offer(list(self._offers(play_again, seats)))
        self.plates[-1].cancel = services.has_library

    def say(self, line: str) -> None:
        """One line below the plates."""
        if line != self._status:
            self._status = line
            self.invalidate()

    def tick(self) -> None:
        super().tick()
        if self._days_result and self.has_settled:
            self._days_result.tick()
        if news := self._rematch_news():
            self.say(news)

    def draw(self, surface: Surface) -> None:
        surface.draw(self._picture)
        line = GENEVA_12.fit(self._status, SCREEN.width - 20)
        theme.write_shadowed(surface, GENEVA_12, line, Point(SCREEN.centre.x, 471), centred=True)

    def describe(self) -> Sequence[Part]:
        headline, *paragraphs = self._in_words
        log = self._narration.describe(self.ending.view, self.ending.seating)
        return [status(headline, self._status), *self.describe_controls(), *text(*self.ending.news, *paragraphs), log]

    @cached_property
    def _in_words(self) -> list[str]:
        return presentation_of(self.game).finale_in_words(self.ending)

    def _last_word(self) -> str:
        view, seating = self.ending.view, self.ending.seating
        remark = view.state.winners and Conversation(self.game, seating.rivals, view).last_word(view.state.winners)
        return f"{remark.rival.full_name}: “{remark.words(seating.called)}”" if remark else ""

    def _news(self) -> Iterator[str]:
        records, next_level, uncounted = self._honours
        yield from records[:_MOST_RECORDS]
        if uncounted and any(self.match.players[seat] == HUMAN for seat in self.match.winners):
            yield f"This game is not in the Hall of Fame: {uncounted}."
        if next_level:
            yield f"Next, try the {LEVELS[next_level]}s."

    def _offers(self, play_again: Callable[[], object] | None, seats: Sequence[str]) -> Iterator[Offer]:
        services, navigator, match, level = self.services, self.navigator, self.match, self._honours.next_level
        if play_again:
            who = "once everybody agrees" if self.session.is_hosted else "with the same players"
            yield Offer("Play Again", play_again, f"To play another game {who}, click here.")
        if self._days_result:
            copied = partial(self.say, "Your result is on the Clipboard.")
            yield Offer(
                "Copy Result",
                partial(self._days_result.copy, copied),
                "To copy a result that spoils nothing, click here.",
            )
        elif level and not self.session.is_hosted:
            balloon = f"To play again, against {LEVELS[level]}s, click here."
            yield Offer("Next Level", lambda: navigator.play(rematch(match, level=level)), balloon)
        highlights = partial(show_highlights, services, navigator, match, ALL_SEEING)
        yield Offer("Highlights", highlights, "To see the best moments of this game, click here.", match.length > 0)
        yield Offer("Watch Replay", lambda: navigator.watch(match), "To watch this game again, click here.")
        review = partial(open_review, services, navigator, match, reader=seats[0] if len(seats) == 1 else None)
        yield Offer("Review", review, "To see how well each player chose, and what luck did, click here.")
        if services.download:
            balloon = "To keep this game’s record on your own computer, click here."
            yield Offer("Download", partial(Documents(services, navigator).download, self), balloon)
        if services.has_library:
            yield Offer("Main Menu", navigator.main_menu, "To go back to the main menu, click here.")
