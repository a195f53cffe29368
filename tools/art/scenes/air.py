"""Air's day: whirlwinds on a sea of cloud that has buried all but the highest peaks."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, bearing, bell, fade
from tools.art.noise import fractal
from tools.art.scenes import sky
from tools.art.scenes.clouds import cumulus, trail, whirlwind, white_cloud
from tools.art.scenes.land import Land
from tools.art.scenes.landforms import Peak, crags, mossy_rock
from tools.art.scenes.scene import Scene, light

_PEAKS = (Peak(-5.2, 12, 2.2, 1.7), Peak(-4, 12.4, 1.3, 1.2), Peak(5.6, 11, 1.5, 1.5))
_SUN = (84, 150)
_FUNNEL = (0x1C2850, 0x50608C, 0xB8B8C4, 0xFFF4D8)


def _relief(x: Field, z: Field) -> Field:
    heights = crags(x, z, _PEAKS)
    return np.where(heights > 0.05, heights, -50)


def _gusts(scene: Scene, centre: sky.Place, radius: float, seed: int) -> None:
    """A ring of streaming vapour, which thins out as it passes behind the whirlwind."""
    x = scene.column - centre[0]
    y = 4.6 * (scene.row - centre[1] + 0.13 * x)
    out, turns = np.hypot(x, y) / radius, 2 * np.pi * bearing(x, y)
    streaks = fractal(9 * out + 0.9 * np.sin(turns), 0.9 * np.cos(turns), seed, 4, 0.65)
    in_front = np.maximum(fade(y, -0.2 * radius, 0), fade(np.abs(x), 0.4 * radius, 0.9 * radius))
    scene.veil(light(0xFFF8E4, 1.1), 0.8 * bell(out - 1, 0.2) * fade(streaks, -0.1, 0.45) * in_front, 0)


def world() -> Canvas:
    scene = Scene(horizon=280, eye=1.4, visibility=80)
    sky.noon(scene, _SUN, 0x143C98, -0.22, 190)
    sky.sunbeams(scene, _SUN, 80, light(0xFFF0C8, 0.35))
    towers = trail(1, (500, 280, 30), (560, 230, 38), (590, 170, 34), (620, 130, 28))
    white_cloud(scene, towers + trail(2, (-10, 230, 30), (60, 262, 24), (170, 280, 13)), 50, 3)
    white_cloud(scene, trail(4, (-10, 290, 13), (320, 288, 10), (650, 290, 13)), 60, 5)
    whirlwind(scene, ((490, 170, 34), (484, 205, 15), (468, 245, 8), (474, 280, 5), (482, 310, 4)), _FUNNEL, 30)
    white_cloud(scene, trail(6, (440, 176, 9), (490, 168, 19), (550, 178, 12)), 30, 7)
    white_cloud(scene, trail(8, (-10, 314, 20), (320, 312, 16), (650, 314, 20)), 36, 9)
    land = Land(scene, _relief)
    rock, _ = mossy_rock(land, -0.25)
    scene.place(rock * land.daylight((-60, 70, -10), light(0xFFF0D4, 2), light(0x90B0E8, 0.8)), land.depth)
    white_cloud(scene, trail(10, (-20, 350, 30), (320, 352, 24), (660, 350, 30)), 8, 11)
    spine = (
        (316, 84, 150),
        (322, 136, 84),
        (330, 184, 48),
        (312, 240, 28),
        (286, 295, 18),
        (300, 345, 12),
        (322, 390, 12),
    )
    whirlwind(scene, spine, _FUNNEL, 6)
    anvil = trail(12, (-10, 30, 36), (150, 56, 40), (320, 70, 50), (490, 56, 40), (650, 30, 36))
    storm = cumulus(scene, anvil + trail(18, (210, 106, 12), (320, 112, 22), (440, 104, 12)), (1, -0.5, -0.1), 13)
    underside = light(0xFFF0D4, 0.75 * fade(scene.row, 30, 135) + 0.1)
    scene.veil(storm.colours(light(0x18244C), light(0x384C80), underside), storm.opacity, 6)
    for seed, (centre, radius) in enumerate((((328, 182), 128), ((312, 242), 92), ((290, 296), 60))):
        _gusts(scene, centre, radius, 191 + seed)
    white_cloud(scene, trail(14, (-20, 400, 42), (320, 410, 38), (660, 400, 42)), 4, 15)
    white_cloud(scene, trail(16, (-20, 470, 52), (660, 470, 52)), 3, 17)
    return scene.develop(dusk=0x344470)
