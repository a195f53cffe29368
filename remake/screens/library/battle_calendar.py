"""The last five weeks of Today's Battle, with a mark on each day that was tried."""

import datetime
from collections.abc import Sequence

from remake.core.words import counted
from remake.progress.daily import Tries, longest_streak, outcome_in_words, seat_in, streak
from remake.screens.replay.look import draw_panel
from remake.screens.scenery import theme
from remake.screens.scenery.sprites import emblem
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control
from remake.toolbox.dates import long_date
from remake.toolbox.description import Part, text
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_WEEKS = 5
_CELL_WIDTH, _CELL_HEIGHT = 28, 28
_GRID_TOP = 64
_BALLOON = (
    "The last five weeks. A day is gold if you fought its battle to the end, and shows your element if you won. "
    "The streak is of gold days in a row."
)


class BattleCalendar(Control):
    interactive = False

    def __init__(self, rect: Rect, today: datetime.date) -> None:
        super().__init__(rect, balloon=_BALLOON)
        self.tries: Tries = {}
        self.today = today

    @property
    def _cells(self) -> dict[datetime.date, Rect]:
        first = self.today - datetime.timedelta(days=self.today.weekday(), weeks=_WEEKS - 1)
        corner = Point(self.rect.centre.x - 7 * _CELL_WIDTH // 2, self.rect.top + _GRID_TOP)
        return {
            first + datetime.timedelta(days=count): Rect.sized(
                *corner.moved(count % 7 * _CELL_WIDTH, count // 7 * _CELL_HEIGHT), _CELL_WIDTH + 1, _CELL_HEIGHT + 1
            )
            for count in range(7 * _WEEKS)
        }

    @property
    def heading(self) -> str:
        days = streak(self.tries, self.today)
        return f"Streak: {counted(days, 'day')}" if days else "No streak yet"

    @property
    def _totals(self) -> str:
        ruled = counted(sum(each.won for each in self.tries.values()), "day")
        if not self.tries:
            return "Fight daily to begin one."
        return f"Longest {longest_streak(self.tries):,}  •  {ruled} ruled"

    def describe(self) -> Sequence[Part]:
        return text(f"{self.heading}. {self._totals}")

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, "parchment", self.rect)
        top = Point(self.rect.centre.x, self.rect.top)
        CHICAGO.draw_centred(surface, self.heading, top.moved(0, 25), theme.SEPIA)
        GENEVA_9.draw_centred(surface, self._totals, top.moved(0, 39), theme.FADED)
        for letter, cell in zip("MTWTFSS", self._cells.values(), strict=False):
            GENEVA_9.bold.draw_centred(surface, letter, Point(cell.centre.x + 1, cell.top - 4), theme.SEPIA)
        for day, cell in self._cells.items():
            self._draw_day(surface, day, cell)
        surface.frame(self._cells[self.today], theme.RED_INK, 2)

    def balloon_at(self, at: Point) -> Balloon | None:
        for day, cell in self._cells.items():
            if cell.contains(at) and day in self.tries:
                summary = self.tries[day].summary
                outcome = outcome_in_words(summary) if summary.is_closed else "Unfinished. It is in Past Games."
                return Balloon(f"{long_date(day)}\n\n{outcome}", cell)
        return super().balloon_at(at)

    def _draw_day(self, surface: Surface, day: datetime.date, cell: Rect) -> None:
        tried = self.tries.get(day)
        if tried and tried.is_fought:
            surface.tint(cell, theme.GOLD, 0.8)
        elif day > self.today:
            surface.tint(cell, theme.FADED, 0.16)
        surface.frame(cell, theme.FADED)
        if tried and tried.won:
            surface.draw_centred(emblem(seat_in(tried.summary.setup)), cell.centre)
        elif tried or day == self.today:
            colour = theme.SEPIA if tried and tried.is_fought else theme.RED_INK
            GENEVA_9.bold.draw_centred(surface, str(day.day), cell.centre.moved(1, 4), colour)
        else:
            GENEVA_9.draw_centred(surface, str(day.day), cell.centre.moved(1, 4), theme.FADED)
