"""The window after a game: how the chances ran, how much was luck and how much skill, and the moments that mattered."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from remake.core.game import narrate
from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.players.analysis import POINT, Analysis, Severity, Verdict
from remake.players.judge import CERTAIN
from remake.screens.replay import coach, verdicts
from remake.screens.replay.graph import LANE, Graph, draw_mistake_bar
from remake.screens.replay.look import ASIDE, SEAT_COLOURS, SEVERITY_COLOURS, draw_sign, percent
from remake.screens.scenery import theme
from remake.screens.scenery.sprites import emblem
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.toolbox.appearance.shapes import GREY, fill_rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control, Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.dialogs.alerts import progress
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.colours import BLACK, Colour, mac
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind, Window

_WORST_MISTAKES = 10
_WIDTH, _HEIGHT = 590, 420
_GRAPH = Rect(10, 24, _WIDTH - 10, 150)
_ROW = 26
_GAIN, _LOSS = mac(0x33AA55), mac(0xDD4433)


def open_review(
    services: Services,
    navigator: Navigator,
    match: Match,
    seat: str = ALL_SEEING,
    show: Callable[[int], object] | None = None,
) -> None:
    """Review a game as far as `seat` may know it. A chosen position goes to `show`, or else opens a replay."""
    analysis = coach.analysis_of(match, seat)

    def steps() -> Iterator[float]:
        while not analysis.done:
            analysis.advance()
            yield analysis.progress

    def present() -> None:
        services.desktop.open(
            ReviewWindow(analysis, show or (lambda position: navigator.watch(match, position=position)))
        )

    if analysis.done:
        present()
    else:
        progress(services.desktop, "The coach is going over the game…", steps(), present)


class Moment(NamedTuple):
    position: int
    badge: str
    colour: Colour
    title: str
    story: str


class ReviewWindow(Window):
    def __init__(self, analysis: Analysis, show: Callable[[int], object]) -> None:
        super().__init__(_WIDTH, _HEIGHT, f"Review of {analysis.match.setup.game.title()}", Kind.MOVABLE)
        self._show = show
        self.moments = list(_moments(analysis))
        self.add(Label(Rect(10, 4, _WIDTH - 10, 20), verdicts.summary(analysis), centred=True))
        self.add(_BigGraph(analysis, self.moments, self._go_to))
        scores = self.add(_Scorecard(_GRAPH.bottom + 5, analysis))
        top = scores.rect.bottom + 4
        self._list = self.add(
            ListBox(
                Rect(10, top, _WIDTH - 10, top + (_HEIGHT - 37 - top - 2) // _ROW * _ROW + 2),
                [moment.title for moment in self.moments],
                0,
                on_open=lambda index: self._go_to(self.moments[index].position),
                row_height=_ROW,
                draw_row=self._draw_moment,
                balloon="The turns that changed the game most, then the worst choices. To see one, double-click it.",
            )
        )
        note = "Skill is how far the choices moved a player’s chance of winning.\nLuck is all the rest."
        self.add(Label(Rect(10, _HEIGHT - 33, 330, _HEIGHT - 4), note, GENEVA_9))
        watch, _ = self.add_buttons(
            Answer("Show in Replay", self._show_selected, "To see the selected moment on the table, click here."),
            Answer("Done", balloon="To close the review, click here.", cancel=True),
        )
        watch.enabled = bool(self.moments)

    def _go_to(self, position: int) -> None:
        self.close()
        self._show(position)

    def _show_selected(self) -> None:
        self._show(self.moments[self._list.selected or 0].position)

    def _draw_moment(self, surface: Surface, index: int, row: Rect) -> None:
        moment, left = self.moments[index], row.left + 28
        _draw_badge(surface, moment, Point(row.left + 14, row.centre.y))
        GENEVA_9.bold.draw(surface, moment.title, Point(left, row.top + 11))
        GENEVA_9.draw(surface, GENEVA_9.fit(moment.story, row.right - 4 - left), Point(left, row.top + 22))


def _moments(analysis: Analysis) -> Iterator[Moment]:
    match = analysis.match
    renderer = presentation_of(match.setup.game).renderer(match.players)
    for number, point in enumerate(analysis.turning_points(), 1):
        change = f"{'rose' if point.after > point.before else 'fell'} from {percent(point.before)}"
        title = f"Turn {point.turn}: {point.seat.title()}’s chance {change} to {percent(point.after)}"
        # From the deciding action on, since a draw tells little until one sees what was done with it.
        rest = match.events_between(point.position - 1, match.end_of_turn(point.turn), analysis.viewpoint)
        deciding = " ".join(narrate(rest))
        yield Moment(point.position, str(number), theme.CREAM, title, deciding or point.story)
    badges = {Severity.INACCURACY: "?!", Severity.MISTAKE: "?", Severity.BLUNDER: "??"}  # as in chess
    for mistake in sorted(analysis.mistakes, key=lambda each: -each.cost)[:_WORST_MISTAKES]:
        title = f"Turn {mistake.turn}: {coach.headline(mistake)} cost {coach.cost_of(mistake)} of its chance"
        story = "Chosen: {}. Better: {}.".format(*coach.choices(match, renderer, mistake))
        yield Moment(mistake.position, badges[mistake.severity], SEVERITY_COLOURS[mistake.severity], title, story)


def _draw_badge(surface: Surface, moment: Moment, centre: Point) -> None:
    badge = Rect.around(centre, 19 if len(moment.badge) > 1 else 13, 13)
    fill_rounded(surface, badge, (3, 1, 1), BLACK)
    fill_rounded(surface, badge.inset(1), (2, 1), moment.colour)
    GENEVA_9.bold.draw_centred(surface, moment.badge, centre.moved(1, 4))


class _BigGraph(Graph):
    """With scales, a key, and the turning points. It acts when the mouse is let go, since that closes the window."""

    def __init__(self, analysis: Analysis, moments: list[Moment], go_to: Callable[[int], object]) -> None:
        span = Rect(_GRAPH.left + 38, _GRAPH.top + 14, _GRAPH.right - 88, _GRAPH.bottom - 18 - LANE)
        super().__init__(_GRAPH, span, analysis, self._aim)
        self._turning_points = [moment for moment in moments if moment.badge.isdigit()]
        self._go_to = go_to
        self.update(analysis)

    def press(self, event: MouseDown) -> None:
        self._aim(-1)
        if self.span.left - 4 <= event.at.x < self.span.right + 4:
            super().press(event)

    def release(self, at: Point) -> None:
        super().release(at)
        if self.rect.contains(at) and self.position >= 0:
            self._go_to(self.position)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        span, match = self.span, self._analysis.match
        for chance in 0, CERTAIN // 2, CERTAIN:
            pen = Point(span.left - 3 - GENEVA_9.width(percent(chance)), self.y_of(chance) + 4)
            GENEVA_9.draw(surface, percent(chance), pen, theme.DUSK)
        round_numbers = (factor * 10**power for power in count() for factor in (1, 2, 5))
        step = next(each for each in round_numbers if match.turn_count <= 8 * each)
        GENEVA_9.draw(surface, "Turn", Point(self.rect.left + 12, span.bottom + LANE + 10), theme.DUSK)
        for turn in range(step, match.turn_count + 1, step):
            pen = Point(self.x_of(match.end_of_turn(turn)), span.bottom + LANE + 10)
            GENEVA_9.draw_centred(surface, str(turn), pen, theme.DUSK)
        self._draw_key(surface, Point(span.right + 16, span.top + 6))
        x = span.right + 13
        for moment in reversed(self._turning_points):
            exact = self.x_of(moment.position)
            x = min(exact, x - 13)  # neighbours stand side by side
            surface.tint(Rect(exact, span.top, exact + 1, span.bottom), theme.CREAM, 0.4)
            _draw_badge(surface, moment, Point(x, span.top - 2))

    def _aim(self, position: int) -> None:
        self.position = position

    def _draw_key(self, surface: Surface, pen: Point) -> None:
        for row, seat in enumerate(self._analysis.match.players):
            draw_sign(surface, seat, pen.moved(2, 13 * row - 4))
            GENEVA_9.draw(surface, seat.title(), pen.moved(10, 13 * row), SEAT_COLOURS[seat])
        for row, severity in enumerate(Severity):
            draw_mistake_bar(surface, severity, pen.moved(3, 68 + 12 * row))
            GENEVA_9.draw(surface, severity.word, pen.moved(10, 68 + 12 * row), theme.CREAM)


class _Scorecard(Control):
    """A row for each seat, which reads as a sum: start + skill + luck = result."""

    interactive = False
    _HEADING = 14
    _COLUMNS = (  # the heading, its left and right edges, and its balloon
        ("Start", 282, 316, "The player’s chance of winning before the first card was seen."),
        ("Skill", 316, 428, "What the others’ poor choices gave this player, less what its own threw away."),
        ("Luck", 428, 540, "What the cards and the rest of chance added to this player’s prospects, or took away."),
        ("Result", 540, 580, "Start, skill and luck add up to this: the player’s share of the win, or its chance now."),
    )

    def __init__(self, top: int, analysis: Analysis) -> None:
        rect = Rect(10, top, _WIDTH - 10, top + self._HEADING + _ROW * len(analysis.match.players))
        super().__init__(rect, balloon="How well each player chose, beside what the coach would have done.")
        self._analysis, self._verdicts = analysis, analysis.verdicts()
        self._scale = max(25 * POINT, *(max(abs(each.skill), abs(each.luck)) for each in self._verdicts.values()))

    def draw(self, surface: Surface) -> None:
        left, top, right, _ = self.rect
        for heading, start, stop, _balloon in self._COLUMNS:
            GENEVA_9.bold.draw_centred(surface, heading, Point((start + stop) // 2, top + 10))
        for place, (seat, verdict) in enumerate(self._verdicts.items()):
            row = Rect.sized(left, top + self._HEADING + _ROW * place, right - left, _ROW)
            surface.fill(row._replace(bottom=row.top + 1), mac(0xCCCCCC))
            self._draw_row(surface, seat, verdict, row)

    def balloon_at(self, at: Point) -> Balloon | None:
        for _, left, right, text in self._COLUMNS:
            if left <= at.x < right:
                return Balloon(text, self.rect._replace(left=left, right=right))
        return Balloon(self.balloon, self.rect._replace(right=self._COLUMNS[0][1]))

    def _draw_row(self, surface: Surface, seat: str, verdict: Verdict, row: Rect) -> None:
        surface.draw_centred(emblem(seat), Point(row.left + 9, row.centre.y))
        CHICAGO.draw(surface, seat.title(), Point(row.left + 21, row.top + 13))
        GENEVA_9.draw(surface, self._analysis.match.players[seat], Point(row.left + 22, row.top + 23), ASIDE)
        GENEVA_9.draw(surface, verdicts.appraisal(verdict), Point(row.left + 76, row.top + 12))
        GENEVA_9.draw(surface, verdicts.slips(self._analysis, seat), Point(row.left + 76, row.top + 23), ASIDE)
        start, skill, luck, result = (row._replace(left=left, right=right) for _, left, right, _ in self._COLUMNS)
        GENEVA_9.draw_centred(surface, percent(verdict.start), start.centre.moved(0, 4))
        GENEVA_9.bold.draw_centred(surface, percent(verdict.result), result.centre.moved(0, 4))
        began, earned, ended = (round(each / POINT) for each in (verdict.start, verdict.skill, verdict.result))
        self._draw_bar(surface, earned, skill)
        self._draw_bar(surface, ended - began - earned, luck)  # so that the rounded figures add up too

    def _draw_bar(self, surface: Surface, points: int, cell: Rect) -> None:
        """A gain runs to the right of the middle and a loss to the left. The figure takes the other side."""
        middle, reach = cell.centre, round(points * POINT * (cell.width // 2 - 5) / self._scale)
        bar = Rect(middle.x + min(reach, 0), middle.y - 5, middle.x + max(reach, 0) + 1, middle.y + 6)
        surface.fill(Rect(middle.x, cell.top + 1, middle.x + 1, cell.bottom), GREY)
        surface.fill(bar, _GAIN if points > 0 else _LOSS)
        surface.frame(bar, BLACK)
        figure = f"{points:+}" if points else "0"
        GENEVA_9.draw(surface, figure, middle.moved(5 if points < 0 else -3 - GENEVA_9.width(figure), 4))
