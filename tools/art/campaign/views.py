"""A view of each day's land, and one for the ending. The story is written over their lower half."""

from collections.abc import Callable

import numpy as np

from tools.art.canvas import Canvas, Pictures
from tools.art.fields import Colours, Field, bell, fade, mix, shade
from tools.art.noise import billows, cells, fractal, noise
from tools.art.scenes import sky
from tools.art.scenes.clouds import cumulus, trail, white_cloud
from tools.art.scenes.land import Land, plant_firs
from tools.art.scenes.landforms import Peak, basalt, crags, lava_flows, mossy_rock, ridges, volcano
from tools.art.scenes.scene import Scene, light, lights
from tools.art.scenes.sea import flood
from tools.art.textures import starfield, stars, warped

_HORIZON = 168
_FOOT = 0xB0B0C8


def _dawn(scene: Scene, sun: sky.Place, tones: tuple[int, ...], cover: float, seed: int, glow: int = 0xFF9840) -> None:
    """`tones` run from the horizon up."""
    altitude, from_sun = sky.altitude(scene), sky.distance(scene, sun, 2)
    radiance = light(glow, 0.9 * np.exp(-from_sun / 110)) + light(0xFFD070, 0.5 * np.exp(-from_sun / 45))
    sky.clear_sky(scene, lights(altitude, *tones) + radiance)
    sky.sun(scene, sun, 11, glow)
    clouds = (0x584070, 0xA05878, 0xF89068, 0xFFDCA0)
    sky.cloud_layer(scene, cover - 0.2 * bell(from_sun, 50), clouds, 0.55 + 1.2 * np.exp(-from_sun / 170), seed)


def _far_range(x: Field, z: Field, height: float, seed: int) -> Field:
    heights: Field = height * ridges(x / 10, z / 10, seed, 6) * bell(z - 66, 16)
    return heights


def _low_meadows() -> Canvas:
    scene, sun = Scene(_HORIZON, eye=2.6, visibility=80), (190, 128)
    _dawn(scene, sun, (0xF0B090, 0xB890A8, 0x6070B0, 0x284088), -0.08, 400)
    land = Land(scene, lambda x, z: 1.7 * fractal(x / 8, z / 8, 401, 3) + 0.5 + _far_range(x, z, 8, 402))
    fields = cells(*warped(land.x / 2.3, land.z / 2.9, 0.2, 403), 404)
    crops = lights(fields.tone, 0x447C2C, 0x6C9C34, 0x548C30, 0x98AC40, 0xD0B050)
    lighting = land.daylight((-30, 30, 60), light(0xFFD098, 2.9), light(0x90A0D8, 0.6))
    scene.place(shade(crops, 1 + 0.9 * land.texture(0.2, 405)) * lighting, land.depth)
    woods = fade(fields.edge, 0.07, 0.03) + fade(fractal(land.x / 4, land.z / 4, 406, 2), 0.18, 0.3)
    plant_firs(land, np.minimum(woods, 1) * fade(land.z, 45, 30), lighting, height=0.3, tries=50000)
    sky.sunbeams(scene, sun, 110, light(0xFFC880, 0.3))
    return scene.develop(_FOOT)


def _drowned_coast() -> Canvas:
    scene = Scene(_HORIZON, eye=1.5, visibility=75)
    sky.noon(scene, (470, 64), 0x1C50A8, 0.02, 410)
    white_cloud(scene, trail(1, (-10, 120, 26), (70, 104, 30), (170, 134, 18), (240, 150, 9)), 60, 2)
    stacks = Peak(-6.2, 14, 2.7, 1.6), Peak(-4.3, 16, 1.6, 1.2), Peak(7, 17, 3.2, 2.3), Peak(4.6, 22, 2, 1.4)

    def relief(x: Field, z: Field) -> Field:
        banks = 0.55 * fractal(x / 3, z / 2.2, 411, 5) - 0.06 - 0.3 * fade(z, 20, 40)
        return np.asarray(np.maximum(banks, crags(x, z, stacks)))

    land = Land(scene, relief)
    rock, growth = mossy_rock(land, 0.15)
    lighting = land.daylight((60, 70, 10), light(0xFFECC4, 2.3), light(0x90B0E8, 0.6))
    scene.place(mix(light(0xD8C490), rock, fade(land.y, 0.02, 0.07)) * lighting, land.depth)
    level = fade(land.normals[..., 1], 0.5, 0.8)
    plant_firs(land, growth * level * fade(land.y, 0.09, 0.2), lighting, height=0.24, tries=25000)
    flood(land, light(0x0C4878), light(0x28A098), 0.1)
    return scene.develop(_FOOT)


