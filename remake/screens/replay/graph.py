"""Each seat's chance of winning along the game, with the mistakes in a lane below."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from remake.core.game import View
from remake.core.seats import ALL_SEEING, PUBLIC, Namer
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Decision, Severity
from remake.players.coach.words import percent
from remake.players.judge import CERTAIN
from remake.screens.replay.look import SEAT_COLOURS, SEVERITY_COLOURS, draw_panel, draw_sign
from remake.screens.replay.scrubber import Scrubber
from remake.screens.replay.standings import ROW, draw_standings
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Renderer
from remake.toolbox.description import Part, text
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.lines import line_through
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

LANE = 11  # the height of the lane of mistakes
_STEP = 3  # pixels from one point of a line to the next
_SIGN_EVERY = 24  # points of a line from one of its signs to the next
_BALLOON = (
    "Each player’s chance of winning, from 0 to 100%. The bars below are poor choices: short and yellow for an "
    "inaccuracy, orange for a mistake, tall and red for a blunder. To go to one, or to any point, click here."
)


def draw_mistake_bar(surface: Surface, severity: Severity, foot: Point) -> None:
    height = 3 * severity
    surface.fill(Rect(foot.x - 1, foot.y - height, foot.x + 2, foot.y), SEVERITY_COLOURS[severity])


class Graph(Scrubber):
    """A graph of as much of an analysis as is done. Call `update` as the analysis goes on."""

    def __init__(self, rect: Rect, span: Rect, analysis: Analysis, seek: Callable[[int], object]) -> None:
        super().__init__(rect, span, analysis.match.length, seek, _BALLOON)
        self._analysis = analysis
        self._known = 0
        self._plot: Picture | None = None

    def update(self, analysis: Analysis) -> None:
        known = len(analysis.chances)
        grown = self.x_of(known) // _STEP != self.x_of(self._known) // _STEP
        if grown or (analysis.done and known != self._known) or analysis is not self._analysis:
            self._analysis, self._known, self._plot = analysis, known, None
            self.invalidate()

    def title(self, name: Namer) -> str:
        """Whose knowledge the chances rest on."""
        seat = self._analysis.viewpoint
        whose = {ALL_SEEING: "knowing every secret", PUBLIC: "as onlookers saw it"}
        return f"Chances, {whose.get(seat) or f'as {name(seat)} knew it'}"

    def y_of(self, chance: float) -> int:
        return self.span.bottom - 1 - round(chance * (self.span.height - 1) / CERTAIN)

    def press(self, event: MouseDown) -> None:
        near = [each for each in self._mistakes() if abs(self.x_of(each.position) - event.at.x) <= 2]
        if near and self.span.bottom <= event.at.y < self.span.bottom + LANE:
            self._seek(max(near, key=lambda each: (-abs(self.x_of(each.position) - event.at.x), each.cost)).position)
        else:
            super().press(event)

    def drag(self, at: Point) -> None:
        if self.pressed:
            super().drag(at)

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, "leather", self.rect)
        area = self.span.inset(-4)._replace(bottom=self.span.bottom + LANE)
        if self._plot:
            surface.draw(self._plot, area.origin)
            return
        with surface.clipped(area):
            self._draw_grid(surface)
            self._draw_lines(surface)
            for mistake in sorted(self._mistakes(), key=lambda each: each.cost):
                draw_mistake_bar(surface, mistake.severity, Point(self.x_of(mistake.position), area.bottom))
        self._plot = surface.snapshot(area)

    def _mistakes(self) -> Iterator[Decision]:
        return (mistake for mistake in self._analysis.mistakes if mistake.position < self._known)

    def _draw_grid(self, surface: Surface) -> None:
        span = self.span
        surface.tint(span, BLACK, 0.5)
        for quarter in range(5):
            y = self.y_of(CERTAIN * quarter / 4)
            surface.tint(Rect(span.left, y, span.right, y + 1), theme.DUSK, 0.15 if quarter % 2 else 0.35)

    def _draw_lines(self, surface: Surface) -> None:
        chances, seats = self._analysis.chances[: self._known], list(self._analysis.match.players)
        if not chances:
            return
        # Each point is the mean of the positions since the last, but the two ends are exact.
        edges = sorted({self.position_at(x) for x in range(self.span.left, self.span.right, _STEP)} | {self.length})
        stretches = [(0, 1), *((a + 1, b + 1) for a, b in pairwise(edges[:-1])), (self.length, self.length + 1)]
        samples = [
            (self.x_of((start + stop - 1) // 2), chances[start : stop : 1 + (stop - start) // 16])
            for start, stop in stretches
            if stop <= len(chances)
        ]
        lines = {
            seat: [Point(x, self.y_of(sum(each[seat] for each in sample) / len(sample))) for x, sample in samples]
            for seat in seats
        }
        for seat, points in lines.items():
            surface.stamp(line_through(points, self.span), self.span.origin, SEAT_COLOURS[seat])
        every = max(min(_SIGN_EVERY, len(stretches) // 2), 1)
        for place, (seat, points) in enumerate(lines.items()):
            for point in points[(2 * place + 1) * every // (2 * len(seats)) :: every]:
                draw_sign(surface, seat, point)


class SidebarGraph(Graph):
    """The viewer's graph, at the foot of the sidebar, with a cursor and each seat's score and chance at it."""

    def __init__(
        self, renderer: Renderer[Any], view: View[Any], analysis: Analysis, seek: Callable[[int], object]
    ) -> None:
        self._renderer, self.view = renderer, view
        sidebar, key_height = renderer.sidebar, ROW * len(analysis.match.players)
        rect = sidebar._replace(top=sidebar.bottom - 92 - key_height)
        span = Rect(rect.left + 10, rect.top + 20, rect.right - 10, rect.bottom - 7 - key_height - LANE)
        super().__init__(rect, span, analysis, seek)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        span, analysis = self.span, self._analysis
        title = self._title if self._known == analysis.positions else "The coach is thinking…"
        title = GENEVA_9.fit(title, span.width + 8)
        theme.write_shadowed(surface, GENEVA_9, title, Point(span.centre.x, span.top - 5), theme.GOLD, centred=True)
        x = self.x_of(self.position)
        surface.tint(Rect(x, span.top, x + 1, span.bottom + LANE), theme.CREAM, 0.75)
        chances = analysis.chances[self.position] if self.position < self._known else None
        draw_standings(surface, span._replace(top=span.bottom + LANE), self._renderer, self.view, chances)

    def describe(self) -> Sequence[Part]:
        if self.position >= self._known:
            return ()
        chances = self._analysis.chances[self.position]
        each = (f"{sitter.called} {percent(chances[sitter.seat])}" for sitter in self._renderer.seating)
        return text(f"{self._title}: {', '.join(each)}.")

    @property
    def _title(self) -> str:
        return self.title(self._renderer.seating.name_of)
