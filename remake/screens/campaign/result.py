"""The screen after a battle: its marks, the rivals' last words, and after a loss the coach's."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from remake.battles import BATTLES, BY_NAME
from remake.campaign import story
from remake.campaign.marks import SKILL, accuracy_in, adepts_accuracy, was_helped
from remake.campaign.story import Page, Passage
from remake.core.seats import ALL_SEEING
from remake.players.coach.words import PostMortem, after_a_loss
from remake.progress.campaign import TRIES_THAT_OPEN, Progress, name_in
from remake.screens.campaign import words
from remake.screens.campaign.badges import LARGE_MARK, PANEL_WIDTH, art, mark_badge, panel
from remake.screens.campaign.page import draw_page, draw_view, page_in_words
from remake.screens.campaign.table import ToMap, new_try
from remake.screens.closing import ClosingScreen
from remake.screens.replay.coach import analysis_of
from remake.screens.replay.film.screen import show_highlights
from remake.screens.replay.review import open_review
from remake.screens.scenery import theme
from remake.screens.scenery.plates import Offer
from remake.screens.scenery.seating import seating_for
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.session.session import Session
from remake.toolbox.description import Part, heading, text
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Surface

_MARKS = Rect.around(Point(SCREEN.centre.x, 385), PANEL_WIDTH, 62)


class ResultScreen(ClosingScreen):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        session: Session,
        to_map: ToMap,
        document: Path | None = None,
    ) -> None:
        super().__init__(services, navigator, session, document)
        match, battle = self.match, BY_NAME[self.match.setup.battle]
        self.battle, self._seat = battle, session.humans[0]
        self.is_won = self._seat in match.winners
        others = [
            each for each in services.library.entries() if each.summary and each.summary.notes.id != match.notes.id
        ]
        self._before = Progress(others, name_in(match.summary))
        is_new = self.is_won and not self._before.has_won(battle)
        self._to_map = partial(to_map, self._before.name, battle.name if is_new else "")
        self._tasks = words.tasks(battle) | {SKILL: self._skill_in_words()}
        self._analysis = None if self.is_won else analysis_of(match, ALL_SEEING)
        self.advice: PostMortem | None = None
        self.offer(list(self._offers()))
        self.plates[0 if self.is_won else -1].cancel = True
        if self._analysis:
            self.plates[1].enabled = False

    def _skill_in_words(self) -> str:
        notes, task = self.match.notes, words.tasks(self.battle)[SKILL]
        if notes.resigned or was_helped(notes):
            return task
        accuracy, least = accuracy_in(self.match, self._seat) or 0, adepts_accuracy(self.match)
        return f"Choose as well as an Adept, whose accuracy is {least}. Yours was {accuracy}."

    def _offers(self) -> Iterator[Offer]:
        review = partial(open_review, self.services, self.navigator, self.match, reader=self._seat)
        again = "To play this battle again, with new cards, click here."
        show = partial(show_highlights, self.services, self.navigator, self.match, ALL_SEEING)
        highlights = Offer(
            "Highlights", show, "To see the best moments of this battle, click here.", self.match.length > 0
        )
        if self.is_won:
            yield Offer("Onward", self._to_map, "To go on to the map, click here.")
            yield Offer("Play Again", self._play_again, again)
            yield highlights
            yield Offer("Replay", partial(self.navigator.watch, self.match), "To watch it again, click here.")
        else:
            yield Offer("Try Again", self._play_again, again)
            yield Offer("Show Me", self._show_moment, "To see the choice that cost you most, if any did, click here.")
            yield highlights
        yield Offer("Review", review, "To see how well each player chose, and what luck did, click here.")
        if not self.is_won:
            yield Offer("Map", self._to_map, "To go back to the map, click here.")

    def _play_again(self) -> None:
        self.navigator.play(new_try(self.battle, self._before.name))

    def _show_moment(self) -> None:
        assert self.advice
        self.navigator.watch(self.match, position=self.advice.position)

    def tick(self) -> None:
        super().tick()
        if self._analysis and self.has_settled and not self.advice and next(self._analysis.steps(), None) is None:
            seating = seating_for(self.match, with_rivals=self.services.preferences.current.rivals)
            self.advice = after_a_loss(self._analysis, self._seat, seating.name_of)
            self.plates[1].enabled = self.advice.position is not None
            self.invalidate()

    @property
    def _page(self) -> Page:
        page = story.page(f"{'won' if self.is_won else 'lost'} {self.battle.name}")
        if self.is_won:
            return page or [Passage(f"You have won {self.battle.title}.")]
        advice = f"The coach says: {self.advice.text}" if self.advice else "The coach is going over the game…"
        return [*page, Passage(advice), *map(Passage, self._way_on())]

    def _way_on(self) -> Iterator[str]:
        if self.battle != BATTLES[-1] and not self._before.has_passed(self.battle):
            left = TRIES_THAT_OPEN - self._before.tries(self.battle) - 1
            tries = f"Win or lose, {'one more try opens' if left == 1 else 'two more tries open'} the next battle."
            yield tries if left else "The next battle is now open. You can come back to this one whenever you like."

    def draw(self, surface: Surface) -> None:
        draw_view(surface, str(self.battle.day), is_evening=words.is_evening(self.battle))
        surface.draw_centred(art("victory" if self.is_won else "defeat"), Point(SCREEN.centre.x, 54))
        surface.draw(panel(_MARKS.height), _MARKS.origin)
        width = (_MARKS.width - 24) // len(self._tasks)
        for place, mark in enumerate(self._tasks):
            self._draw_mark(
                surface, mark, Rect.sized(_MARKS.left + 14 + place * width, _MARKS.top, width, _MARKS.height)
            )
        draw_page(surface, self._page, _MARKS.top + 2, self.battle.title)

    def _draw_mark(self, surface: Surface, mark: str, cell: Rect) -> None:
        is_won, left = mark in self.match.notes.marks, cell.left + LARGE_MARK + 6
        surface.draw(mark_badge(mark, LARGE_MARK, is_won), Point(cell.left, cell.centre.y - LARGE_MARK // 2))
        is_old = mark in self._before.marks(self.battle)
        news = ("Won again" if is_old else "A new mark!") if is_won else "Won before" if is_old else "Not yet"
        lines = GENEVA_9.wrap(self._tasks[mark], cell.right - 4 - left)
        pen = Point(left, cell.centre.y + 3 - 11 * len(lines) // 2)
        GENEVA_9.bold.draw(surface, news, pen, theme.GOLD if is_won else theme.DUSK)
        for number, line in enumerate(lines, 1):
            GENEVA_9.draw(surface, line, pen.moved(0, 11 * number), theme.CREAM if is_won else theme.DUSK)

    def describe(self) -> Sequence[Part]:
        marks = (words.task_and_result(task, mark in self.match.notes.marks) for mark, task in self._tasks.items())
        headline = heading(f"{self.battle.title}: {'victory' if self.is_won else 'not this time'}")
        return [headline, *text(*marks), *page_in_words(self._page), *self.describe_controls()]