def _high_airs() -> Canvas:
    scene = Scene(_HORIZON, eye=3.2, visibility=60)
    sky.noon(scene, (96, 58), 0x143C98, -0.14, 420)
    towers = (
        Peak(-5, 13, 4.6, 1.7),
        Peak(-2.2, 21, 5.6, 1.8),
        Peak(3.4, 15, 6, 2),
        Peak(6.4, 13, 4, 1.5),
        Peak(3, 34, 6, 2.4),
    )
    land = Land(
        scene, lambda x, z: np.maximum(crags(x, z, towers), 0.5 + 1.7 * billows(x / 3.4, z / 3.4, 421, 6, 0.45))
    )
    is_rock = fade(land.y - 0.5 - 1.7 * billows(land.x / 3.4, land.z / 3.4, 421, 2, 0.45), 0.15, 0.8)
    soft = land.daylight((-70, 60, 20), light(0xFFE8C8, 0.8), light(0xA8B8E8, 0.85))
    rock, growth = mossy_rock(land, 0)
    lighting = land.daylight((-70, 60, 0), light(0xFFE0A8, 3), light(0x90B0E8, 0.7))
    scene.place(mix(scene.blurred(soft, 1), rock * lighting, is_rock), land.depth)
    plant_firs(land, growth * fade(land.y, 2.2, 2.8) * fade(land.normals[..., 1], 0.5, 0.8), lighting, 0.24, 30000)
    white_cloud(scene, trail(1, (20, 236, 20), (110, 250, 24), (200, 236, 13)), 10, 2)
    white_cloud(scene, trail(3, (400, 214, 11), (480, 226, 22), (570, 244, 24), (650, 230, 20)), 10, 4)
    return scene.develop(_FOOT)


def _burning_mountain() -> Canvas:
    scene, peak = Scene(_HORIZON, eye=1.5, visibility=70), Peak(2.6, 19, 4.6, 8.5)
    _dawn(scene, (110, 146), (0xC85030, 0x782838, 0x301428, 0x140818), 0.06, 430, 0xFF6020)
    land = Land(scene, lambda x, z: np.maximum(volcano(x, z, peak), _far_range(x, z, 6, 431) - 0.5))
    lava = lava_flows(land, peak, 0.085)
    lighting = land.daylight((-40, 14, 30), light(0xFF9860, 2.4), light(0x906078, 0.6))
    scene.place(0.35 * basalt(land) * (lighting + 6 * scene.blurred(lava, 6)) + lava, land.depth)
    smoke = cumulus(scene, trail(1, (398, 76, 11), (420, 54, 17), (470, 36, 26), (560, 26, 36)), (0.9, -1, 0.15), 2)
    embers = light(0xFF5818, 2.6 * np.exp(-sky.distance(scene, (398, 76)) / 34)) + light(0xC06048, 0.3)
    scene.veil(smoke.colours(light(0x140C14), light(0x382430), embers), smoke.opacity, 19)
    flood(land, light(0x180C18), light(0x40201C), 0.14)
    return scene.develop(_FOOT)


def _glittering_waste() -> Canvas:
    scene, sun = Scene(_HORIZON, eye=1.9, visibility=85), (520, 96)
    _dawn(scene, sun, (0xF8D098, 0xD0B8A8, 0x70A0C0, 0x3068A8), -0.22, 440, 0xFFC070)

    def relief(x: Field, z: Field) -> Field:
        crests = (x + 0.7 * z) / 3 + 1.3 * fractal(x / 6, z / 6, 441, 2)
        tables = fractal(x / 9, z / 12, 442, 6, 0.55) + 0.55 * fade(z, 10, 26) - 0.5
        mesas = 1.3 * fade(tables, -0.12, 0.1) + 2.8 * fade(tables, 0.08, 0.14)
        return np.asarray(np.maximum(0.5 - 0.5 * np.abs(np.sin(np.pi * crests)) ** 0.8, mesas))

    land = Land(scene, relief)
    is_rock = fade(land.y, 0.5, 1)
    land.roughen(0.14 * is_rock * land.texture(0.5, 443) + 0.002 * np.sin(30 * land.z + 9 * land.texture(0.7, 444, 2)))
    strata = lights(0.5 + fractal(land.x / 7, 3.4 * land.y, 445), 0x743020, 0xA85830, 0xD08C50)
    lighting = land.daylight((90, 42, 12), light(0xFFE0B0, 2.4), light(0x9098C8, 0.6))
    scene.place(mix(light(0xD8A860), strata, is_rock) * lighting, land.depth)
    glitter = stars(scene.column, scene.row, 17, 446) ** 2 * fade(scene.depth, 24, 14)
    scene.colours += shade(lights(noise(scene.column / 30, scene.row / 30, 447), 0x80FFD0, 0xFF90E0), 3 * glitter)
    return scene.develop(_FOOT)


