"""One name's accuracy in its latest games. The coach judges them a little at each tick, the latest first."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from remake.core.words import counted
from remake.match import RecordError
from remake.progress.accuracy import Accuracies
from remake.progress.hall_of_fame import Result
from remake.screens.library.columns import ASIDE, Column, draw_headings
from remake.screens.scenery import theme
from remake.storage.entry import Entry
from remake.toolbox.appearance.current import appearance
from remake.toolbox.appearance.shapes import LAVENDER, core, rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control
from remake.toolbox.dates import abbreviated_date, short_date
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

MOST_GAMES = 30

_TREND = 5  # how many games the line averages
_SECONDS_EACH_TICK = 0.006
_DOT = rounded(7, 7, (2, 1))
_BALLOON = (
    f"The coach’s figure for how well this name chose, whatever the luck, in its last {MOST_GAMES} games: 100 for the "
    f"coach’s own choices, and 0 for choosing blindly. A gold dot is a win. The line is the average of {_TREND} games."
)


class AccuracyGraph(Control):
    """Its heading lies above its rectangle, as a list's does. `on_damage` hears of a record that does not play."""

    interactive = False

    def __init__(
        self, rect: Rect, accuracies: Accuracies, on_damage: Callable[[Entry, OSError | RecordError], object]
    ) -> None:
        super().__init__(rect, balloon=_BALLOON)
        self._accuracies, self._on_damage = accuracies, on_damage
        self._plot = Rect(rect.left + 34, rect.top + 9, rect.right - 12, rect.bottom - 19)
        self._results: Sequence[Result] = ()
        self._work: Iterator[object] = iter(())

    def show(self, results: Sequence[Result]) -> None:
        """From the earliest."""
        self._results = results[-MOST_GAMES:]
        self._work = self._judge_all(self._results)

    @property
    def unjudged(self) -> int:
        return sum(result not in self._accuracies for result in self._results)

    @property
    def figures(self) -> list[tuple[Result, float]]:
        return [(each, figure) for each in self._results if (figure := self._accuracies.of(each)) is not None]

    def tick(self) -> None:
        deadline = time.perf_counter() + _SECONDS_EACH_TICK
        for _ in self._work:
            if time.perf_counter() > deadline:
                break

    def _judge_all(self, results: Sequence[Result]) -> Iterator[object]:
        for result in reversed(results):
            if result not in self._accuracies:
                try:
                    yield from self._accuracies.judging(result)
                except (OSError, RecordError) as error:
                    self._on_damage(result.entry, error)  # after which the game no longer counts
                    return
                self.invalidate()

    def draw(self, surface: Surface) -> None:
        heading = Column("Accuracy", self.rect.left, self.rect.right)
        baseline = draw_headings(surface, [heading], self.rect)
        heading._replace(is_figures=True).write(surface, self._summary(), baseline)
        appearance().draw_well(surface, self.rect)
        if not (figures := self.figures):
            words = "The coach is studying the games…" if self.unjudged else "There is no game to judge yet."
            GENEVA_9.draw_centred(surface, words, self.rect.centre.moved(0, 4), ASIDE)
            return
        self._draw_scales(surface, figures[0][0], figures[-1][0])
        dots = self._dots()
        trend = [
            Point(dot.x, round(fmean(each.y for each in dots[max(place + 1 - _TREND, 0) : place + 1])))
            for place, dot in enumerate(dots)
        ]
        for start, end in pairwise(trend):
            steps = max(end.x - start.x, abs(end.y - start.y), 1)
            for step in range(steps + 1):
                surface.fill(Rect.around(start.toward(end, step / steps), 2, 2), appearance().accent)
        for (result, _), dot in zip(figures, dots, strict=True):
            surface.stamp(_DOT, dot.moved(-3, -3), BLACK)
            surface.stamp(core(_DOT), dot.moved(-3, -3), theme.GOLD if result.won else WHITE)

    def balloon_at(self, at: Point) -> Balloon | None:
        for (result, figure), dot in zip(self.figures, self._dots(), strict=True):
            if (near := Rect.around(dot, 9, 9)).contains(at):
                outcome = f"{'Won' if result.won else 'Lost'} in {counted(result.turns, 'turn')}"
                return Balloon(f"{abbreviated_date(result.date)}\n\n{outcome}, with an accuracy of {figure:.0f}.", near)
        return super().balloon_at(at)

    def _summary(self) -> str:
        figures = [figure for _, figure in self.figures]
        if self.unjudged:
            return f"{counted(self.unjudged, 'game')} still to judge…"
        if len(figures) < 2 * _TREND:
            return f"{fmean(figures):.0f} on average" if figures else ""
        return f"{fmean(figures[-_TREND:]):.0f} in the last {_TREND} games, {fmean(figures[:-_TREND]):.0f} before"

    @property
    def _floor(self) -> int:
        """The scale's lowest figure."""
        least = min((figure for _, figure in self.figures), default=100)
        return next((floor for floor in (80, 60, 40, 20) if floor <= least), 0)

    def _dots(self) -> list[Point]:
        plot, floor, figures = self._plot, self._floor, self.figures
        return [
            Point(
                plot.left + plot.width * (2 * place + 1) // (2 * len(figures)),
                plot.bottom - round(plot.height * (max(figure, 0) - floor) / (100 - floor)),
            )
            for place, (_, figure) in enumerate(figures)
        ]

    def _draw_scales(self, surface: Surface, first: Result, last: Result) -> None:
        plot, floor = self._plot, self._floor
        for figure, level in (100, plot.top), ((100 + floor) // 2, plot.centre.y), (floor, plot.bottom):
            surface.fill(plot._replace(top=level, bottom=level + 1), LAVENDER)
            Column("", self.rect.left, plot.left + 1, True).write(surface, str(figure), level + 4, colour=ASIDE)
        dates = Column("", plot.left - 6, plot.right + 6)
        dates.write(surface, short_date(first.date), self.rect.bottom - 5, colour=ASIDE)
        if last is not first:
            dates._replace(is_figures=True).write(surface, short_date(last.date), self.rect.bottom - 5, colour=ASIDE)
