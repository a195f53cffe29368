"""The About box."""

from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Window
from remake.version import VERSION

_LOGO = Rect(90, 36, 550, 176)  # of the title picture
_CREDITS = (
    "Eternity was created by Divinity Software, and sold as Macintosh shareware in 1999 and 2000.\n"
    "Eternal was designed by William van der Bokke in 2025."
)
_DISCLAIMER = (
    "This remake has its own code, words, pictures, fonts and sounds. "
    "It has no tie to the makers of either game, or to Apple."
)


def open_about(desktop: Desktop) -> None:
    window = Window(_LOGO.width + 8, _LOGO.height + 136)
    window.add(PictureItem(Rect.sized(4, 4, _LOGO.width, _LOGO.height), _banner()))
    top, right = _LOGO.height + 12, window.bounds.right - 12
    window.add(Label(Rect(12, top, right, top + 16), f"Eternity {VERSION}"))
    window.add(Label(Rect(12, top + 22, right, top + 72), _CREDITS, GENEVA_12))
    window.add(Label(Rect(12, top + 90, right - 90, top + 116), _DISCLAIMER, GENEVA_9))
    window.add_buttons(Answer("OK", balloon="To close this box, click here."))
    desktop.open(window)


def _banner() -> Picture:
    surface = Surface(_LOGO.width, _LOGO.height)
    surface.draw(picture("title"), surface.bounds.origin.moved(-_LOGO.left, -_LOGO.top))
    surface.frame(surface.bounds, BLACK)
    return surface.snapshot()
