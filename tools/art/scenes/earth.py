"""Earth's day: forest from one range of mountains to the next, where the sea used to be."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, bell, fade, mix
from tools.art.noise import fractal
from tools.art.scenes import sky
from tools.art.scenes.clouds import trail, white_cloud
from tools.art.scenes.land import Land, plant_firs
from tools.art.scenes.landforms import Peak, crags, mossy_rock, ridges
from tools.art.scenes.scene import Scene, light

_SUN = (150, 134)
_MOUNTAIN = Peak(1.5, 44, 11, 23)
_CRAGS = (
    Peak(-5.1, 9.6, 3.7, 1.9),
    Peak(-3.9, 10.8, 2.3, 1.4),
    Peak(-4.6, 17, 2.7, 1.6),
    Peak(5.6, 10.4, 3.3, 1.8),
    Peak(5.5, 14, 3, 1.5),
    Peak(5, 20, 2.1, 1.5),
)


def _relief(x: Field, z: Field) -> Field:
    rough = ridges(x / 9, z / 9, 200, 8)
    massif = _MOUNTAIN.height * np.exp(-1.9 * _MOUNTAIN.out(x, z)) * (0.8 + 0.42 * rough)
    ranges = 8 * rough * bell(z - 62, 18)
    hills = 0.45 * fractal(x / 3.2, z / 3.2, 201, 3) + 0.1
    heights: Field = np.maximum(hills + (massif + 0.8 * ranges) * fade(z, 16, 36), crags(x, z, _CRAGS))
    return heights


def world() -> Canvas:
    scene = Scene(horizon=270, eye=1.7, visibility=85)
    sky.noon(scene, _SUN, 0x1848A0, 0.02, 202)
    white_cloud(scene, trail(1, (400, 200, 18), (480, 170, 30), (560, 140, 34), (650, 150, 30)), 75, 2)
    land = Land(scene, _relief)
    ground, growth = mossy_rock(land, 0.12 - 0.9 * fade(land.y, 2.5, 6) * fade(land.z, 22, 28))
    snow = fade(land.y + 4 * land.texture(2.5, 203) + 5 * land.normals[..., 1], 8.8, 9.2)
    cloud_shadows = 0.45 + 0.55 * fade(fractal(land.x / 5, land.z / 5, 204, 2), -0.25, 0.05)
    lighting = land.daylight((-90, 70, 22), light(0xFFECC4, 2.5 * cloud_shadows), light(0x90B0E8, 0.6))
    scene.place(mix(ground, light(0xE4E8F0), snow) * lighting, land.depth)
    woods = fade(fractal(land.x / 2.2, land.z / 2.2, 205, 3) + 0.07 * np.abs(land.x), -0.05, 0.15)
    level = fade(land.normals[..., 1], 0.45, 0.75)
    plant_firs(land, growth * woods * level * fade(land.z, 40, 30), lighting, height=0.27, tries=90000)
    sky.sunbeams(scene, _SUN, 110, light(0xFFF0C8, 0.3))
    return scene.develop(dusk=0x84988C)
