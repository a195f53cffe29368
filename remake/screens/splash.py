"""The plaque that greets a launch, as shareware's did. It lies over the main menu, which already works."""

from remake.screens.scenery import theme
from remake.screens.scenery.gilding import BRIGHT, GOLD, gilded
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface
from remake.version import VERSION

PLAQUE = Rect.around(Point(SCREEN.centre.x, 248), 352, 124)
SPLASH_TICKS = round(3 * TICKS_PER_SECOND)
FADING_TICKS = 12  # the last of those

_WORDS = Rect(PLAQUE.left + 104, PLAQUE.top, PLAQUE.right - 20, PLAQUE.bottom)


def draw_splash(surface: Surface, ticks_left: int) -> None:
    under = surface.snapshot(PLAQUE)
    surface.draw(picture("splash"), PLAQUE.origin)
    pen = Point(_WORDS.centre.x, _WORDS.top)
    surface.draw_centred(gilded(f"Version {VERSION}", GOLD, _WORDS.width, large=False), pen.moved(0, 28))
    theme.write_shadowed(surface, GENEVA_9, "This copy is registered to", pen.moved(0, 55), centred=True)
    surface.draw_centred(gilded("Everyone", BRIGHT, _WORDS.width, large=True), pen.moved(0, 70))
    theme.write_shadowed(
        surface, GENEVA_9, "There is no fee, and no waiting.", pen.moved(0, 100), theme.DUSK, centred=True
    )
    if ticks_left < FADING_TICKS:
        surface.draw(under.faded(1 - ticks_left / FADING_TICKS), PLAQUE.origin)
