"""The backdrop to the score sheet: fireworks over a moonlit lake."""

import numpy as np

from remake.toolbox.graphics.geometry import Rect
from tools.art.canvas import Pictures
from tools.art.eternal.furniture import logo
from tools.art.eternal.views import HUES
from tools.art.fields import Field, bell, fade, mix
from tools.art.noise import scatter
from tools.art.scenes import sky
from tools.art.scenes.land import Land
from tools.art.scenes.landforms import basalt, ridges
from tools.art.scenes.scene import Scene, light, lights
from tools.art.scenes.sea import flood
from tools.art.textures import stars

_MOON = (586, 74)
_BURSTS = {  # a column, a row and a radius for each number's colour
    "1": (56, 84, 62),
    "2": (590, 256, 46),
    "3": (34, 186, 44),
    "4": (78, 262, 38),
    "5": (566, 176, 58),
    "6": (128, 56, 32),
    "7": (400, 200, 76),
    "8": (226, 190, 66),
}


def _relief(x: Field, z: Field) -> Field:
    heights: Field = (1.2 + 4.2 * fade(np.abs(x), 2, 24)) * ridges(x / 8, z / 8, 370, 5) * bell(z - 38, 11) - 0.3
    return heights


def _firework(scene: Scene, number: str) -> None:
    column, row, radius = _BURSTS[number]
    sparks = np.zeros_like(scene.row)
    time = np.linspace(0.2, 1, 160)
    for spark, (turn, tilt, vigour) in enumerate(scatter(110, 3, 371 + int(number))):
        angle, reach = 2 * np.pi * (spark + turn) / 110, radius * (1 - tilt**2) ** 0.5 * time
        rows, columns = row + reach * np.sin(angle) + 0.2 * radius * time**3, column + reach * np.cos(angle)
        places = tuple((place * scene.canvas.scale).astype(int) for place in (rows, columns))
        seen = (places[1] >= 0) & (places[1] < sparks.shape[1])
        sparks[places[0][seen], places[1][seen]] = ((0.4 + vigour) * (time**3 + 3 * (time > 0.97)))[seen]
    hue = HUES[number]
    scene.colours += light(hue[3], 3.2 * scene.canvas.blur(sparks, 0.3) ** 1.5) + light(hue[2], 1.2 * sparks)
    scene.colours += light(hue[2], 0.1 * bell(sky.distance(scene, (column, row)), 0.9 * radius))


def paint() -> Pictures:
    scene = Scene(horizon=352, eye=1.2, visibility=90)
    altitude, moonlight = sky.altitude(scene), np.exp(-sky.distance(scene, _MOON) / 60)
    sky.clear_sky(
        scene, lights(altitude, (0, 0x486498), (0.25, 0x20306C), (1, 0x080C28)) + light(0x90A8E0, 0.4 * moonlight)
    )
    scene.colours += light(0xD8E0FF, stars(scene.column, scene.row, 11, 380) ** 2 * fade(altitude, 0.1, 0.5))
    sky.full_moon(scene, _MOON, 32)
    sky.cloud_layer(scene, -0.25 * altitude, (0x141838, 0x28346C, 0x6878B0, 0xB8C8E8), 0.4 + 2 * moonlight, 381)
    for number in _BURSTS:
        _firework(scene, number)
    land = Land(scene, _relief)
    snow = fade(land.y + 1.5 * land.texture(1.2, 386), 0.9, 1.3)
    ground = mix(basalt(land), light(0xE0E8F8), snow)
    scene.place(ground * land.daylight((60, 50, 30), light(0xA8C0FF, 0.9), light(0x485898, 0.5)), land.depth)
    flood(land, light(0x081838), light(0x102848), 0.07)
    canvas = scene.develop(dusk=0xB0B8D0)
    logo(canvas.part(Rect(171, 22, 469, 98)))
    yield "eternal/victory", canvas.image()
