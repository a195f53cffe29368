"""The title screen: dawn over a world divided between the elements."""

import numpy as np

from remake.toolbox.graphics.geometry import Rect
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, bell, fade, mix, shade
from tools.art.lettering import lettering, lettering_width
from tools.art.ornament import gilt, glint, jewel
from tools.art.palette import ELEMENTS, TONES
from tools.art.scenes import sky
from tools.art.scenes.clouds import cumulus, trail, whirlwind
from tools.art.scenes.land import Land, plant_firs
from tools.art.scenes.landforms import Peak, basalt, crags, lava_flows, mossy_rock, ridges, volcano
from tools.art.scenes.logo import chrome
from tools.art.scenes.scene import Scene, light, lights
from tools.art.scenes.sea import flood, sea_level
from tools.art.scenes.title_motion import Features, set_moving
from tools.art.shapes import stroke, union
from tools.art.textures import stars

_SUN = (306, 272)
_FUNNEL = (
    (452, 186, 44),
    (446, 208, 24),
    (432, 232, 14),
    (410, 256, 9.5),
    (402, 280, 6.5),
    (412, 302, 4),
    (410, 316, 6),
)
_VOLCANO = Peak(-7.3, 20, 4.7, 7.6)
_CRAGS = (
    Peak(5.75, 10.2, 2.95, 1.9),
    Peak(4.55, 10.6, 1.95, 1.35),
    Peak(4.5, 7.6, 0.85, 2.1),
    Peak(2.75, 9.6, 0.45, 0.9),
)


def _relief(x: Field, z: Field) -> Field:
    far_range = (4.6 * ridges(x / 9, z / 9, 170, 5) + 0.6) * bell(z - 70, 14) * fade(np.abs(x + 2), 2, 24) - 0.6
    return np.asarray(np.maximum(np.maximum(volcano(x, z, _VOLCANO), crags(x, z, _CRAGS)), far_range))


def _dawn_sky(scene: Scene) -> None:
    altitude, from_sun = sky.altitude(scene), sky.distance(scene, _SUN, 2)
    night = lights(altitude, (0, 0xC8707C), (0.16, 0x94608C), (0.42, 0x384484), (0.7, 0x182458), (1, 0x0A1034))
    glow = light(0xFF8830, 1.15 * np.exp(-from_sun / 120)) + light(0xFFD070, 0.6 * np.exp(-from_sun / 60))
    sky.clear_sky(scene, night + shade(glow, fade(altitude, 0.9, 0.1)))
    scene.colours += light(0xD0D8FF, stars(scene.column, scene.row, 13, 171) ** 2 * fade(altitude, 0.45, 0.9))
    sky.sun(scene, _SUN, 14, 0xFFB050)
    cover = -0.02 - 0.3 * fade(altitude, 0.35, 0.8) - 0.2 * bell(from_sun, 50)
    sky.cloud_layer(scene, cover, (0x40305C, 0x8C4870, 0xF08060, 0xFFD090), 0.35 + 1.5 * np.exp(-from_sun / 170), 172)


def _storm(scene: Scene) -> None:
    whirlwind(scene, _FUNNEL, (0x18142C, 0x483454, 0xB07470, 0xFFD8A0), 20)
    tower = trail(1, (470, 178, 24), (530, 160, 40), (575, 110, 44), (612, 62, 40), (660, 40, 36))
    shelf = trail(2, (398, 194, 9), (450, 186, 19), (540, 200, 28), (650, 170, 50))
    cloud = cumulus(scene, tower + shelf, (1, -0.2, 0.02), 3)
    scene.veil(cloud.colours(light(0x201C3C), light(0x40487C), light(0xFFB078, 1.35)), cloud.opacity, 40)
    spray = cumulus(scene, trail(4, (390, 314, 4), (410, 309, 9), (434, 314, 4)), (1, 0.3, 0), 5)
    scene.veil(spray.colours(light(0x60486C), light(0x585078), light(0xFFC090)), 0.75 * spray.opacity, 18)


def _smoke(scene: Scene) -> Field:
    plume = trail(6, (116, 186, 10), (110, 160, 15), (84, 128, 25), (44, 92, 35), (-10, 62, 44))
    smoke = cumulus(scene, plume, (-0.9, -1, 0.15), 7)
    embers = light(0xFF5818, 2.6 * np.exp(-sky.distance(scene, (116, 182)) / 26))
    scene.veil(smoke.colours(light(0x14101C), light(0x383450), embers + light(0xC07060, 0.4)), smoke.opacity, 20)
    return smoke.opacity * (scene.depth > 20)


def _world(scene: Scene) -> Features:
    land = Land(scene, _relief)
    rock, growth = mossy_rock(land, 0.16)
    green_side = fade(land.x, 1.2, 1.5)
    lighting = land.daylight((0, 7, 13), light(0xFFC088, 1.9), light(0x8088C8, 0.6))
    lava = lava_flows(land, _VOLCANO, 0.075)
    ground = mix(0.3 * basalt(land), rock, green_side)
    scene.place(ground * (lighting + 6 * scene.blurred(lava, 6)) + lava, land.depth)
    plant_firs(
        land,
        growth * green_side * fade(land.y, 0.04, 0.1) * fade(land.z, 30, 20) * fade(land.normals[..., 1], 0.45, 0.75),
        lighting,
        height=0.24,
        tries=60000,
    )
    smoke = _smoke(scene)
    flood(land, light(0x0C3864), light(0x14586C), 0.17)
    _storm(scene)
    sea = (scene.depth == sea_level(scene)[1]) & (scene.row > scene.horizon)
    return Features(smoke, lava[..., 0], sea.astype(np.float32), _FUNNEL, _SUN)


def _logo(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y + 6
    initial, rest = 70, 54
    widths = lettering_width("E", initial), lettering_width("TERNIT", rest), lettering_width("Y", initial)
    left = -sum(widths) / 2
    name = union(
        lettering(x - left - widths[0] / 2 + 2, y - 8, "E", initial, 1.25),
        lettering(x - left - widths[0] - widths[1] / 2, y, "TERNIT", rest, 1.35),
        lettering(x + left + widths[2] / 2 - 1, y - 8, "Y", initial, 1.25),
    )
    chrome(canvas, name, y, rest + 6)
    below = y - 46
    chrome(canvas, union(infinity(x, below, 50), stroke(np.abs(x), below, ((30, 0), (128, 0)), (3.4, 0.8))), below, 22)
    for element, place in zip(ELEMENTS, (-92, -54, 54, 92), strict=True):
        jewel(canvas, x - place, below, 9, TONES[element])
        gilt(canvas, emblem(x - place, below, element, 12), below, 30)
    for across, down, size in ((left + 4, -26, 17), (58, -26, 12), (-left - 8, -26, 14)):
        canvas.glow(0xFFF4D0, glint(x - across, y - down, size))


def paint() -> Pictures:
    scene = Scene(horizon=284, eye=1.15, visibility=70)
    _dawn_sky(scene)
    features = _world(scene)
    sky.sunbeams(scene, _SUN, 95, light(0xFFB870, 0.32))
    canvas = scene.develop(dusk=0x848CB4)
    _logo(canvas.part(Rect(60, 20, 580, 170)))
    yield "title", canvas.image()
    yield from set_moving(features)
