"""What moves over a scene."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

Painter = Callable[[Surface], None]


@dataclass(frozen=True)
class Sprite:
    """A painter that can be compared, so that a scene with the same sprites is not drawn again."""

    picture: Picture
    centre: Point

    def __call__(self, surface: Surface) -> None:
        surface.draw_centred(self.picture, self.centre)


def emblem(seat: str) -> Picture:
    return picture(f"eternity/emblem-{seat}")


def turning(back: Picture, face: Picture, part: float) -> Picture:
    """A card or coin seen `part` (0 to 1) of the way through being turned over."""
    side = back if part < 0.5 else face
    return side.scaled(max(2, round(side.width * abs(math.cos(math.pi * part)))), side.height)
