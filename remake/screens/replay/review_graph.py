"""The graph at the size of the review window."""

from collections.abc import Callable, Sequence
from itertools import count

from remake.core.seats import Namer
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Severity
from remake.players.judge import CERTAIN, POINT
from remake.screens.replay.graph import LANE, Graph, draw_mistake_bar
from remake.screens.replay.look import SEAT_COLOURS, draw_sign
from remake.screens.replay.moments import ListedMoment
from remake.screens.scenery import theme
from remake.toolbox.description import Part
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface


class ReviewGraph(Graph):
    """A graph with scales, a key and the turning points. A click acts on release, since it closes the window."""

    def __init__(
        self,
        rect: Rect,
        analysis: Analysis,
        name: Namer,
        turning_points: list[ListedMoment],
        go_to: Callable[[int], object],
    ) -> None:
        span = Rect(rect.left + 38, rect.top + 28, rect.right - 88, rect.bottom - 18 - LANE)
        super().__init__(rect, span, analysis, self._aim)
        self._turning_points = turning_points
        self._name, self._go_to = name, go_to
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
            figure = f"{chance // POINT}%"
            pen = Point(span.left - 3 - GENEVA_9.width(figure), self.y_of(chance) + 4)
            GENEVA_9.draw(surface, figure, pen, theme.DUSK)
        round_numbers = (factor * 10**power for power in count() for factor in (1, 2, 5))
        step = next(each for each in round_numbers if match.turn_count <= 8 * each)
        GENEVA_9.draw(surface, "Turn", Point(self.rect.left + 12, span.bottom + LANE + 10), theme.DUSK)
        for turn in range(step, match.turn_count + 1, step):
            pen = Point(self.x_of(match.end_of_turn(turn)), span.bottom + LANE + 10)
            GENEVA_9.draw_centred(surface, str(turn), pen, theme.DUSK)
        theme.write_shadowed(
            surface, GENEVA_9, self.title(self._name), Point(span.left, self.rect.top + 16), theme.GOLD
        )
        self._draw_key(surface, Point(span.right + 16, self.rect.top + 20))
        x = span.right + 13
        for moment in reversed(self._turning_points):
            exact = self.x_of(moment.position)
            x = min(exact, x - 13)  # neighbours stand side by side
            surface.tint(Rect(exact, span.top, exact + 1, span.bottom), theme.CREAM, 0.4)
            moment.draw_badge(surface, Point(x, span.top - 2))

    def describe(self) -> Sequence[Part]:
        """The review's list has its turning points."""
        return ()

    def _aim(self, position: int) -> None:
        self.position = position

    def _draw_key(self, surface: Surface, pen: Point) -> None:
        for row, seat in enumerate(self._analysis.match.players):
            draw_sign(surface, seat, pen.moved(2, 12 * row - 4))
            GENEVA_9.draw(
                surface,
                GENEVA_9.fit(self._name(seat), self.rect.right - pen.x - 17),
                pen.moved(10, 12 * row),
                SEAT_COLOURS[seat],
            )
        for row, severity in enumerate(filter(None, Severity)):
            draw_mistake_bar(surface, severity, pen.moved(3, 54 + 12 * row))
            GENEVA_9.draw(surface, severity.word, pen.moved(10, 54 + 12 * row), theme.CREAM)
