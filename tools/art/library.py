"""The banners of the Hall of Fame and Today's Battle, and a medal for each level."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem
from tools.art.fields import Field, bearing, bell, fade, mix, ramp, repeated, turned
from tools.art.lettering import lettering, lettering_width
from tools.art.noise import fractal
from tools.art.ornament import corner_studs, gilt, glint, jewel, moulding
from tools.art.palette import BRONZE, ELEMENTS, GOLD, IRON, NIGHT, SILVER, TONES, Ramp
from tools.art.scenes.logo import chrome
from tools.art.shapes import box, chamfer, disc, polygon, stroke, union
from tools.art.textures import stars

_WIDTH, _HEIGHT = 580, 64
_LETTERS = 29  # high
_DAWN = (0x140C3C, 0x4A2470, 0xB04878, 0xF88848, 0xFFE8A0)
_METALS = {1: IRON, 2: BRONZE, 3: SILVER, 4: GOLD}


def _rays(x: Field, y: Field, count: int) -> Field:
    return fade(np.abs(repeated(bearing(x, y), 1 / count)) * 2 * count, 0.42, 0.58)


def _framed(canvas: Canvas) -> Image.Image:
    moulding(canvas, box(canvas.x, canvas.y, _WIDTH, _HEIGHT), 5)
    corner_studs(canvas, _WIDTH - 9, _HEIGHT - 9, 8)
    return canvas.image()


def _hall_of_fame() -> Image.Image:
    canvas, text = Canvas(_WIDTH, _HEIGHT, 3), "HALL OF FAME"
    x, y, half = canvas.x, canvas.y, lettering_width(text, _LETTERS) / 2
    light = (0.4 + 0.15 * _rays(x, 2 * y, 36)) * bell(np.hypot(x, 3 * y), 230)
    canvas.paint(ramp(0.2 + light + 0.14 * fractal(x / 22, y / 22, 1), *NIGHT))
    canvas.glow(0xFFFFFF, stars(x, y, 15, 4))
    _sprigs(canvas, np.abs(x) - half - 14, y)
    chrome(canvas, lettering(x, y + 1, text, _LETTERS, 1.35), y + 1, _LETTERS)
    canvas.glow(0xFFFFFF, glint(x + half - 5, y + _LETTERS / 2, 10))
    return _framed(canvas)


def _sprigs(canvas: Canvas, x: Field, y: Field) -> None:
    """Of laurel, growing outwards from x = 0."""
    canvas.emboss(stroke(x, y, [(0, 0), (92, 0)], (2.4, 1)), 1)
    for along in range(90, 0, -17):
        for splay in (0,) if along == 90 else (-0.1, 0.1):
            u, v = turned(x - along, y, 0.25 + splay)
            leaf = disc(np.abs(u) + 10, v + 10, 14.2)
            canvas.shadow(leaf, 1.2, 0.9, 0.5)
            canvas.fill(leaf - 0.5, GOLD[0])
            canvas.fill(leaf, canvas.metal(0.55 * chamfer(leaf, 4), sheen=0.06))


def _todays_battle() -> Image.Image:
    """At dawn. The lettering has no apostrophe, so one is cut to match."""
    canvas, first, rest = Canvas(_WIDTH, _HEIGHT, 3), "TODAY", "S BATTLE"
    x, y = canvas.x, canvas.y
    sun = np.hypot(x, 3.2 * (y - 36))
    glow = (0.66 + 0.12 * _rays(x, y - 40, 44)) * bell(sun, 250) + 0.3 * bell(sun, 70)
    canvas.paint(ramp(0.04 + glow + 0.1 * fractal(x / 60, y / 7, 2), *_DAWN))
    canvas.glow(0xFFFFFF, stars(x, y, 15, 5) * fade(sun, 200, 290))
    left, right, gap = lettering_width(first, _LETTERS), lettering_width(rest, _LETTERS), 10
    half = (left + gap + right) / 2
    comma = -half + left + gap / 2
    words = union(
        lettering(x + half - left / 2, y + 1, first, _LETTERS, 1.35),
        lettering(x - half + right / 2, y + 1, rest, _LETTERS, 1.35),
        disc(x - comma, y + 13, 3),
        stroke(x - comma, y, [(1.6, -12), (1.2, -8), (-1.8, -5)], (3, 2.2, 0.8)),
    )
    chrome(canvas, words, y + 1, _LETTERS)
    for element, place in zip(ELEMENTS, (-half - 72, -half - 30, half + 30, half + 72), strict=True):
        jewel(canvas, x - place, y, 14, TONES[element], 2.2)
        gilt(canvas, emblem(x - place, y, element, 19), y, 50)
    return _framed(canvas)


def _medal(tones: Ramp, ribbon: Ramp) -> Image.Image:
    canvas = Canvas(16, 20, 6)
    x, y = canvas.x, canvas.y - 2.5
    band = polygon(np.abs(x), y, [(0, -8), (1.5, -12), (6, -12), (2.5, -4), (0, -4)])
    canvas.fill(band - 0.5, ribbon[0])
    canvas.fill(band, mix(ribbon[2], ribbon[3], bell(np.abs(x) + 0.45 * y + 1.6, 0.9)))
    canvas.emboss(disc(x, y, 6.4), 1.6, tones, 0.05)
    points = [(np.sin(n * np.pi / 5), -np.cos(n * np.pi / 5), 1.9 if n % 2 else 4.6) for n in range(10)]
    star = polygon(x, y, [(across * reach, down * reach) for across, down, reach in points])
    canvas.fill(star - 0.5, tones[1])
    canvas.fill(star, tones[4])
    return canvas.image()


def paint() -> Pictures:
    yield "library/hall-of-fame", _hall_of_fame()
    yield "library/todays-battle", _todays_battle()
    for (level, tones), ribbon in zip(_METALS.items(), ("earth", "water", "water", "fire"), strict=True):
        yield f"library/medal-{level}", _medal(tones, TONES[ribbon])
