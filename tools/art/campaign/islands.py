"""The ground of the map: seven islands in one sea. Lengths are in pixels, and y runs towards the eye."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from remake.screens.campaign.lands import VOID
from tools.art.fields import Colours, Field, bell, fade, mix, shade
from tools.art.noise import billows, cells, fractal, noise
from tools.art.scenes.landforms import Peak, heat_colours, ridges
from tools.art.scenes.scene import light, lights
from tools.art.textures import warped

TILT = 0.62  # how much the ground is foreshortened
VOID_RADIUS = 55
CRATER = Peak(436, 306 / TILT, 50, 62)


class Surface(NamedTuple):
    height: Field  # the sea is at 0
    colours: Colours
    glow: Colours | None = None


Maker = Callable[[Field, Field, Field], Surface]  # from x, y and how far inland, which is 0 at the shore and at most 1


class Island(NamedTuple):
    column: float
    row: float
    half_width: float
    half_depth: float
    make: Maker


def _shore(inland: Field, cliff: float = 2) -> Field:
    return np.asarray(cliff * fade(inland, 0, 0.07) + 14 * np.minimum(inland, 0))


def _trees(x: Field, y: Field, where: Field, seed: int) -> tuple[Field, Colours, Field]:
    """Their height, their colours and their cover."""
    crowns = cells(x / 3.4, y / 3.4, seed)
    cover = fade(where - 0.6 * crowns.tone, 0.1, 0.2) * fade(crowns.centre, 0.62, 0.45)
    return 3.2 * cover * (1 - crowns.centre), lights(crowns.tone, 0x143C1C, 0x24582C, 0x4C7C2C), cover


def _meadows(x: Field, y: Field, inland: Field) -> Surface:
    hills = 13 * fade(inland, 0.05, 0.6) * (0.5 + fractal(x / 34, y / 34, 301, 3))
    fields = cells(*warped(x / 15, y / 15, 0.25, 302), 303)
    crops = lights(fields.tone, 0x4C8C30, 0x70A838, 0x5C9834, 0x98B440, 0x64A03C, 0xD8BC58)
    grass = mix(crops, light(0x285020), 0.8 * fade(fields.edge, 0.12, 0.05))
    rise, leaves, woods = _trees(x, y, fade(fractal(x / 26, y / 26, 304, 2), 0, 0.25) * fade(inland, 0.08, 0.16), 305)
    ground = mix(light(0xE8E0C8), mix(grass, leaves, woods), fade(inland, 0.05, 0.08))
    return Surface(_shore(inland, 5) + hills + rise, ground)


def _drowned_coast(x: Field, y: Field, inland: Field) -> Surface:
    creeks = np.abs(fractal(*warped(x / 40, y / 40, 0.4, 310), 311, 3))
    dry = np.minimum(inland, 1.3 * creeks - 0.075)
    marsh = lights(0.5 + 1.3 * fractal(x / 9, y / 9, 312), 0x2C6C48, 0x58985C, 0xA0B868)
    rise, leaves, woods = _trees(x, y, fade(dry, 0.1, 0.3), 313)
    ground = mix(light(0xECD8A0), mix(marsh, leaves, woods), fade(dry, 0.03, 0.08))
    return Surface(_shore(dry, 1.2) + 9 * np.maximum(dry, 0) + rise, ground)


def _high_airs(x: Field, y: Field, inland: Field) -> Surface:
    u, v = warped(x / 14, y / 14, 0.3, 320)
    towers = np.zeros_like(x)
    for column, row, tall, radius in (
        (168, 312, 56, 17),
        (202, 306, 44, 14),
        (140, 322, 20, 20),
        (226, 318, 30, 12),
        (252, 336, 13, 17),
        (190, 342, 14, 22),
        (116, 312, 30, 9),
    ):
        out = Peak(column, row / TILT, tall, radius).out(14 * u, 14 * v)
        towers = np.maximum(towers, tall * (0.8 / (1 + out**7) + 0.2 * bell(out, 1.7)))
    height = _shore(inland, 5) + (towers + 4 * ridges(x / 13, y / 13, 321, 4)) * fade(inland, 0, 0.1)
    slope = np.hypot(*np.gradient(height, 0.5 / TILT, 0.5))
    rock = lights(0.55 + 0.9 * fractal(x / 9, height / 2.6, 322), 0x94785C, 0xD0BC94, 0xF4ECD0)
    turf = lights(0.5 + fractal(x / 6, y / 6, 323), 0x68903C, 0xB0BC58, 0xE0D078)
    return Surface(height, mix(rock, turf, fade(slope, 0.9, 0.5) * fade(inland, 0.05, 0.1)))


def _burning_mountain(x: Field, y: Field, inland: Field) -> Surface:
    out = CRATER.out(x, y)
    around = np.arctan2(x - CRATER.x, y - CRATER.z) + 0.3 * fractal(x / 18, y / 18, 330, 3)
    gullies = np.abs(np.sin(4.5 * around + 0.6))
    cone = 1.4 * np.exp(-2.3 * out)
    relief = CRATER.height * np.minimum(cone, 2 - cone) + (4 * gullies * fade(out, 0.1, 0.4) * fade(out, 1.4, 0.6))
    height = _shore(inland, 3) + (relief + 7 * ridges(x / 17, y / 17, 331, 5)) * fade(inland, 0, 0.25)
    streams = bell(gullies * out, 0.055) * fade(out + 0.5 * noise(2 * around, 0 * out, 332), 1.3, 0.8)
    heat = np.maximum(0.8 * streams, fade(out, 0.17, 0.1)) * (0.95 + 0.6 * fractal(x / 4, y / 4, 333)) * (inland > 0)
    rock = lights(0.45 + 1.1 * fractal(x / 11, y / 11, 334, 5, 0.65), 0x2C2024, 0x644038, 0x9C6448)
    return Surface(height, rock, 0.6 * heat_colours(heat))


def _glittering_waste(x: Field, y: Field, inland: Field) -> Surface:
    crests = (x + 0.5 * y) / 13 + 1.5 * fractal(x / 28, y / 28, 340, 2)
    dunes = 3.4 * np.abs(np.sin(np.pi * crests)) ** 0.8
    tables = fractal(x / 30, y / 30, 341, 4) + 0.25 * fade(inland, 0.1, 0.5) - 0.3
    mesas = (6 * fade(tables, -0.08, 0.05) + 12 * fade(tables, 0.03, 0.08)) * fade(inland, 0.1, 0.2)
    height = _shore(inland) + (3.4 - dunes) * fade(inland, 0.04, 0.2) * fade(mesas, 5, 0) + mesas
    sand = lights(0.5 + fractal(x / 20, y / 20, 342), 0xD09848, 0xE8BC68, 0xF4D890)
    strata = lights(0.5 + 0.9 * noise(x / 60, height / 1.7, 343), 0x984428, 0xC06C38, 0xDC9858)
    gems = cells(x / 9, y / 9, 344)
    glitter = fade(gems.centre, 0.15, 0.05) * (gems.tone > 0.45) * fade(inland, 0.05, 0.1) * fade(mesas, 2, 1)
    colours = lights(gems.tone * 7 % 1, 0x60FFB0, 0xFFFFFF, 0x80D0FF, 0xFF80C0)
    return Surface(height, mix(sand, strata, fade(mesas, 2, 6)), shade(colours, 2.5 * glitter))


def _white_north(x: Field, y: Field, inland: Field) -> Surface:
    peaks = 38 * ridges(x / 38, y / 38, 350, 6) * fade(inland, 0.05, 0.6) * fade(y, 140 / TILT, 118 / TILT)
    floes = cells(x / 8, y / 8, 351)
    adrift = (floes.edge > 0.16 - 0.9 * inland) * (floes.tone < 0.9 + 2 * inland) * (inland > -0.45)
    height = np.where(
        adrift * (inland < 0), 0.7, _shore(inland, 5) + peaks + 2 * billows(x / 12, y / 12, 352) * (inland > 0)
    )
    slope = np.hypot(*np.gradient(height, 0.5 / TILT, 0.5))
    bare = fade(slope + 2.5 * fractal(x / 3, height / 2, 353), 1.7, 2.3)
    return Surface(height, mix(light(0xD8E4F4), mix(light(0x68B0D8), light(0x505870), fade(height, 5, 9)), bare))


def _rim(x: Field, y: Field, inland: Field) -> Surface:
    beyond = np.hypot(x - VOID.x, y - VOID.y / TILT) - VOID_RADIUS + 3 * fractal(x / 7, y / 7, 360)
    far_side = 0.35 + 0.65 * fade(y - VOID.y / TILT, 50, -30)  # the near side is low, so as not to hide the void
    teeth = (5 + 24 * ridges(x / 15, y / 15, 361, 5)) * bell(beyond - 8, 10) * far_side
    height = (_shore(inland, 3) + teeth * fade(inland, 0, 0.1)) * fade(beyond, 0, 4) + 0.1 * (beyond < 4)
    rock = lights(0.5 + 1.2 * fractal(x / 8, y / 8, 362, 5, 0.65), 0x383048, 0x686080, 0xA098B0)
    return Surface(height, rock, light(0x8C50F0, 0.7 * bell(beyond, 4) * fade(height, 17, 0)))


ISLANDS = (
    Island(180, 130, 88, 52, _meadows),
    Island(82, 222, 66, 76, _drowned_coast),
    Island(188, 326, 92, 52, _high_airs),
    Island(436, 320, 90, 62, _burning_mountain),
    Island(556, 226, 64, 76, _glittering_waste),
    Island(450, 130, 84, 50, _white_north),
    Island(VOID.x, VOID.y, 92, 88, _rim),
)


def ground(x: Field, y: Field) -> Surface:
    """All of them, with the sea's bed between."""
    height, colours, glow = (
        np.full_like(x, -9),
        np.zeros((*x.shape, 3), np.float32),
        np.zeros((*x.shape, 3), np.float32),
    )
    for column, row, half_width, half_depth, make in ISLANDS:
        out = np.hypot((x - column) / half_width, (y - row / TILT) / half_depth)
        rows, columns = np.nonzero(out < 1.9)
        near = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        ragged = (0.16 if make is _rim else 0.42) * fractal(x[near] / 36, y[near] / 36, 300, 6, 0.56)
        surface = make(x[near], y[near], 1 - out[near] + ragged)
        higher = surface.height > height[near]
        height[near][higher], colours[near][higher] = surface.height[higher], surface.colours[higher]
        if surface.glow is not None:
            glow[near][higher] = surface.glow[higher]
    return Surface(height, colours, glow)
