"""The four disasters, played out over the finished table.

Blending costs by area, so only narrow fronts are blended. What lies behind them is mixed in halves, which in RGB565
takes a shift and a mask.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.screens.eternity.layout import CENTRE, RING_EDGES, bearings_of, polar
from remake.toolbox.graphics.colours import OPAQUE, Pixels, blend, rgb
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Mask, Surface

STAGE = Rect(178, 20, 640, 446)  # nothing outside this is touched
BASIN = Rect.around(CENTRE, 412, 412)  # the board with its rim
EPICENTRE = polar(130, 5 / 8)
FIRE_FRAMES = 6
TORNADO_FRAMES = 8

_RINGS = RING_EDGES["O"][1]  # the radius of the outer ring's edge
_DRIFT = BASIN.width // 2 - _RINGS  # how far the floodwater can drift with its edge outside the rings
_SOOT_LASTS = 256  # pixels behind the fire's front, at most
_EMBER = rgb(0x783808)  # no channel is over half, so it can be added to a halved pixel


class _Sweep(NamedTuple):
    """Something that goes from `start` to `end` at a steady speed, between two moments of a disaster."""

    start: float
    end: float
    begins: float
    ends: float

    def place(self, progress: float) -> float:
        return self.start + (self.end - self.start) * (progress - self.begins) / (self.ends - self.begins)

    def arrival(self, place: float) -> float:
        part = (place - self.start) / (self.end - self.start)
        return self.begins + (self.ends - self.begins) * min(max(part, 0), 1)


_FIRE_FRONT = _Sweep(BASIN.bottom + 62, BASIN.top - 62, 0, 0.74)  # up the screen
_WAVE = _Sweep(BASIN.left - 40, BASIN.right + 40, 0, 0.54)  # across the screen
_BACKWASH = _Sweep(BASIN.left - 14, BASIN.right + 14, 0.5, 1)  # across the screen
_TORNADO = _Sweep(0, 1, 0.1, 0.9)  # turns from _TOUCHDOWN
_TOUCHDOWN = 3 / 8  # beside Air's base
_RUPTURE = _Sweep(0, 340, 0.08, 0.62)  # pixels from the epicentre


def draw_disaster(surface: Surface, element: str, progress: float) -> None:
    """Draw this element's disaster as it is at `progress`, from 0 to 1. At either end there is nothing to draw."""
    if 0 < progress < 1:
        with surface.clipped(STAGE):
            _EFFECTS[element](surface, progress)


def reached(element: str, point: Point) -> float:
    """The progress at which this element's disaster strikes a point of the board."""
    if element == "fire":
        return _FIRE_FRONT.arrival(point.y - 15)
    if element == "air":
        return _TORNADO.arrival((bearings_of(point).turns - _TOUCHDOWN) % 1)
    if element == "earth":
        return _RUPTURE.arrival(math.dist(point, EPICENTRE))
    return _WAVE.arrival(point.x - 10)


def _half(pixels: Pixels) -> Pixels:
    return _halve(pixels.copy())


def _halve(pixels: Pixels) -> Pixels:
    """Darken the pixels by half, in place."""
    pixels >>= 1
    pixels &= 0x7BEF
    return pixels


def _swell(progress: float, edge: float) -> float:
    """Rises from 0 to 1 over the first `edge` of a disaster, and falls again over the last."""
    return min(1, progress / edge, (1 - progress) / edge)


@cache
def _within(radius: int, softness: int) -> NDArray[np.uint32]:
    """For each pixel of the basin, an opacity that falls to 0 at this radius."""
    down, across = np.indices((BASIN.height, BASIN.width)) - (BASIN.width - 1) / 2
    opacity: NDArray[np.uint32] = np.clip((radius - np.hypot(across, down)) * OPAQUE / softness, 0, OPAQUE).astype(
        np.uint32
    )
    return opacity


@cache
def _rings() -> Mask:
    return _within(_RINGS, 1) > 0


def _slices(part: Rect, whole: Rect) -> tuple[slice, slice]:
    left, top, right, bottom = part.moved(-whole.left, -whole.top)
    return slice(top, bottom), slice(left, right)


@cache
def _soot() -> NDArray[np.int16]:
    """For each pixel of the basin, where the fire's front will be when the soot there has cleared."""
    lasting = picture("eternity/soot").pixels & 31
    rows = np.arange(BASIN.top, BASIN.bottom)[:, None]
    return np.where(_rings(), rows - _SOOT_LASTS + 6 * (31 - lasting.astype(np.int16)), 9999).astype(np.int16)


def _flash_fire(surface: Surface, progress: float) -> None:
    """A wall of flame climbs the board, and the soot behind it clears in glowing patches."""
    front = round(_FIRE_FRONT.place(progress))
    burnt = BASIN.overlap(BASIN._replace(top=front + 25, bottom=front + _SOOT_LASTS))
    if not burnt.is_empty:
        board, clears = surface.snapshot(burnt), _soot()[_slices(burnt, BASIN)]
        embers = _half(board.pixels)
        embers += _EMBER
        np.copyto(board.pixels, embers, where=clears < front)
        np.copyto(board.pixels, _halve(_halve(embers)), where=clears < front - 9)
        surface.draw(board, burnt.origin)
    _draw_flames(surface, picture(f"eternity/wildfire-{int(progress * 40) % FIRE_FRAMES}"), front)


