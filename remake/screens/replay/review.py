"""The window after a game: how each seat played, the moments that mattered, and how the chances ran."""

from collections.abc import Callable
from functools import partial

from remake.core.seats import ALL_SEEING, HUMAN
from remake.match import Match
from remake.players.coach import words
from remake.players.coach.analysis import Analysis
from remake.players.coach.practice import Practice, practices
from remake.players.coach.verdicts import verdicts
from remake.screens.replay.coach import analysis_of, when_done
from remake.screens.replay.moments import ListedMoment, choices_of, turning_points
from remake.screens.replay.practice import PracticeRound
from remake.screens.replay.review_graph import ReviewGraph
from remake.screens.replay.scorecard import Scorecard
from remake.screens.replay.skill_and_luck import SkillAndLuck
from remake.screens.scenery.seating import Seating
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _HEIGHT = 600, 424
_INSIDE = Rect(10, 4, _WIDTH - 10, _HEIGHT - 40)
_LIST_WIDTH, _ROW, _ROWS = 256, 13, 9
_CARD_RIGHT = 456


def open_review(
    services: Services,
    navigator: Navigator,
    match: Match,
    seat: str = ALL_SEEING,
    show: Callable[[int], object] | None = None,
    reader: str | None = None,
) -> None:
    """Review a game as far as `seat` may know it, starting with the seat of its `reader`.

    A chosen position goes to `show`, or else opens a replay.
    """
    analysis, screen = analysis_of(match, seat), services.desktop.screen

    def learn(chosen: list[Practice]) -> None:
        PracticeRound(services, navigator, chosen, partial(navigator.show, screen)).begin()

    def present() -> None:
        watch = show or (lambda position: navigator.watch(match, position=position))
        seating = Seating.of(analysis.players, match.names, with_rivals=services.preferences.current.rivals)
        services.desktop.open(ReviewWindow(analysis, seating, reader or _likely_reader(match, seat), watch, learn))

    when_done(services.desktop, analysis, present)


def _likely_reader(match: Match, viewpoint: str) -> str:
    players = match.setup.players
    humans = [seat for seat in players if players[seat] == HUMAN and seat not in match.notes.friends]
    return next(
        seat for seat in (viewpoint, *humans, *match.state_at(match.length).winners, *players) if seat in players
    )


class _TextWell(Label):
    """A sunken box of text, in large letters where they fit."""

    def draw(self, surface: Surface) -> None:
        appearance().draw_well(surface, self.rect)
        inside = self.rect.inset(7, 4)
        fits = len(GENEVA_12.wrap(self.text, inside.width)) * GENEVA_12.line_height <= inside.height
        with surface.clipped(inside):
            (GENEVA_12 if fits else GENEVA_9).draw_wrapped(surface, self.text, inside, self.colour)


class ReviewWindow(Window):
    def __init__(
        self,
        analysis: Analysis,
        seating: Seating,
        seat: str,
        show: Callable[[int], object],
        learn: Callable[[list[Practice]], object],
    ) -> None:
        match = analysis.match
        super().__init__(_WIDTH, _HEIGHT, f"Review of {match.setup.game.title()}", Kind.MOVABLE)
        self._analysis, self._verdicts, self._show = analysis, verdicts(analysis), show
        self._name = seating.name_of
        self._turning_points = list(turning_points(analysis, self._name))
        self._headline = self.add(Label(_band(4, 16), "", centred=True))
        self._habit = self.add(Label(_band(21, 12), "", GENEVA_9, centred=True))
        card = Scorecard(_band(37, 0)._replace(right=_CARD_RIGHT), seating, self._verdicts, seat, self._turn_to)
        band = _band(card.rect.bottom + 5, _ROW * _ROWS + 2)
        self._list = self.add(
            ListBox(
                band._replace(right=band.left + _LIST_WIDTH),
                [],
                on_select=self._tell,
                on_open=lambda index: self._go_to(self.moments[index].position),
                row_height=_ROW,
                draw_row=self._draw_moment,
                balloon="The player’s best find and costliest choices, then the turns that changed the game most.",
            )
        )
        self._list.described_as = "Moments"
        self._well = self.add(_TextWell(band._replace(left=band.left + _LIST_WIDTH + 8), ""))
        self.add(card)
        self.add(
            Button(
                Rect(_CARD_RIGHT + 10, card.rect.bottom - 23, _INSIDE.right, card.rect.bottom - 3),
                "Skill and Luck…",
                lambda: self.desktop.open(SkillAndLuck(seating, self._verdicts)),
                balloon="To see how much of each result came from choices, and how much from chance, click here.",
            )
        )
        self.add(
            ReviewGraph(_INSIDE._replace(top=band.bottom + 8), analysis, self._name, self._turning_points, self._go_to)
        )
        self._watch, self._learn, done = self.add_buttons(
            Answer("Show in Replay", self._show_selected, "To see the selected moment on the table, click here."),
            Answer(
                "Learn From Mistakes", lambda: learn(self._practices), "To try each costly choice again, click here."
            ),
            Answer("Done", balloon="To close the review, click here.", cancel=True),
        )
        outcome = Rect(_INSIDE.left, _INSIDE.bottom + 5, done.rect.left - 6, _HEIGHT)
        self.add(Label(outcome, words.outcome(analysis, self._verdicts, self._name), GENEVA_9))
        self._turn_to(seat)

    def _turn_to(self, seat: str) -> None:
        match, verdict = self._analysis.match, self._verdicts[seat]
        self._headline.text = words.appraisal(self._name(seat), verdict)
        self._habit.text = words.habit_line(verdict.habit) if verdict.habit else _no_habit(verdict.grade)
        self.moments: list[ListedMoment] = [*choices_of(match, verdict, self._name), *self._turning_points]
        self._practices = practices(self._analysis, seat)
        self._list.rows = [moment.title for moment in self.moments]
        self._list.select(0)
        self._tell(0)
        self._watch.enabled, self._learn.enabled = bool(self.moments), bool(self._practices)

    def _tell(self, index: int) -> None:
        self._well.text = self.moments[index].text if self.moments else ""

    def _go_to(self, position: int) -> None:
        self.close()
        self._show(position)

    def _show_selected(self) -> None:
        self._show(self.moments[self._list.selected or 0].position)

    def _draw_moment(self, surface: Surface, index: int, row: Rect) -> None:
        self.moments[index].draw_badge(surface, Point(row.left + 12, row.centre.y))
        GENEVA_9.draw(
            surface, GENEVA_9.fit(self.moments[index].title, row.width - 27), Point(row.left + 25, row.top + 10)
        )


def _band(top: int, height: int) -> Rect:
    return _INSIDE._replace(top=top, bottom=top + height)


def _no_habit(grade: int | None) -> str:
    return "No habit cost much." if grade else ""
