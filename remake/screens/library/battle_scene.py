"""Who meets whom in a day's battle, in the world of the player's element."""

import numpy as np

from remake.core.seats import describe_kind, level_of
from remake.players.rivals import rival_at
from remake.progress.daily import seat_in
from remake.records.setup import Setup
from remake.screens.rivals.faces import SMALL_FACE, Mood, draw_face, draw_rank
from remake.screens.scenery import theme
from remake.toolbox.controls.control import Control
from remake.toolbox.dates import long_date
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

_BELOW_THE_HEADLINE = 112  # of a victory's picture
_BAND = 26
_RIVAL = 48


class BattleScene(Control):
    interactive = False

    def __init__(self, rect: Rect, battle: Setup, shows_rivals: bool) -> None:
        balloon = (
            "Everyone gets this seat, these rivals and the same cards today. The rivals grow stronger from Monday "
        )
        super().__init__(rect, balloon=f"{balloon}to Sunday.")
        self.battle, self._shows_rivals = battle, shows_rivals

    def draw(self, surface: Surface) -> None:
        rect, own = self.rect, seat_in(self.battle)
        world = picture(f"eternity/victory-{own}")
        left = (world.width - rect.width) // 2
        crop = np.s_[_BELOW_THE_HEADLINE : _BELOW_THE_HEADLINE + rect.height, left : left + rect.width]
        surface.draw(Picture(world.pixels[crop]), rect.origin)
        band = rect._replace(bottom=rect.top + _BAND)
        surface.tint(band, BLACK, 0.6)
        theme.write_shadowed(surface, CHICAGO, long_date(self.battle.date), band.centre.moved(0, 5), centred=True)
        middle = (band.bottom + rect.bottom) // 2
        self._draw_player(surface, own, Point(rect.left + 76, middle - 12))
        self._draw_rivals(surface, own, Rect(rect.right - 204, middle, rect.right - 10, middle))
        surface.frame(rect, theme.GOLD, 2)
        surface.frame(rect, BLACK)

    def _draw_player(self, surface: Surface, seat: str, centre: Point) -> None:
        surface.draw_centred(picture(f"eternity/token-{seat}-large"), centre)
        plate = Rect.around(centre.moved(0, 62), 116, 22)
        _draw_plate(surface, plate)
        theme.write_shadowed(surface, CHICAGO, f"You are {seat.title()}", plate.centre.moved(0, 4), centred=True)

    def _draw_rivals(self, surface: Surface, own: str, column: Rect) -> None:
        rivals = {seat: kind for seat, kind in self.battle.players.items() if seat != own}
        half = (22 + _RIVAL * len(rivals)) // 2
        plate = column._replace(top=column.top - half, bottom=column.top + half + 2)
        _draw_plate(surface, plate)
        theme.write_shadowed(surface, GENEVA_9.bold, "against", Point(plate.centre.x, plate.top + 15), centred=True)
        for place, (seat, kind) in enumerate(rivals.items()):
            centre = Point(plate.left + 26, plate.top + 42 + _RIVAL * place)
            name, role = seat.title(), describe_kind(kind)
            if self._shows_rivals and (rival := rival_at(seat, kind)):
                square = Rect.around(centre, SMALL_FACE, SMALL_FACE)
                draw_face(surface, rival, Mood.CALM, square)
                draw_rank(surface, level_of(kind) or 0, square)
                name, role = rival.full_name, f"{name}, {role}"
            else:
                surface.draw_centred(picture(f"eternity/token-{seat}"), centre)
            theme.write_shadowed(surface, CHICAGO, name, centre.moved(25, -2), theme.GOLD)
            theme.write_shadowed(surface, GENEVA_9, role, centre.moved(25, 11))


def _draw_plate(surface: Surface, rect: Rect) -> None:
    surface.tint(rect, BLACK, 0.66)
    surface.frame(rect, theme.GOLD)
