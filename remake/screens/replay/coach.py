"""The coach's analysis as the viewer and the review share it, and its findings in words."""

from functools import lru_cache
from typing import Any

from remake.match import Match
from remake.players.analysis import POINT, Analysis, Mistake
from remake.records.format import Ending
from remake.screens.replay.look import SEVERITY_COLOURS, counted
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Renderer
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_LINE = 11


def analysis_of(match: Match, viewpoint: str) -> Analysis:
    """One that may be under way or done already, so that no work is repeated between windows."""
    return _analysis(match, match.ending, viewpoint)


@lru_cache(maxsize=6)
def _analysis(match: Match, _ending: Ending, viewpoint: str) -> Analysis:
    return Analysis(match, viewpoint)


def headline(mistake: Mistake) -> str:
    return f"{mistake.seat.title()}’s {mistake.severity.word}"


def cost_of(mistake: Mistake) -> str:
    return counted(round(mistake.cost / POINT), "point")


def choices(match: Match, renderer: Renderer[Any], mistake: Mistake) -> tuple[str, str]:
    """What was played, and what was better and why."""
    view = match.view_at(mistake.position, mistake.seat)
    return renderer.describe(view, mistake.action), f"{renderer.describe(view, mistake.better)} ({mistake.reason})"


class Remark:
    """The coach's note on a mistake, on a slip that rests on the bottom of `room`."""

    def __init__(self, match: Match, renderer: Renderer[Any], mistake: Mistake, room: Rect) -> None:
        self.mistake = mistake
        played, better = choices(match, renderer, mistake)
        cost = f"It cost {cost_of(mistake)} of {mistake.seat.title()}’s chance of winning."
        sentences = (f"Chosen: {played}.", BLACK), (f"Better: {better}.", theme.RED_INK), (cost, BLACK)
        self._lines = [(line, colour) for text, colour in sentences for line in GENEVA_9.wrap(text, room.width - 9)]
        self.rect = room._replace(top=room.bottom - 19 - _LINE * len(self._lines))

    def draw(self, surface: Surface) -> None:
        rect = self.rect
        theme.draw_slip(surface, rect)
        band = rect._replace(bottom=rect.top + 15)
        surface.fill(band, SEVERITY_COLOURS[self.mistake.severity])
        surface.frame(band, BLACK)
        GENEVA_9.bold.draw(surface, headline(self.mistake), Point(rect.left + 5, rect.top + 11))
        for row, (line, colour) in enumerate(self._lines):
            GENEVA_9.draw(surface, line, Point(rect.left + 5, band.bottom + 10 + _LINE * row), colour)
