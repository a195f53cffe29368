"""The stone plates that serve as buttons on the painted screens."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from remake.screens.scenery.gilding import BRIGHT, GOLD, TARNISHED, fits_large, gilded
from remake.toolbox.controls.buttons import Button
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import SCREEN, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

LARGE, SMALL = 34, 24  # the heights that plates are painted in

_GAP = 10
_END = 14  # of the stone, which the label leaves to the frame and its stud


class Offer(NamedTuple):
    label: str
    action: Callable[[], object]
    balloon: str
    enabled: bool = True


class Plate(Button):
    """Of any width, and drawn in the nearer of the two heights. The default one is lit."""

    on_press: Callable[[], object] | None = None  # to make a sound
    small_letters = False  # to match a neighbour with a longer label

    def draw(self, surface: Surface) -> None:
        large = self.rect.height > (LARGE + SMALL) // 2
        state = "pressed" if self.pressed else "dull" if not self.enabled else "lit" if self.default else "plain"
        surface.draw_centred(_stone(f"plates/{state}-{LARGE if large else SMALL}", self.rect.width), self.rect.centre)
        leaf = TARNISHED if not self.enabled else BRIGHT if self.default else GOLD
        room = self.rect.width - 2 * _END
        words = gilded(self.label, leaf, room, large=large and not self.small_letters and fits_large(self.label, room))
        surface.draw_centred(words, self.rect.centre.moved(self.pressed, self.pressed - 1))

    def press(self, event: MouseDown) -> None:
        self._sound()
        super().press(event)

    def push(self) -> None:
        if self.is_usable:
            self._sound()
        super().push()

    def _sound(self) -> None:
        if self.on_press:
            self.on_press()


def add_plates(
    screen: Screen,
    top: int,
    width: int,
    offers: Sequence[Offer],
    *,
    height: int = LARGE,
    on_press: Callable[[], object] | None = None,
) -> list[Plate]:
    """A row of them, in the middle of the screen. They are narrower than `width` if they would not fit."""
    width = min(width, (SCREEN.width - _GAP) // len(offers) - _GAP)
    left = (SCREEN.width - len(offers) * (width + _GAP) + _GAP) // 2
    crowded = height == LARGE and not all(fits_large(offer.label, width - 2 * _END) for offer in offers)
    plates = []
    for place, (label, action, balloon, enabled) in enumerate(offers):
        rect = Rect.sized(left + place * (width + _GAP), top, width, height)
        plate = screen.add(Plate(rect, label, action, balloon=balloon, enabled=enabled))
        plate.on_press, plate.small_letters = on_press, crowded
        plates.append(plate)
    return plates


def steer(plates: Sequence[Plate], event: KeyDown) -> bool:
    """Let the arrow keys and Tab choose the plate that Return pushes."""
    usable = [plate for plate in plates if plate.enabled]
    current = next(plate for plate in usable if plate.default)
    tops = sorted({plate.rect.top for plate in usable})
    step = -1 if event.key in (Key.LEFT, Key.UP) or (event.key is Key.TAB and event.shift) else 1
    if event.key in (Key.UP, Key.DOWN) and len(tops) > 1:
        top = tops[(tops.index(current.rect.top) + step) % len(tops)]
        row = (plate for plate in usable if plate.rect.top == top)
        chosen = min(row, key=lambda plate: abs(plate.rect.centre.x - current.rect.centre.x))
    elif event.key in (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.TAB):
        chosen = usable[(usable.index(current) + step) % len(usable)]
    else:
        if event.key == " ":
            current.push()
        return event.key == " "
    current.default = False
    chosen.default = True
    return True


@cache
def _stone(name: str, width: int) -> Picture:
    """A narrower plate is the painted one with its middle taken out, and a wider one has it stretched."""
    whole = picture(name)
    assert whole.opacity is not None
    kept = min(width, whole.width - 2 * _END) // 2
    middle = np.linspace(kept, whole.width - kept - 1, width - 2 * kept).astype(int)
    columns = np.r_[:kept, middle, whole.width - kept : whole.width]
    return Picture(whole.pixels[:, columns], whole.opacity[:, columns])