def _draw_flames(surface: Surface, flames: Picture, y: int) -> None:
    """The flames die away at the board's rim."""
    place = Rect.around(Point(CENTRE.x, y), flames.width, flames.height)
    shown = place.overlap(BASIN)
    if not shown.is_empty and flames.opacity is not None:
        part, board = _slices(shown, place), surface.snapshot(shown)
        opacity = flames.opacity[part] * _within(BASIN.width // 2, 16)[_slices(shown, BASIN)]
        opacity //= OPAQUE
        surface.draw(Picture(blend(board.pixels, flames.pixels[part], opacity)), shown.origin)


def _tornado(surface: Surface, progress: float) -> None:
    """The sky darkens and a funnel goes once round the rings."""
    strength = _swell(progress, 0.1)
    board = surface.snapshot(BASIN).pixels
    gloom = _halve(_halve(_half(board)))
    gloom *= _rings()
    gloom *= int(3 * strength)
    board -= gloom
    surface.draw(Picture(board), BASIN.origin)
    foot = polar(132 + 14 * math.sin(progress * 30), _TOUCHDOWN + _TORNADO.place(progress))
    funnel = picture(f"eternity/tornado-{int(progress * 50) % TORNADO_FRAMES}")
    surface.draw_centred(funnel.faded(strength**2), foot.moved(0, -51))


class _Cracks(NamedTuple):
    """The pixels of the cracks, nearest to the epicentre first."""

    distances: NDArray[np.float64]
    places: NDArray[np.intp]  # on the stage, counted row by row
    pixels: Pixels
    opacity: NDArray[np.uint32]


@cache
def _cracks() -> _Cracks:
    cracks = picture("eternity/cracks")
    assert cracks.opacity is not None
    places = np.flatnonzero(cracks.opacity)
    rows, columns = np.divmod(places, BASIN.width)
    distances = np.hypot(columns + BASIN.left - EPICENTRE.x, rows + BASIN.top - EPICENTRE.y)
    order = np.argsort(distances)
    on_stage = (rows + BASIN.top - STAGE.top) * STAGE.width + columns + BASIN.left - STAGE.left
    places = places[order]
    return _Cracks(distances[order], on_stage[order], cracks.pixels.take(places), cracks.opacity.take(places))


def _earthquake(surface: Surface, progress: float) -> None:
    """Cracks run out from Earth's quadrant and close again, while everything shakes."""
    cracks, board = _cracks(), surface.snapshot(STAGE)
    count = np.searchsorted(cracks.distances, _RUPTURE.place(progress))
    places = cracks.places[:count]
    opacity = cracks.opacity[:count] * round(OPAQUE * min(1, (1 - progress) / 0.2)) // OPAQUE
    pixels = board.pixels.ravel()
    pixels[places] = blend(pixels.take(places), cracks.pixels[:count], opacity)
    force = _swell(progress, 0.25)
    jolt = round(4 * force * math.sin(progress * 131)), round(3 * force * math.sin(progress * 173))
    surface.draw(board, STAGE.origin.moved(*jolt))


@cache
def _half_water() -> Pixels:
    """The floodwater at half its brightness, padded on the left so that it can drift."""
    return np.pad(_half(picture("eternity/floodwater").pixels), ((0, 0), (_DRIFT, 0)))


def _flood(surface: Surface, progress: float) -> None:
    """A wave crosses the rings, and they lie rippling under water until it drains after it."""
    front, back = round(_WAVE.place(progress)), round(_BACKWASH.place(progress))
    drowned = BASIN.overlap(BASIN._replace(left=back, right=front))
    if not drowned.is_empty:
        part = _slices(drowned, BASIN)
        board, rows = surface.snapshot(drowned), np.arange(BASIN.height)
        rippled = np.clip(rows + np.round(2 * np.sin(rows / 6 + progress * 40)).astype(int), 0, BASIN.height - 1)
        water = _half_water()[:, _DRIFT - round(progress * _DRIFT) :][part][rippled]
        mixed = _halve(board.pixels[rippled])
        mixed += water
        _halve(mixed)
        mixed += water
        np.copyto(board.pixels, mixed, where=_rings()[part])
        surface.draw(board, drowned.origin)
    _draw_breaker(surface, picture("eternity/backwash"), back)
    _draw_breaker(surface, picture("eternity/wave"), front)


def _draw_breaker(surface: Surface, breaker: Picture, x: int) -> None:
    """A wave shows only over the rings."""
    place = Rect.around(Point(x, CENTRE.y), breaker.width, breaker.height)
    shown = place.overlap(BASIN)
    if not shown.is_empty:
        board = surface.snapshot(shown)
        wet = Surface.of(board)
        wet.draw(breaker, Point(place.left - shown.left, place.top - shown.top))
        np.copyto(board.pixels, wet.pixels, where=_rings()[_slices(shown, BASIN)])
        surface.draw(board, shown.origin)


_EFFECTS: dict[str, Callable[[Surface, float], None]] = {
    "fire": _flash_fire,
    "air": _tornado,
    "earth": _earthquake,
    "water": _flood,
}
