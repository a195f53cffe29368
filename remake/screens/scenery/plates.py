"""The stone plates that serve as buttons on the painted screens."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from remake.screens.scenery import theme
from remake.toolbox.controls.buttons import Button
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import SCREEN, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

_HEIGHT, _GAP = 34, 10


class Offer(NamedTuple):
    label: str
    action: Callable[[], object]
    balloon: str
    enabled: bool = True


class Plate(Button):
    def draw(self, surface: Surface) -> None:
        surface.draw(_stone("plate-pressed" if self.pressed else "plate", self.rect.width), self.rect.origin)
        colour = theme.FADED if not self.enabled else theme.GOLD if self.default else theme.CREAM
        pen = self.rect.centre.moved(self.pressed, 4 + self.pressed)
        theme.write_shadowed(surface, CHICAGO, self.label, pen, colour, centred=True)
        if self.default:
            reach = CHICAGO.width(self.label) // 2 + 9
            for side in (-1, 1):
                theme.write_shadowed(surface, CHICAGO, "•", pen.moved(side * reach, 0), theme.GOLD, centred=True)


def add_plates(screen: Screen, top: int, width: int, offers: Sequence[Offer]) -> list[Plate]:
    """A row of them, in the middle of the screen. They are narrower than `width` if they would not fit."""
    width = min(width, (SCREEN.width - _GAP) // len(offers) - _GAP)
    left = (SCREEN.width - len(offers) * (width + _GAP) + _GAP) // 2
    return [
        screen.add(
            Plate(
                Rect.sized(left + place * (width + _GAP), top, width, _HEIGHT),
                label,
                action,
                balloon=balloon,
                enabled=enabled,
            )
        )
        for place, (label, action, balloon, enabled) in enumerate(offers)
    ]


def steer(plates: Sequence[Plate], event: KeyDown) -> bool:
    """Let the arrow keys and Tab choose the plate that Return pushes."""
    steps: dict[Key | str, int] = {
        Key.LEFT: -1,
        Key.UP: -1,
        Key.RIGHT: 1,
        Key.DOWN: 1,
        Key.TAB: -1 if event.shift else 1,
    }
    usable = [plate for plate in plates if plate.enabled]
    current = next(place for place, plate in enumerate(usable) if plate.default)
    if event.key in steps:
        usable[current].default = False
        usable[(current + steps[event.key]) % len(usable)].default = True
    elif event.key == " ":
        usable[current].push()
    return event.key in steps or event.key == " "


@cache
def _stone(name: str, width: int) -> Picture:
    """A narrower plate is the full one with its middle taken out."""
    whole = picture(name)
    assert whole.opacity is not None
    columns = np.r_[: width // 2, whole.width - (width - width // 2) : whole.width]
    return Picture(whole.pixels[:, columns], whole.opacity[:, columns])
