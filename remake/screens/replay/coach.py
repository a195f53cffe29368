"""The coach's analysis as the viewer and the review share it, and its note on a mistake."""

from functools import lru_cache
from typing import Any

from remake.match import Match
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Decision
from remake.players.coach.words import points
from remake.records.format import EndMarker
from remake.screens.replay.look import SEVERITY_COLOURS
from remake.screens.replay.moments import compared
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
def _analysis(match: Match, _ending: EndMarker, viewpoint: str) -> Analysis:
    return Analysis(match, viewpoint)


class MistakeNote:
    """The coach's note on a mistake, on a slip that rests on the bottom of `room`."""

    def __init__(self, match: Match, renderer: Renderer[Any], mistake: Decision, room: Rect) -> None:
        self.mistake = mistake
        played, better = compared(match, renderer, mistake)
        cost = f"As {mistake.seat.title()} knew the game, it cost {points(mistake.cost)}."
        sentences = (played, BLACK), (better, theme.RED_INK), (cost, BLACK)
        self._lines = [(line, colour) for text, colour in sentences for line in GENEVA_9.wrap(text, room.width - 9)]
        self.rect = room._replace(top=room.bottom - 19 - _LINE * len(self._lines))

    def draw(self, surface: Surface) -> None:
        rect = self.rect
        theme.draw_slip(surface, rect)
        band = rect._replace(bottom=rect.top + 15)
        surface.fill(band, SEVERITY_COLOURS[self.mistake.severity])
        surface.frame(band, BLACK)
        headline = f"{self.mistake.seat.title()}’s {self.mistake.severity.word}"
        GENEVA_9.bold.draw(surface, headline, Point(rect.left + 5, rect.top + 11))
        for row, (line, colour) in enumerate(self._lines):
            GENEVA_9.draw(surface, line, Point(rect.left + 5, band.bottom + 10 + _LINE * row), colour)
