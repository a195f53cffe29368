"""The About box, whose credits roll."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from remake.screens.scenery import theme
from remake.screens.scenery.gilding import GOLD, gilded
from remake.toolbox.controls.control import Control, Label
from remake.toolbox.description import Part, heading, text
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.colours import BLACK, OPAQUE, blend, rgb
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Window
from remake.version import VERSION

CREDITS = {
    "Eternity": (
        "was created by Divinity Software, and sold as",
        "Macintosh shareware in 1999 and 2000.",
        "The original cost $15. This remake asks for nothing.",
    ),
    "Eternal": ("was designed by William van der Bokke in 2025.",),
    "The Players": (
        "Fire, who never waits",
        "Air, who was here a moment ago",
        "Earth, who will get there",
        "Water, who goes round",
    ),
    "The Remake": (
        "Its pictures were painted, and its music played,",
        "by programs written for the purpose.",
        "It runs on Python, with pyglet, NumPy and Pillow.",
    ),
    "To Register": ("Send no check. Enter no code.", "Teach a friend to play."),
    "With Thanks": ("to all who wrote shareware,", "and to all who paid for it."),
}
_DISCLAIMER = (
    "This remake has its own code, words, pictures, fonts and sounds. "
    "It has no tie to the makers of either game, or to Apple."
)

_LOGO = Rect(90, 36, 550, 166)  # of the title picture
_ROLL_HEIGHT, _MARGIN = 112, 16  # the words fade in and out across the margins
_NIGHT = rgb(0x100C2C)
_ROW_TICKS, _READING_TICKS = 3, 150
_LINE, _HEADING = GENEVA_12.line_height, 22


class Credits(Control):
    """The credits start to roll after a moment. A click holds them, and the wheel or the arrow keys move them."""

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, balloon="To stop the credits or let them roll, click here.")
        self.rolled = 0
        self._held = False

    def describe(self) -> Sequence[Part]:
        return [part for title, lines in CREDITS.items() for part in (heading(title), *text(" ".join(lines)))]

    def click(self) -> None:
        self._held = not self._held

    def scroll(self, rows: int) -> bool:
        self.rolled += rows * _LINE
        return True

    def advance(self, ticks_open: int) -> None:
        if not self._held and ticks_open > _READING_TICKS and ticks_open % _ROW_TICKS == 0:
            self.rolled += 1

    def draw(self, surface: Surface) -> None:
        rows = np.arange(self.rect.height)
        words = _roll().pixels.take(rows + self.rolled - _MARGIN, axis=0, mode="wrap")
        shown = np.minimum(np.minimum(rows, rows[::-1]) * OPAQUE // _MARGIN, OPAQUE).astype(np.uint32)
        surface.draw(Picture(blend(np.full_like(words, _NIGHT), words, shown[:, None])), self.rect.origin)


class About(Window):
    described_as = "About Eternity"

    def __init__(self) -> None:
        super().__init__(_LOGO.width + 8, _LOGO.height + _ROLL_HEIGHT + 66)
        self._poster = Rect.sized(4, 4, _LOGO.width, _LOGO.height + _ROLL_HEIGHT)
        self._ticks = 0
        self.credits = self.add(Credits(self._poster._replace(top=self._poster.bottom - _ROLL_HEIGHT)))
        top, right = self._poster.bottom + 8, self.bounds.right - 100
        self.add(Label(Rect(12, top, right, top + 16), f"Eternity {VERSION}"))
        self.add(Label(Rect(12, top + 20, right, top + 46), _DISCLAIMER, GENEVA_9))
        self.add_buttons(Answer("OK", balloon="To close this box, click here."))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        surface.frame(self._poster.inset(-1), BLACK)
        with surface.clipped(self._poster):
            surface.draw(picture("title"), self._poster.origin.moved(-_LOGO.left, -_LOGO.top))
        surface.fill(self.credits.rect.moved(0, -1), theme.GOLD)

    def key(self, event: KeyDown) -> bool:
        return event.key in (Key.UP, Key.DOWN) and self.credits.scroll(1 if event.key is Key.DOWN else -1)

    def tick(self) -> None:
        self._ticks += 1
        self.credits.advance(self._ticks)


def open_about(desktop: Desktop) -> None:
    desktop.open(About())


@cache
def _roll() -> Picture:
    height = sum(_HEADING + _LINE * (len(lines) + 1) for lines in CREDITS.values()) + 2 * _LINE
    surface, pen = Surface(_LOGO.width, height, _NIGHT), Point(_LOGO.width // 2, 0)
    for title, lines in CREDITS.items():
        surface.draw_centred(gilded(title, GOLD, _LOGO.width, large=True), pen.moved(0, _HEADING // 2))
        pen = pen.moved(0, _HEADING)
        for line in (*lines, ""):
            GENEVA_12.draw_centred(surface, line, pen.moved(0, GENEVA_12.ascent), theme.CREAM)
            pen = pen.moved(0, _LINE)
    return Picture(surface.pixels)
