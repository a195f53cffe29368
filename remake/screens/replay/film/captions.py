"""The words under a film's picture."""

from dataclasses import dataclass

from remake.screens.scenery import theme
from remake.screens.scenery.renderer import STRIP
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.colours import BLACK, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BAND = Rect(STRIP.left, STRIP.top, STRIP.right - 4, STRIP.bottom - 1)
_NIGHT, _BRASS = rgb(0x100828), rgb(0xC09030)


@dataclass(frozen=True)
class Caption:
    headline: str
    detail: str = ""
    seat: str = ""  # whose emblem stands beside the words

    def __call__(self, surface: Surface) -> None:
        surface.fill(_BAND, _NIGHT)
        surface.frame(_BAND, BLACK)
        surface.frame(_BAND.inset(1), _BRASS)
        if self.seat:
            surface.draw_centred(emblem(self.seat), Point(_BAND.left + 17, _BAND.centre.y))
        pen = Point(_BAND.left + 32, _BAND.top + 15)
        room = _BAND.right - 6 - pen.x
        font = CHICAGO if CHICAGO.width(self.headline) <= room else GENEVA_9.bold
        font.draw(surface, font.fit(self.headline, room), pen, theme.GOLD)
        GENEVA_9.draw(surface, GENEVA_9.fit(self.detail, room), pen.moved(0, 12), theme.CREAM)