def _white_north() -> Canvas:
    scene = Scene(_HORIZON, eye=1.3, visibility=95)
    altitude = sky.altitude(scene)
    sky.clear_sky(scene, lights(altitude, 0xC898A8, 0x485890, 0x14285C, 0x081434) + _aurora(scene))
    scene.colours += light(0xD0D8FF, stars(scene.column, scene.row, 11, 450) ** 2 * fade(altitude, 0.3, 0.8))

    def relief(x: Field, z: Field) -> Field:
        fells = 7.5 * ridges(x / 8, z / 8, 451, 8) * bell(z - 36, 13) * (0.4 + 0.6 * fade(np.abs(x), 1, 11)) - 0.5
        floes = cells(*warped(x / 1.1, z / 1.1, 0.2, 452), 453)
        return np.asarray(np.maximum(fells, 0.36 * fade(floes.edge, 0.08, 0.2) * (floes.tone > 0.55) - 0.3))

    land = Land(scene, relief)
    snow = fade(land.normals[..., 1] + 0.7 * land.texture(0.7, 454), 0.42, 0.56)
    lighting = land.daylight((-80, 26, 0), light(0xFFB8A8, 1.5), light(0x7098D8, 0.7))
    scene.place(mix(light(0x404860), light(0xDCE4F4), snow) * lighting, land.depth)
    flood(land, light(0x082040), light(0x185878), 0.05)
    return scene.develop(_FOOT)


def _aurora(scene: Scene) -> Colours:
    across = scene.column / 150
    above_hem = 96 + 34 * noise(across, 0 * across, 455) - 0.05 * scene.column - scene.row
    rays = 0.65 + fractal(scene.column / 9 + scene.row / 60, scene.row / 200, 456, 3)
    curtain = fade(above_hem, -7, 3) * np.exp(-np.maximum(above_hem, 0) / 26) * rays
    return shade(lights(above_hem / 70, 0x50F0A0, 0x38C0B0, 0x9060E0), 0.8 * curtain)


def _rim() -> Canvas:
    scene = Scene(_HORIZON + 30, eye=1.6, visibility=70)
    heavens = Canvas(640, 480, 2)
    heavens.y = (heavens.y + 130) * 1.9
    sky.clear_sky(scene, light(starfield(heavens, 3.6), 2.4) + light(0x8040C0, 0.5 * bell(sky.altitude(scene), 0.2)))
    scene.haze[:] = light(0x48287C)
    teeth = Peak(-5.6, 11, 3.7, 1.7), Peak(-4, 13, 2.2, 1.3), Peak(5.5, 10.5, 3.9, 1.8), Peak(4.3, 14, 2.4, 1.4)

    def relief(x: Field, z: Field) -> Field:
        shelf = 0.6 * ridges(x / 2.5, z / 2.5, 460, 6) - 9 * fade(z, 12, 16) * fade(z, 56, 46)
        return np.asarray(np.maximum(shelf + _far_range(x, z, 5, 461), crags(x, z, teeth) - 9 * fade(z, 15, 18)))

    land = Land(scene, relief)
    rock = basalt(land)
    lighting = land.daylight((0, 6, 20), light(0xC098FF, 7), light(0x7070D0, 1.5))
    abyss = light(0x7840E0, 0.5 * fade(land.y, 0.5, -3) * (0.8 + land.texture(3, 462)))
    scene.place(rock * lighting + abyss, land.depth)
    return scene.develop(_FOOT)


def _day_off() -> Canvas:
    scene, sun = Scene(_HORIZON + 10, eye=1.3, visibility=75), (320, 150)
    _dawn(scene, sun, (0xF8C098, 0xD0A0B0, 0x7888C8, 0x3458A8), -0.1, 470)
    isles = Peak(-6.4, 13, 2.3, 2.4), Peak(-4, 17, 1, 1.6), Peak(6.6, 13, 1.9, 2.6)
    land = Land(scene, lambda x, z: crags(x, z, isles))
    rock, growth = mossy_rock(land, 0.3)
    lighting = land.daylight((0, 9, 16), light(0xFFD098, 2.4), light(0x98A8E0, 0.8))
    scene.place(rock * lighting, land.depth)
    plant_firs(land, growth * fade(land.y, 0.05, 0.1) * fade(land.normals[..., 1], 0.45, 0.75), lighting, 0.24, 40000)
    sky.rainbow(scene, (320, 330), 280, 0.55 * fade(scene.depth, 20, 60) * fade(scene.row, 178, 130))
    flood(land, light(0x185080), light(0x288890), 0.07)
    sky.sunbeams(scene, sun, 110, light(0xFFC880, 0.3))
    return scene.develop(_FOOT)


_VIEWS: dict[str, Callable[[], Canvas]] = {
    "1": _low_meadows,
    "2": _drowned_coast,
    "3": _high_airs,
    "4": _burning_mountain,
    "5": _glittering_waste,
    "6": _white_north,
    "7": _rim,
    "ending": _day_off,
}


def paint() -> Pictures:
    for name, view in _VIEWS.items():
        yield f"campaign/view-{name}", view().image()
