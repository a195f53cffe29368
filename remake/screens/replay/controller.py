"""The parts of the movie controller, in the manner of QuickTime 2."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np

from remake.core.game import Mark
from remake.core.words import listed
from remake.screens.replay.look import mask, stamp_centred
from remake.screens.replay.scrubber import Scrubber
from remake.screens.scenery.renderer import STRIP
from remake.toolbox.appearance.shapes import (
    GREY,
    LAVENDER,
    LILAC,
    NAVY,
    SHADE,
    SILVER,
    draw_bevel,
    fill_rounded,
    ink,
    pen_in,
)
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.description import Part, button
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE, Colour, mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

BAR = Rect(STRIP.left + 2, STRIP.top, STRIP.right - 6, STRIP.top + 33)
UPPER = BAR._replace(bottom=BAR.top + 17)
LOWER = BAR._replace(top=UPPER.bottom - 1)


def _triangle(height: int) -> Mask:
    """It points to the right."""
    rows, columns = np.indices((height, height - 1))
    return np.asarray(columns <= 2 * np.minimum(rows, height - 1 - rows))


PLAY = _triangle(13)
PAUSE = mask(" ".join(["####...####"] * 13))
NEXT = np.hstack([_triangle(11), mask(" ".join([".###"] * 11))])
BACK = NEXT[:, ::-1]
STAR = mask(
    "......#...... ......#...... .....###..... .....###..... ############# .###########. ..#########.. "
    "...#######... ...#######... ..#########.. ..####.####.. .###.....###. .#.........#."
)
CHART = mask(" ".join(["..........###"] * 3 + ["###.......###"] * 3 + ["###..###..###"] * 5 + ["." * 13, "#" * 13]))
PAWN = mask(
    "....###.... ...#####... ...#####... ....###.... ..#######.. ....###.... ....###.... ...#####... ...#####... "
    "..#######.. .#########. ########### ###########"
)

_DOWN = mask("####### .#####. ..###.. ...#...")
_FACE = mac(0xCCCCCC)
_FIRST_REPEAT, _REPEAT = 20, 5

# Each kind of mark has a shape and a height in the groove of its own, as well as a colour.
_MARKS: dict[Mark, tuple[Mask, int, Colour]] = {
    Mark.FIGHT: (mask("# # #"), 2, mac(0xCC0000)),
    Mark.GAMBLE: (mask("#.# .#. #.#"), 2, mac(0xCC0000)),
    Mark.DISASTER: (mask("# # # # # # #"), 0, mac(0x222222)),
    Mark.TOKEN: (mask(".#. ### .#."), -2, mac(0x0033CC)),
    Mark.SET: (mask("### ### ###"), -2, mac(0x0033CC)),
}
_MARKS_IN_WORDS = {
    Mark.FIGHT: "red ticks are fights",
    Mark.GAMBLE: "red crosses are gambles",
    Mark.DISASTER: "black bars are disasters",
    Mark.TOKEN: "blue dots are tokens",
    Mark.SET: "blue squares are sets",
}


def cells(row: Rect, *widths: int | None) -> list[Rect]:
    """A row divided into cells that share their outlines. The cell without a width takes what is left."""
    rest = row.width - 1 - sum(width or 0 for width in widths)
    found, left = [], row.left
    for width in widths:
        found.append(row._replace(left=left, right=left + (width or rest) + 1))
        left += width or rest
    return found


def _draw_cell(surface: Surface, rect: Rect, pressed: bool = False) -> None:
    surface.fill(rect, SHADE if pressed else _FACE)
    surface.frame(rect, BLACK)
    draw_bevel(surface, rect.inset(1), *((NAVY, SILVER) if pressed else (WHITE, GREY)))


class Knob(Control):
    """A button with a label, under its sign if it has one. If it `repeats`, it acts at once and again while held."""

    def __init__(
        self, rect: Rect, label: str, sign: Mask | None, action: Callable[[], object], balloon: str, repeats: bool
    ) -> None:
        super().__init__(rect, balloon=balloon)
        self.label, self.sign = label, sign
        self._action, self._repeats = action, repeats
        self._pressed_at = 0

    def describe(self) -> Sequence[Part]:
        return [button(self.label, self._action, enabled=self.enabled)]

    def draw(self, surface: Surface) -> None:
        _draw_cell(surface, self.rect, self.pressed)
        colour = WHITE if self.pressed else ink(self.enabled)
        if self.sign is None:
            GENEVA_9.draw_centred(surface, self.label, pen_in(self.rect, GENEVA_9, self.rect.width // 2), colour)
        else:
            stamp_centred(surface, self.sign, Point(self.rect.centre.x, self.rect.top + 10), colour)
            GENEVA_9.bold.draw_centred(surface, self.label, Point(self.rect.centre.x, self.rect.bottom - 5), colour)

    def press(self, event: MouseDown) -> None:
        self.pressed, self._pressed_at = True, self.desktop.ticks
        if self._repeats:
            self._action()

    def click(self) -> None:
        if not self._repeats:
            self._action()

    def tick(self) -> None:
        held = self.desktop.ticks - self._pressed_at
        if self.pressed and self.enabled and self._repeats and held >= _FIRST_REPEAT and held % _REPEAT == 0:
            self._action()


class SmallPopUp(PopUp):
    @property
    def box(self) -> Rect:
        return self.rect

    def draw(self, surface: Surface) -> None:
        _draw_cell(surface, self.rect)
        GENEVA_9.draw(surface, self.options[self.selected], pen_in(self.rect, GENEVA_9, 6))
        stamp_centred(surface, _DOWN, Point(self.rect.right - 9, self.rect.centre.y + 1), BLACK)


class Counter(Control):
    interactive = False
    text = ""

    def draw(self, surface: Surface) -> None:
        surface.fill(self.rect, WHITE)
        surface.frame(self.rect, BLACK)
        draw_bevel(surface, self.rect.inset(1), SILVER, WHITE)
        text = GENEVA_9.fit(self.text, self.rect.width - 4)
        GENEVA_9.draw_centred(surface, text, pen_in(self.rect, GENEVA_9, self.rect.width // 2))


class Timeline(Scrubber):
    def __init__(self, rect: Rect, length: int, marks: Mapping[int, set[Mark]], seek: Callable[[int], object]) -> None:
        super().__init__(rect, rect.inset(9, 0), length, seek, "To go to any point of the game, drag or click here.")
        self._marks = marks
        self._grip = 0  # how far from its middle the slider is held

    def press(self, event: MouseDown) -> None:
        """Taking hold of the slider does not move it."""
        on_slider = self._slider.contains(event.at)
        self.pressed, self._grip = True, event.at.x - self._slider.centre.x if on_slider else 0
        if not on_slider:
            self.drag(event.at)

    def drag(self, at: Point) -> None:
        super().drag(at.moved(-self._grip, 0))

    def draw(self, surface: Surface) -> None:
        surface.draw(self._groove, self.rect.origin)
        slider = self._slider
        window = slider.inset(4, 3)  # the slider is hollow
        seen = surface.snapshot(window)
        fill_rounded(surface, slider, (2, 1), BLACK)
        fill_rounded(surface, slider.inset(1), (1,), LILAC if self.pressed else LAVENDER)
        surface.fill(Rect(slider.left + 1, slider.top + 2, slider.left + 2, slider.bottom - 2), WHITE)
        surface.fill(Rect(slider.right - 2, slider.top + 2, slider.right - 1, slider.bottom - 2), LILAC)
        surface.frame(window.inset(-1), NAVY)
        surface.draw(seen, window.origin)

    def balloon_at(self, at: Point) -> Balloon:
        present = set[Mark]().union(*self._marks.values())
        key = listed([words for mark, words in _MARKS_IN_WORDS.items() if mark in present])
        return Balloon(f"Timeline\n\n{self.balloon}" + (f" Its {key}." if key else ""), self.rect)

    @property
    def _slider(self) -> Rect:
        return Rect.around(Point(self.x_of(self.position), self.rect.centre.y), 11, self.rect.height - 2)

    @cached_property
    def _groove(self) -> Picture:
        surface = Surface(self.rect.width, self.rect.height)
        _draw_cell(surface, surface.bounds)
        groove = surface.bounds.inset(3, 3)
        fill_rounded(surface, groove.moved(0, 1), (2, 1), WHITE)
        fill_rounded(surface, groove, (2, 1), SHADE)
        fill_rounded(surface, groove.inset(1), (1,), mac(0xE4E4E4))
        for kind, (shape, drop, colour) in _MARKS.items():
            for x in {self.x_of(position) for position, kinds in self._marks.items() if kind in kinds}:
                stamp_centred(surface, shape, Point(x - self.rect.left, groove.centre.y + drop), colour)
        return Picture(surface.pixels)
