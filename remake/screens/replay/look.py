"""What the replay's screens and windows have in common: framed panels, and a colour and a sign for each seat."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from remake.players.coach.decisions import Severity
from remake.toolbox.graphics.colours import BLACK, Colour, mac, rgb
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Mask, Surface

FRAME = 5  # the width of a panel's gold frame
_STUDS = 2  # how far the studs at its corners reach beyond the frame
_CORNER = 12

ASIDE = mac(0x555555)  # for lesser words in a window
SEAT_COLOURS = {"fire": rgb(0xFF6838), "air": rgb(0xFFF0A0), "earth": rgb(0x40C868), "water": rgb(0x58A8FF)}
HIGHLIGHT = rgb(0xF8C840)  # marks the selected words on parchment
GOOD = rgb(0x58C878)
SEVERITY_COLOURS = {
    Severity.SLIP: rgb(0xE0E0D8),
    Severity.INACCURACY: rgb(0xE8D048),
    Severity.MISTAKE: rgb(0xFF9020),
    Severity.BLUNDER: rgb(0xFF4040),
}


def mask(rows: str) -> Mask:
    """A small drawing, its rows parted by spaces and its ink written as #."""
    return np.array([[character == "#" for character in row] for row in rows.split()])


def stamp_centred(surface: Surface, shape: Mask, centre: Point, colour: Colour) -> None:
    surface.stamp(shape, centre.moved(-(shape.shape[1] // 2), -(shape.shape[0] // 2)), colour)


_SIGNS = {
    "fire": mask("...#... ...#... ..###.. ..###.. .#####. .#####. #######"),
    "air": mask("..###.. .#####. ##...## ##...## ##...## .#####. ..###.."),
    "earth": mask("##### ##### ##### ##### #####"),
    "water": mask("...#... ..###.. .#####. ####### .#####. ..###.. ...#..."),
}


def draw_sign(surface: Surface, seat: str, centre: Point) -> None:
    """The shape that tells a seat's line from the others without its colour."""
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        stamp_centred(surface, _SIGNS[seat], centre.moved(dx, dy), BLACK)
    stamp_centred(surface, _SIGNS[seat], centre, SEAT_COLOURS[seat])


def draw_panel(surface: Surface, material: str, rect: Rect) -> None:
    """Parchment or leather in a gold frame."""
    outer = rect.inset(-_STUDS)
    picture, ground = _panel(material, outer.width, outer.height)
    inner = outer.inset(_STUDS + FRAME)
    for edge in (
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
        inner._replace(left=outer.left, right=inner.left),
        inner._replace(left=inner.right, right=outer.right),
    ):
        with surface.clipped(edge):  # blending costs, so only the frame is blended
            surface.draw(picture, outer.origin)
    surface.draw(ground, inner.origin)


@lru_cache(maxsize=8)
def _panel(material: str, width: int, height: int) -> tuple[Picture, Picture]:
    """The painted panel shrunk between its corners, and the solid part within its frame."""
    whole = picture(f"replay/{material}")
    assert whole.opacity is not None
    kept = np.ix_(_kept(whole.height, height), _kept(whole.width, width))
    pixels, inside = whole.pixels[kept], slice(_STUDS + FRAME, -_STUDS - FRAME)
    return Picture(pixels, whole.opacity[kept]), Picture(pixels[inside, inside])


def _kept(whole: int, wanted: int) -> NDArray[np.intp]:
    middle = _CORNER + np.arange(wanted - 2 * _CORNER) * (whole - 2 * _CORNER) // (wanted - 2 * _CORNER)
    return np.concatenate([np.arange(_CORNER), middle, np.arange(whole - _CORNER, whole)])
