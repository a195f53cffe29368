"""A painted backdrop that moves: smoke and water drift, lights come and go, and a disc may turn.

Pictures in resources/pictures/worlds say how. In NAME-drift, red and green give how far right and down each pixel is
carried in a cycle, and blue its phase. NAME-light is laid over the backdrop, each pixel fading in and out at that
phase. NAME-whirl is the disc unrolled, with a column for each step of its turn and a row for each radius.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import OPAQUE, Pixels, blend, pack
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.png import read_png
from remake.toolbox.graphics.surface import Surface

NO_DRIFT = 128
DRIFT_STEPS, LIGHT_STEPS = 24, 48  # in a cycle

_WHIRL_EDGE = 5, 14  # this far in from its rim the disc begins to show, and shows fully; its shadow must stay put

_Channels = NDArray[np.uint8]  # by pixel of the screen, in reading order


class World(NamedTuple):
    name: str
    backdrop: str  # a picture that fills the screen
    whirl: Point | None = None  # the middle of its disc

    def prepare(self, step: int) -> None:
        """Do most of the work of drawing this step now."""
        _animation(self).go_to(step)

    def draw(self, surface: Surface, step: int) -> None:
        """Show this step of the movement wherever the backdrop can still be seen, and leave all else alone."""
        _animation(self).draw(surface, step)


class _Drift:
    """Two copies of the picture slide along half a cycle apart, and each fades out before it jumps back."""

    def __init__(self, still: Pixels, drift: _Channels) -> None:
        self._still = still
        self.places = np.flatnonzero((drift[:, 0] != NO_DRIFT) | (drift[:, 1] != NO_DRIFT))
        across, down, phase = drift[self.places].astype(np.intp).T
        kinds, kind = np.unique(across * 256 + down, return_inverse=True)
        # These tables cover two cycles, so that a step can be added to a phase with no remainder to take.
        travelled = (np.arange(2 * DRIFT_STEPS) / DRIFT_STEPS) % 1 - 0.5
        dx, dy = (np.round(np.outer(part - NO_DRIFT, travelled)).astype(np.intp) for part in divmod(kinds, 256))
        self._offsets = (dy * SCREEN.width + dx).ravel()
        self._weights = np.round(2 * np.abs(travelled) * OPAQUE).astype(np.uint32)
        self._phases = phase * DRIFT_STEPS // 256
        self._entries = kind * len(travelled) + self._phases

    def colours(self, step: int) -> Pixels:
        first, second = (
            self._still.take(self.places - self._offsets[when % DRIFT_STEPS :].take(self._entries), mode="clip")
            for when in (step, step + DRIFT_STEPS // 2)
        )
        return blend(first, second, self._weights[step % DRIFT_STEPS :].take(self._phases))


class _Light:
    def __init__(self, light: _Channels, drift: _Channels) -> None:
        self.places = np.flatnonzero(light[:, 3])
        self._colours, self._opacity = pack(light[self.places]), light[self.places, 3].astype(np.uint32)
        self._phases = drift[self.places, 2].astype(np.intp) * LIGHT_STEPS // 256
        swell = np.cos(np.arange(2 * LIGHT_STEPS) * math.pi / LIGHT_STEPS) ** 6
        self._swell = np.round(swell * OPAQUE).astype(np.uint32)

    def over(self, under: Pixels, step: int) -> Pixels:
        return blend(under, self._colours, self._opacity * self._swell[step % LIGHT_STEPS :].take(self._phases) // 255)


class _Whirl:
    def __init__(self, still: Pixels, unrolled: Pixels, centre: Point) -> None:
        radius, self._steps = unrolled.shape
        self._unrolled = np.tile(unrolled, 2).ravel()
        down, across = np.mgrid[-radius:radius, -radius:radius]
        out = np.hypot(across + 0.5, down + 0.5)
        opacity = np.round(np.interp(radius - out, _WHIRL_EDGE, (0, OPAQUE))).astype(np.uint32)
        column = np.floor(np.arctan2(down + 0.5, across + 0.5) / math.tau * self._steps) % self._steps
        shown = opacity > 0
        self.places = ((centre.y + down) * SCREEN.width + centre.x + across)[shown]
        self._entries = (np.floor(out) * 2 * self._steps + column)[shown].astype(np.intp)
        self._under, self._opacity = still[self.places], opacity[shown]

    def colours(self, step: int) -> Pixels:
        return blend(self._under, self._unrolled[-step % self._steps :].take(self._entries), self._opacity)


class _Animation:
    def __init__(self, world: World) -> None:
        self._still = picture(world.backdrop).pixels.ravel()
        drift, light = (_read(f"{world.name}-{kind}").reshape(len(self._still), -1) for kind in ("drift", "light"))
        self._movers: list[_Drift | _Whirl] = [_Drift(self._still, drift)]
        if world.whirl:
            self._movers.append(_Whirl(self._still, pack(_read(f"{world.name}-whirl")), world.whirl))
        self._light = _Light(light, drift)
        self._pixels = self._still.copy()
        self._last = picture(world.backdrop).pixels.copy()  # the picture that it was last drawn on
        self._bare = np.full_like(self._last, 0xFFFF)  # all ones where that shows the backdrop
        self._flips = np.zeros_like(self._last)  # the bits that differ: flipping is twice as quick as a masked copy
        self._shown_flips = self._flips.copy()  # those of them that fall on the bare backdrop
        self._step: int | None = None

    def draw(self, surface: Surface, step: int) -> None:
        self.go_to(step)
        rows = np.flatnonzero((_in_fours(surface.pixels) != _in_fours(self._last)).any(axis=1))
        if len(rows):
            self._find_backdrop(surface.pixels, slice(rows[0], rows[-1] + 1))
        screen = _in_fours(surface.pixels)
        screen ^= _in_fours(self._shown_flips)

    def _find_backdrop(self, pixels: Pixels, rows: slice) -> None:
        """In the rows that differ from the last picture's, which are often few."""
        self._last[rows] = pixels[rows]
        same = pixels[rows] == self._still.reshape(pixels.shape)[rows]
        # A pixel of a piece can match the backdrop by chance, but hardly with those on both sides of it.
        same[:, 1:-1] &= same[:, :-2] & same[:, 2:]
        np.negative(same, out=self._bare[rows], dtype=np.uint16)
        self._limit_flips(rows)

    def _limit_flips(self, rows: slice) -> None:
        flips, bare, shown = (_in_fours(each)[rows] for each in (self._flips, self._bare, self._shown_flips))
        np.bitwise_and(flips, bare, out=shown)

    def go_to(self, step: int) -> None:
        if step == self._step:
            return
        self._step, pixels, lit = step, self._pixels, self._light.places
        pixels[lit] = self._still[lit]
        for mover in self._movers:
            pixels[mover.places] = mover.colours(step)
        pixels[lit] = self._light.over(pixels[lit], step)
        np.bitwise_xor(pixels, self._still, out=self._flips.reshape(-1))
        self._limit_flips(slice(None))


def _in_fours(pixels: Pixels) -> NDArray[np.uint64]:
    """Four pixels at a time are four times as quick in a browser, where numpy has no vector instructions."""
    return pixels.view(np.uint64)


@lru_cache(maxsize=1)
def _animation(world: World) -> _Animation:
    return _Animation(world)


def _read(name: str) -> _Channels:
    return read_png(RESOURCES / "pictures" / "worlds" / f"{name}.png")
