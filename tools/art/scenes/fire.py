"""Fire's day: an eruption over a sea of lava."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, fade
from tools.art.noise import cells, fractal, scatter
from tools.art.scenes import sky
from tools.art.scenes.clouds import cumulus, trail
from tools.art.scenes.land import Land
from tools.art.scenes.landforms import Peak, basalt, crags, heat_colours, lava_flows, volcano
from tools.art.scenes.scene import Scene, light, lights
from tools.art.scenes.sea import sea_level
from tools.art.textures import warped

_VOLCANOES = (Peak(0.6, 19, 4.2, 8.2), Peak(-15, 36, 4.6, 9), Peak(19, 44, 5, 10))
_STACKS = (Peak(-4.5, 8.4, 2.5, 1.2), Peak(-3.5, 8.8, 1.2, 0.9), Peak(4.9, 9, 1.9, 1.2), Peak(3.9, 9.2, 0.8, 0.8))
_VENT = (338, 200)


def _relief(x: Field, z: Field) -> Field:
    heights: Field = np.max([crags(x, z, _STACKS), *(volcano(x, z, peak) for peak in _VOLCANOES)], axis=0)
    return heights


def _smoke(scene: Scene) -> None:
    from_vent = sky.distance(scene, _VENT)
    left = trail(1, (334, 196, 14), (316, 150, 30), (250, 104, 44), (140, 70, 48), (10, 50, 52))
    right = trail(2, (346, 180, 16), (380, 126, 36), (450, 70, 44), (560, 26, 40), (650, 20, 36))
    smoke = cumulus(scene, left + right, (0, -1, 0.05), 3)
    glare = light(0xFF6418, 2.6 * np.exp(-from_vent / 48)) + light(0xE05018, 0.6)
    scene.veil(smoke.colours(light(0x100808), light(0x302020), glare), smoke.opacity, 21)


def _fountain(scene: Scene) -> None:
    """A jet of lava, and the arcs of the drops that it throws."""
    right, up = scene.column - _VENT[0], _VENT[1] + 6 - scene.row
    spread = right / (np.maximum(up, 0) + 36)
    tongues = fractal(11 * spread, up / 34, 180, 4, 0.65)
    heat = bell(spread, 0.27) * fade(up - 70 * tongues, 115, -10) * (1.3 + tongues) * fade(up, -12, 0)
    scene.colours += heat_colours(np.where(scene.depth > 19, heat, 0))
    trails = np.zeros_like(scene.row)
    tail = np.linspace(0, 1, 70)
    for aim, vigour, age, size in scatter(330, 4, 181):
        time = 0.35 + 1.5 * age - 0.16 * size * tail
        row = _VENT[1] - (90 + 130 * vigour) * time + 105 * time**2
        column = _VENT[0] + 195 * np.sign(aim - 0.5) * abs(aim - 0.5) ** 0.8 * time
        trails[(row * scene.canvas.scale).astype(int), (column * scene.canvas.scale).astype(int)] = (
            size**2 * (1 - tail) ** 2
        )
    scene.colours += light(0xFF9430, 3 * trails + 3 * scene.canvas.blur(trails, 0.4))


def _lava_sea(land: Land) -> None:
    scene = land.scene
    x, z = sea_level(scene)
    u, v = warped(1.5 * x, 1.5 * np.minimum(z, 200), 0.5, 182)
    rafts, crazing = cells(u, v, 184), cells(3.1 * u, 3.1 * v, 185)
    rough = fractal(4 * u, 4 * v, 186, 4, 0.65)
    current = fade(fractal(u / 4, v / 4, 187, 2) + 0.9 * fade(land.height(x, z), -0.4, 0), -0.3, 0.8) * fade(z, 5, 10)
    heat = bell(rafts.edge, 0.04 + 0.26 * current) * (0.36 + 0.4 * current) + 0.22 * current
    heat += bell(crazing.edge, 0.1) * (0.05 + 0.2 * current)
    crust = scene.canvas.lit(0x40201C, (5 * fade(rafts.edge, 0, 0.3) + 7 * rough) / z * 2.5)
    scene.place(light(np.maximum(crust, 0)) + heat_colours(heat * (1 + 0.7 * rough)), np.where(scene.up < 0, z, np.inf))


def world() -> Canvas:
    scene = Scene(horizon=280, eye=1.3, visibility=62)
    altitude = sky.altitude(scene)
    sky.clear_sky(scene, lights(altitude, (0, 0xF88428), (0.18, 0xC03C14), (0.5, 0x68140C), (1, 0x28080C)))
    sky.cloud_layer(scene, 0.12 - 0.1 * altitude, (0x200808, 0x501008, 0xB03810, 0xF88830), 1.1 - 0.7 * altitude, 188)
    sky.sun(scene, (548, 128), 13, 0xE05818)
    land = Land(scene, _relief)
    lava = sum((lava_flows(land, peak, 0.11) for peak in _VOLCANOES), np.zeros_like(scene.colours))
    rock = basalt(land)
    from_below = light(0xFF5010, 2.2 * np.exp(-np.maximum(land.y, 0) / 0.45) * (1.1 - land.normals[..., 1]))
    lighting = land.daylight((1, 9, 11), light(0xFF8848, 2), light(0x904840, 0.6)) + from_below
    scene.place(0.34 * rock * (lighting + 6 * scene.blurred(lava, 6)) + lava, land.depth)
    _lava_sea(land)
    _smoke(scene)
    _fountain(scene)
    return scene.develop(dusk=0x705050)
