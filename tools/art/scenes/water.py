"""Water's day: the ocean pours over the last of the land, under a rainbow."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Colours, Field, bell, fade, mix
from tools.art.noise import fractal, noise
from tools.art.scenes import sky
from tools.art.scenes.clouds import trail, white_cloud
from tools.art.scenes.land import Land
from tools.art.scenes.landforms import Peak, crags, mossy_rock
from tools.art.scenes.scene import Scene, light, lights
from tools.art.scenes.sea import flood

_LAMP = (-40, 80, -15)
_BRINK = 2.9  # the height of the upper sea
_ROCKS = (
    Peak(-5.9, 11, 3.3, 1.7),
    Peak(-4.5, 10.9, 1.3, 1.3),
    Peak(-1.9, 16.9, 3.4, 1.9),
    Peak(4.1, 14.9, 3.6, 2.1),
    Peak(3, 14, 1.3, 1.3),
)


def _inland(x: Field, z: Field) -> Field:
    """How far a place is behind the horseshoe of the falls."""
    distance: Field = 9 * (np.hypot(x / 7, (z - 7) / 10) - 1) + 0.55 * fractal(x / 1.6, z / 1.6, 210, 3)
    return distance


def _falls(x: Field, z: Field) -> Field:
    inland = _inland(x, z)
    upper, lower = (np.sqrt(fade(inland + ledge, -0.45, 0.25)) for ledge in (0, 0.95 + 0.6 * noise(x / 2, z / 2, 211)))
    return np.asarray((_BRINK + 0.4) * (0.58 * upper + 0.42 * lower) - 0.4)


def _relief(x: Field, z: Field) -> Field:
    return np.maximum(_falls(x, z), crags(x, z, _ROCKS))


def _falling_water(land: Land) -> Colours:
    around = 9 * np.arctan2(land.x, land.z - 7)
    ropes = fractal(1.7 * around, 0.28 * land.y, 212, 6, 0.75)
    broken = fade(land.y + 0.7 * ropes, _BRINK + 0.05, _BRINK - 0.6)
    froth = 0.26 + broken * (0.38 + 0.65 * ropes + 0.14 * land.texture(0.07, 213, 2)) + 0.25 * ropes
    ripples = fractal(1.2 * land.x, 1.6 * land.z, 214, 4, 0.7)
    tone = np.where(land.y > _BRINK - 0.01, 0.2 + 0.3 * ripples + 0.5 * fade(ripples, 0.25, 0.5), froth)
    return lights(tone, 0x083070, 0x146898, 0x58A8C8, 0xC8E8F4, 0xFFFFFF)


def world() -> Canvas:
    scene = Scene(horizon=172, eye=3.65, visibility=110)
    sky.noon(scene, (92, 122), 0x14449C, -0.1, 215)
    banks = trail(1, (-10, 156, 18), (90, 166, 10), (200, 170, 6)) + trail(
        2, (400, 170, 7), (540, 154, 20), (640, 134, 28)
    )
    white_cloud(scene, banks, 100, 3)
    land = Land(scene, _relief)
    wet = fade(land.y - _falls(land.x, land.z), 0.1, 0.02) * fade(crags(land.x, land.z, _ROCKS) - land.y, -0.02, -0.12)
    torrent = _falling_water(land) * land.daylight(_LAMP, light(0xFFF0D4, 0.85), light(0xC0DCFF, 1.15))
    rock, _ = mossy_rock(land, 0.1)
    rock *= land.daylight(_LAMP, light(0xFFF0D4, 1.2), light(0x90B0E8, 0.5))
    scene.place(mix(rock, torrent, wet), land.depth)
    flood(land, light(0x084C84), light(0x28B0B8), 0.2)
    spray = trail(
        4,
        (-10, 362, 22),
        (100, 328, 22),
        (220, 306, 14),
        (330, 292, 24),
        (440, 308, 14),
        (540, 326, 18),
        (650, 364, 24),
    )
    foot = 302 + 70 * (scene.canvas.x / 320) ** 2
    wisps = fractal(scene.column / 40, scene.row / 26, 216, 5, 0.6)
    white_cloud(scene, spray, 3, 5, 0.55 * fade(scene.row - foot, 14, -6))
    scene.veil(light(0xF0F8FF), bell(scene.row - foot + 8 + 26 * wisps, 17) * (0.6 + 0.5 * wisps), 3)
    sky.rainbow(scene, (330, 400), 282, fade(scene.row - foot, 14, -24))
    return scene.develop(dusk=0x7890B8)
