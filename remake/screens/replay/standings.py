"""A row for each seat at the foot of the left column, in place of the scores that the column covers."""

from collections.abc import Mapping
from typing import Any

from remake.core.game import View
from remake.players.coach.words import percent
from remake.screens.replay.look import SEAT_COLOURS, draw_sign
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Renderer
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

ROW = 14
_FIGURE = 38  # the width of "100.0%"


def draw_standings(
    surface: Surface, rect: Rect, renderer: Renderer[Any], view: View[Any], chances: Mapping[str, int] | None
) -> None:
    for place, sitter in enumerate(renderer.seating):
        middle, figure = rect.top + ROW * place + ROW // 2, percent(chances[sitter.seat]) if chances else "…"
        draw_sign(surface, sitter.seat, Point(rect.left + 3, middle))
        GENEVA_9.draw(surface, figure, Point(rect.right - GENEVA_9.width(figure), middle + 4), theme.CREAM)
        room = renderer.draw_score(surface, view, sitter.seat, Point(rect.right - _FIGURE, middle)) - rect.left - 10
        name = GENEVA_9.fit(sitter.called, room)
        GENEVA_9.draw(surface, name, Point(rect.left + 10, middle + 4), SEAT_COLOURS[sitter.seat])
