"""The cards, in three sizes."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.eternal.motifs import WINE, compass_rose, ring_of_moons, star
from tools.art.eternal.views import HEIGHT, HUES, WIDTH, view
from tools.art.fields import Field, bell, fade, mix, ramp, repeated, shade
from tools.art.lettering import lettering
from tools.art.palette import GOLD, SILVER
from tools.art.shapes import box, chamfer, disc, overlap, ring, union

_IVORY = 0xFCF8E8
_EDGE = 0x282018

# Curves blur at the smaller sizes, so those indices are set pixel by pixel.
_INDICES = """
...##... ..####.. .#####.. ....###. .######. ....###. ######## ..####.. ##....##
..###... .######. #######. ...####. .######. ...###.. ######## .######. ##....##
.####... ##...### #....### ..#####. .##..... ..###... .....##. ##....## ##....##
...##... ......## ......## .###.##. .##..... .###.... .....##. ##....## ##....##
...##... .....### ..#####. ###..##. .#####.. .#####.. ....##.. .######. ##.##.##
...##... ....###. ..#####. ##...##. .######. #######. ....##.. .######. ##.##.##
...##... ...###.. ......## ######## .....### ##...### ...##... ##....## ##.##.##
...##... ..###... ......## ######## ......## ##....## ...##... ##....## ########
...##... .###.... ##...### .....##. ##...### ##....## ..###... ##....## ########
.######. ######## #######. .....##. #######. .######. ..##.... .######. ###..###
.######. ######## .#####.. .....##. .#####.. ..####.. ..##.... ..####.. .#....#.
"""


def _index(canvas: Canvas, name: str, left: int, top: int) -> Field:
    rows = [line.split()[list(HUES).index(name)] for line in _INDICES.strip().splitlines()]
    pixels = np.zeros((canvas.height, canvas.width), np.float32)
    pixels[top : top + len(rows), left : left + len(rows[0])] = [[mark == "#" for mark in row] for row in rows]
    return pixels.repeat(canvas.scale, 0).repeat(canvas.scale, 1)


def _ink(name: str) -> Field:
    return shade(HUES[name][1], 0.85)


def _back() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    x, y = canvas.x, canvas.y
    lattice = np.abs(np.abs(repeated(x, 6)) + np.abs(repeated(y, 8)) * 0.75 - 3)
    canvas.paint(ramp(0.36 + 0.24 * bell(lattice, 0.55) + 0.14 * bell(np.hypot(x, y), 30), *WINE))
    canvas.emboss(np.abs(box(x, y, 49, 73, 2)) - 0.5, 0.5, SILVER, 0.15, 0.3)
    canvas.shadow(disc(x, y, 22), 0.8, 1.2)
    canvas.fill(disc(x, y, 22), ramp(np.hypot(x, y) / 22, 0x384890, 0x0C1030))
    canvas.emboss(ring(x, y, 21, 22.4), 0.7, SILVER, 0.1, 0.4)
    ring_of_moons(canvas, 15.4, 3.7)
    compass_rose(canvas, union(star(x, y, 10.5), star(x, np.abs(y) - 29, 6)), GOLD)
    return canvas


def _mounted(picture: Image.Image, shrunk: int, tab: tuple[int, int] | None) -> Canvas:
    """A picture on ivory card, which keeps a tab of this size bare for the index."""
    width, height = WIDTH // shrunk, HEIGHT // shrunk
    canvas = Canvas(width, height, 4)
    x, y = canvas.x, canvas.y
    outline, margin = box(x, y, width, height, 1 + 4 / shrunk), 1 + 2 // shrunk
    window = box(x, y, width - 2 * margin, height - 2 * margin, 2.5 / shrunk)
    if tab:
        window = overlap(window, -box(x + width / 2, y + height / 2, 2 * tab[0], 2 * tab[1], 5 / shrunk))
    canvas.fill(outline, _EDGE)
    canvas.fill(outline + 1, mix(_IVORY, 0xD8CCAC, fade(x + y, -20 / shrunk, 80 / shrunk)))
    canvas.fill(
        window, np.asarray(picture.resize((x.shape[1], x.shape[0]), Image.Resampling.NEAREST), np.float32) / 255
    )
    canvas.fill(np.abs(window + 0.4) - 0.4, _EDGE, 0.55)
    return canvas


def _large(name: str, picture: Image.Image) -> Image.Image:
    canvas = _mounted(picture, 1, (17, 21))
    x, y = canvas.x + WIDTH / 2 - 9, canvas.y + HEIGHT / 2 - 11
    narrowed = 1.5 if name == "W" else 0.92
    canvas.fill(lettering(narrowed * x, y, name, 14, 1.4) - 0.1, _ink(name))
    return canvas.image()


def _small(name: str, picture: Image.Image) -> Image.Image:
    canvas = _mounted(picture, 2, (11, 15))
    canvas.paint(_ink(name), _index(canvas, name, 2, 3))
    return canvas.image()


def _tiny(name: str) -> Image.Image:
    canvas = Canvas(14, 20)
    x, y = canvas.x, canvas.y
    outline, hue = box(x, y, 14, 20, 2.5), HUES.get(name, WINE)
    canvas.fill(outline, hue[0])
    canvas.fill(outline + 1, canvas.lit(ramp(0.42 - y / 110, *hue), 0.6 * chamfer(outline + 1, 1)))
    if name in HUES:
        index = _index(canvas, name, 3, 4)
        canvas.paint(hue[0], 0.85 * canvas.shifted(index, 1, 1))
        canvas.paint(GOLD[3] if name == "W" else 0xFFFFFF, index)
    else:
        canvas.fill(np.abs(outline + 1.5) - 0.5, _IVORY)
        canvas.fill(star(x, y, 5.5), GOLD[3])
    return canvas.image()


def _shadow() -> Image.Image:
    canvas = Canvas(WIDTH + 8, HEIGHT + 8, 2)
    canvas.paint(0, 0.55 * fade(box(canvas.x, canvas.y, WIDTH, HEIGHT, 5), 4, -3))
    return canvas.image()


def paint() -> Pictures:
    for name in HUES:
        picture = view(name).image()
        yield f"eternal/card-{name}", _large(name, picture)
        yield f"eternal/card-{name}-small", _small(name, picture)
        yield f"eternal/card-{name}-tiny", _tiny(name)
    back = _back().image()
    yield "eternal/card-back", _mounted(back, 1, None).image()
    yield "eternal/card-back-small", _mounted(back, 2, None).image()
    yield "eternal/card-back-tiny", _tiny("back")
    yield "eternal/card-shadow", _shadow()
