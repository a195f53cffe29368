"""The campaign's map, before dawn and by day, and which battle each pixel goes with."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from remake.screens.campaign.lands import LANDS, VOID
from remake.toolbox.graphics.geometry import Rect
from tools.art.campaign.islands import CRATER, TILT, VOID_RADIUS, ground
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import Colours, Field, bell, fade, mix, shade
from tools.art.lettering import lettering
from tools.art.motion import Motion
from tools.art.noise import fractal, noise, scatter
from tools.art.ornament import moulding
from tools.art.scenes import sky
from tools.art.scenes.clouds import cumulus, trail
from tools.art.scenes.logo import chrome
from tools.art.scenes.scene import Scene, dot, light, lights, sample, unit
from tools.art.shapes import box, disc
from tools.art.textures import marble, starfield, stars, warped

_HORIZON = 76
_SUN = (320, 74)
_SUNWARDS = (-0.72, 0.18, 0.55)  # right, towards the eye, and up
_PANEL_TOP = 366
_SITES = [site for land in LANDS.values() for site in land.sites]


class _Hour(NamedTuple):
    sun: Colours
    skylight: Colours
    sky: tuple[int, ...]  # from the horizon up
    sea: tuple[int, ...]  # from the deeps to the shallows
    glare: float
    starlight: float


_HOURS = {
    "night": _Hour(
        light(0xB090D8, 0.62),
        light(0x5868C0, 0.5),
        (0xB05C70, 0x583C78, 0x202460, 0x0A1034),
        (0x080C30, 0x101C4C, 0x1C3868, 0x34587C),
        glare=0.45,
        starlight=1,
    ),
    "day": _Hour(
        light(0xFFE4B8, 1.75),
        light(0x98B0E8, 0.5),
        (0xFFD8A0, 0xE8B0A0, 0x7C98D4, 0x3464B8),
        (0x0C3878, 0x14589C, 0x2498B8, 0x80DCCC),
        glare=1.3,
        starlight=0,
    ),
}


class _World:
    """The ground is worked out flat, under each sample of the screen, and then lifted by its height."""

    def __init__(self) -> None:
        flat = Scene(_HORIZON, 1, 1)
        self.canvas, self.x, self.y = flat.canvas, flat.column, flat.row / TILT
        self.bed, self.colours, glow = ground(self.x, self.y)
        assert glow is not None
        self.glow, self.height = glow + 1.6 * flat.blurred(glow, 5), np.maximum(self.bed, 0)
        lifted = np.minimum.accumulate((flat.row - self.height)[::-1], axis=0)[::-1]
        places = np.arange(len(lifted), dtype=np.float32)
        self._rows = np.stack([np.interp(flat.row[:, 0], column + places * 1e-5, places) for column in lifted.T], 1)
        down, across = np.gradient(self.height, 0.5 / TILT, 0.5)
        self.normals = unit(-across, -down, 1)
        self.sunshine = self._sunshine()
        self.openness = fade(self.canvas.blur(self.height, 3) - self.height, 4, -2)

    def seen(self, field: Field) -> Field:
        return sample(field, self._rows, np.indices(self._rows.shape, np.float32)[1])

    def _sunshine(self) -> Field:
        right, forward, up = _SUNWARDS
        clearance = np.ones_like(self.height)
        for way in np.geomspace(1.5, 90, 20).tolist():
            ahead = self.canvas.shifted(self.height, -right * way, -forward * way * TILT)
            clearance = np.minimum(clearance, (self.height + up * way - ahead) / way)
        return fade(clearance, -0.12, 0.12)


def _sea(world: _World, scene: Scene, hour: _Hour) -> Colours:
    away = 1 / (np.maximum(scene.row - _HORIZON, 0) + 40)
    x, y = 60 * scene.canvas.x * away, 11000 * away
    waves = fractal(x / 2.2, y * 1.5, 370, 4, 0.65)
    shelf = fade(world.canvas.blur((world.bed > -1).astype(np.float32), 13), 0, 0.8)
    depth = 0.1 + 0.3 * shelf + 0.6 * fade(world.bed, -5, 0) ** 2 + 0.2 * waves + 0.14 * noise(x / 22, y / 9, 371)
    water = shade(lights(depth, *hour.sea), 0.6 + 0.4 * world.sunshine)
    surf = bell(world.bed + 0.6 * waves, 0.45) + 0.3 * bell(world.bed + 1.9 + 1.2 * waves, 0.25) * fade(
        waves, -0.1, 0.2
    )
    track = bell(scene.column - _SUN[0], 16 + 0.55 * (scene.row - _HORIZON)) * fade(scene.row, 190, _HORIZON - 20)
    sparkle = light(0xFFB070, hour.glare * track * fade(waves, -0.25, 0.4))
    return mix(water, 0.5 * (hour.sun + hour.skylight), 0.5 * np.minimum(surf, 1)) + sparkle


def _sky(scene: Scene, hour: _Hour, below: Field) -> Colours:
    altitude, from_sun = np.maximum(-below, 0) / 62, sky.distance(scene, _SUN, 3.2)
    glow = light(0xFF8830, np.exp(-from_sun / 95)) + light(0xFFD070, 0.9 * np.exp(-from_sun / 32))
    twinkles = hour.starlight * stars(scene.column, scene.row, 11, 372) ** 2 * fade(altitude, 0.2, 0.7)
    colours: Colours = lights(altitude, *hour.sky) + hour.glare * glow + light(0xD0D8FF, twinkles)
    streaks = fractal(*warped(scene.column / 70, below / 5.5, 0.4, 373), 374, 5, 0.6)
    cloud = shade(
        lights(0.8 - 1.6 * streaks, 0x583C70, 0xC06878, 0xFFB880), hour.glare * (0.4 + np.exp(-from_sun / 150))
    )
    colours = mix(colours, cloud, 0.7 * fade(streaks, 0.05, 0.3) * fade(altitude, 0.75, 0.2))
    return colours + light(0xFFF0C8, 5 * (1 - hour.starlight) * fade(sky.distance(scene, _SUN), 12, 10))


def _vapours(scene: Scene, hour: _Hour) -> None:
    clouds = trail(1, (112, 298, 4), (140, 286, 8), (160, 290, 6)) + trail(
        2, (186, 288, 5), (214, 286, 8), (246, 296, 4)
    )
    for seed, puffs in enumerate((clouds, trail(3, (8, 132, 7), (40, 126, 10), (74, 132, 4)))):
        cloud = cumulus(scene, puffs, (1, 0.7, 0.2), seed + 1)
        scene.veil(cloud.colours(0.5 * hour.skylight, 0.7 * hour.skylight, 0.7 * hour.sun), 0.92 * cloud.opacity, 0)
    top = CRATER.x, CRATER.z * TILT - CRATER.height - 4
    smoke = cumulus(
        scene, trail(4, (*top, 4), (top[0] + 6, top[1] - 18, 8), (top[0] + 24, top[1] - 38, 13)), (1, 0.5, 0.2), 5
    )
    embers = light(0xFF5818, 1.6 * np.exp(-sky.distance(scene, top) / 9))
    thinning = 0.35 + 0.6 * fade(scene.row, top[1] - 56, top[1] - 20)
    scene.veil(
        smoke.colours(light(0x181420), 0.25 * hour.skylight, 0.2 * hour.sun) + embers, smoke.opacity * thinning, 0
    )


def _picture(world: _World, hour: _Hour, void: Field) -> Image.Image:
    scene = Scene(_HORIZON, 1, 1)
    direct = np.maximum(dot(world.normals, unit(*_SUNWARDS)), 0) * world.sunshine
    lighting = shade(hour.sun, direct) + shade(hour.skylight, 0.35 + 0.65 * world.openness)
    land = world.colours * lighting + world.glow
    colours = world.seen(mix(_sea(world, scene, hour), land, fade(world.bed, -0.1, 0.1)))
    below = scene.row - _HORIZON - (scene.canvas.x / 76) ** 2  # the world is round
    heavens = _sky(scene, hour, below)
    haze = 0.6 * lights(np.zeros_like(below), *hour.sky)
    colours = mix(colours, haze, 0.75 * np.exp(-np.maximum(below, 0) / 13) * fade(world.seen(world.height), 14, 0))
    scene.colours = mix(colours, heavens, fade(below, 0.5, -0.5) * fade(world.seen(world.height), 1, 0))
    _vapours(scene, hour)
    canvas = scene.develop(dusk=0xFFFFFF)
    _void(canvas, void)
    _road(canvas)
    title = canvas.part(Rect(60, 20, 580, 66))
    chrome(title, lettering(title.x, title.y + 2, "SEVEN DAYS TO RULE THE WORLD", 19, 1.4), title.y + 2, 19)
    _panel(canvas.part(Rect(0, _PANEL_TOP, 640, 480)))
    return canvas.image()


def _void(canvas: Canvas, cover: Field) -> None:
    """It is the same at any hour, so that it can move whoever holds the lands."""
    area = Rect.around(VOID, 2 * VOID_RADIUS + 10, 2 * VOID_RADIUS)
    part = canvas.part(area)
    part.y = part.y / TILT
    part.paint(1.35 * starfield(part, 0.72), cover[2 * area.top : 2 * area.bottom, 2 * area.left : 2 * area.right])


def _road(canvas: Canvas) -> None:
    for start, end in pairwise(_SITES):
        start_at, way = complex(*start), complex(*end) - complex(*start)
        bow = 0.5j if start == _SITES[-2] else 0.1j  # the last stretch goes round the void
        count = round(abs(way) * (1 + abs(bow)) / 7)
        for part in np.linspace(0, 1, count + 1)[1:-1].tolist():
            at = start_at + way * (part + 2.4 * bow * part * (1 - part))
            spot = canvas.part(Rect.sized(round(at.real) - 4, round(at.imag) - 4, 8, 8))
            spot.fill(disc(spot.x - 0.4, spot.y - 0.6, 1.9), 0, 0.55)
            spot.fill(disc(spot.x, spot.y, 1.2), 0xF4DC98)


def _panel(canvas: Canvas) -> None:
    canvas.paint(marble(canvas))
    moulding(canvas, box(canvas.x, canvas.y, canvas.width, canvas.height), 4)


def _provinces(world: _World) -> Image.Image:
    """Each pixel has the number of its battle, from 1. The open sea and the sky have 0."""
    x, y = (40 * each for each in warped(world.x / 40, world.y / 40, 0.3, 380))
    distances = np.stack([np.hypot(x - site.x, y - (site.y + 6) / TILT) for site in _SITES])
    coastal = world.canvas.blur((world.bed > 0).astype(np.float32), 4) > 0.06
    numbers = (distances.argmin(axis=0) + 1) * coastal
    seen = np.take_along_axis(numbers, np.round(world.seen(np.indices(x.shape, np.float32)[0])).astype(int), axis=0)
    return Image.fromarray(seen[::2, ::2].astype(np.uint8))


def _motion(void: Field) -> Pictures:
    motion = Motion()
    x, y = motion.x - VOID.x, (motion.y - VOID.y) / TILT
    inside = fade(motion.canvas.blur(void[::2, ::2], 3), 0.85, 1)
    motion.drift(inside, -0.22 * y, 0.22 * TILT * x, 0.4 * noise(x / 18, y / 18, 1))
    for across, down, size, phase in scatter(9, 4, 2):
        motion.twinkle(VOID.x + 70 * (across - 0.5), VOID.y + 36 * (down - 0.6), 2 + 2.5 * size, phase, 0xE0E8FF)
    return motion.pictures("campaign")


def paint() -> Pictures:
    world = _World()
    void = world.seen(fade(np.hypot(world.x - VOID.x, world.y - VOID.y / TILT), VOID_RADIUS + 1, VOID_RADIUS - 4))
    for name, hour in _HOURS.items():
        yield f"campaign/map-{name}", _picture(world, hour, void)
    yield "campaign/provinces", _provinces(world)
    yield from _motion(void)
