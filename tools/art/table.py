"""Eternity's table: the board, the bases and the panels beside them."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from remake.rules.eternity.board import LARGE, Board
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import WORLDS
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Colours, Field, bearing, bell, fade, mix, ramp, repeated, shade, turned
from tools.art.lettering import lettering, lettering_width
from tools.art.noise import fractal
from tools.art.ornament import corner_studs, gilt, moulding, panel
from tools.art.palette import BRONZE, ELEMENTS, GOLD, NIGHT, TONES, Ramp
from tools.art.shapes import bevel, box, chamfer, disc, overlap, path, polygon, ring, stroke, union
from tools.art.textures import GROUNDS, brushed, marble, parchment, spun, starfield

_EDGE = layout.RING_EDGES["O"][1]
_RIM = _EDGE + 17  # the outside of the band that carries the names
_ARROW = path("M 0 -12 L 10 -1 4 -1 5.5 11 0 8 -5.5 11 -4 -1 -10 -1")
TOLLS = {
    layout.RING_EDGES["M"][1]: "2",
    layout.RING_EDGES["I"][1]: "4",
    layout.VOID_RADIUS + 2: "8",
}  # energy to cross


class Materials(NamedTuple):
    """What a board is made of."""

    stone: Callable[[Canvas], Colours]  # the slab that it is set in
    enamel: Ramp  # of its rim
    grain: float  # the size of the elements' patterns on its spaces


def paint() -> Pictures:
    yield WORLDS[LARGE].backdrop, paint_table(LARGE, Materials(marble, NIGHT, grain=1)).image()


def paint_table(board: Board, materials: Materials) -> Canvas:
    canvas = Canvas(SCREEN.width, SCREEN.height, 3)
    _backdrop(canvas, materials.stone(canvas))
    rings = canvas.part(Rect.around(layout.CENTRE, 2 * _RIM + 40, 2 * _RIM + 40))
    _rim(rings, materials.enamel)
    _spaces(canvas, board, materials.grain)
    _void(around(canvas, layout.CENTRE, layout.VOID_RADIUS + 12))
    _inlay(rings, board)
    for radius, energy in TOLLS.items():
        for quarter in range(4):
            _toll(around(canvas, layout.polar(radius, quarter / 4), 12), energy)
    for element in ELEMENTS:
        _arrow(canvas, layout.space_centre(board, board.entry[element]), element, inwards=False)
        _arrow(canvas, layout.space_centre(board, board.exit[element]), element, inwards=True)
        _base(canvas, element)
    _panels(canvas)
    return canvas


def around(canvas: Canvas, centre: Point, reach: int) -> Canvas:
    return canvas.part(Rect.around(centre, 2 * reach, 2 * reach))


def _from(canvas: Canvas, point: Point) -> tuple[Field, Field]:
    return canvas.x + SCREEN.centre.x - point.x, canvas.y + SCREEN.centre.y - point.y


def _backdrop(canvas: Canvas, slab: Colours) -> None:
    """Stone, engraved with the sun's rays and lit by each element's base."""
    x, y = _from(canvas, layout.CENTRE)
    radius = np.hypot(x, y)
    stone = shade(slab, 1.2 - 0.5 * fade(radius, 210, 430))
    canvas.paint(stone)
    engraved = fade(x, -232, -214) * fade(y, 212, 196)
    rays = overlap(
        np.abs(repeated(bearing(x, y), 1 / 96)) * radius * math.tau - 1.1 * fade(radius, 310, 200), 218 - radius
    )
    canvas.fill(
        union(rays, ring(x, y, 213, 214), ring(x, y, 217.5, 218.2)), GOLD[2], 0.3 * engraved * fade(radius, 300, 215)
    )
    for element, centre in layout.BASES.items():
        light = bell(np.hypot(*_from(canvas, centre)), 66) * fade(y, 216, 190)
        canvas.glow(TONES[element][2], light * (0.13 + 0.9 * stone[..., 2]))


def _rim(canvas: Canvas, enamel: Ramp) -> None:
    """A band of dark enamel with each element's name, and darts that point the way round."""
    x, y = canvas.x, canvas.y
    radius, turns = np.hypot(x, y), bearing(x, y)
    canvas.shadow(disc(x, y, _RIM), 4, 3.5, 0.85)
    canvas.fill(disc(x, y, _RIM), ramp(0.32 + 0.35 * fractal(x / 9, y / 9, 1) + spun(x, y), *enamel))
    canvas.recess(ring(x, y, _EDGE + 2, _RIM - 3), 1.2)
    middle = _EDGE + 8.2
    along_rim, outwards = turns * math.tau * middle, radius - middle
    dart = polygon(repeated(along_rim, math.tau * middle / 64), outwards, path("M 4 0 L -3.5 3.2 -1.5 0 -3.5 -3.2"))
    for element, place in zip(ELEMENTS, (0.953, 0.047, 0.453, 0.547), strict=True):
        upright = 1 if abs(place - 0.5) > 0.25 else -1
        along = upright * (along_rim - place * math.tau * middle)
        room = lettering_width(element.upper(), 8, 26) / 2 + 10
        dart = np.where(np.abs(along - upright * repeated(along_rim, math.tau * middle / 64)) < room, 9, dart)
        gilt(canvas, lettering(along, -upright * outwards, element.upper(), 8, 1.25, 26), y * 0, 8)
    canvas.emboss(dart, 1, GOLD, -0.03, 0.4)
    moulding(canvas, disc(x, y, _RIM), 3.5)


def tiles(board: Board, x: Field, y: Field) -> tuple[Field, Field]:
    """The shape of all the spaces, and which of them are the alternate ones."""
    radius, turns = np.hypot(x, y), bearing(x, y)
    shape, alternate = np.full_like(x, 99), np.zeros_like(x)
    for name, (inner, outer) in layout.RING_EDGES.items():
        count = board.ring_sizes[name]
        sides = np.abs(repeated(turns, 1 / count)) * math.tau * radius
        shape = union(shape, overlap(ring(x, y, inner, outer), -sides))
        alternate = np.where((inner <= radius) & (radius < outer), np.floor(turns * count) % 2, alternate)
    return shape, alternate


def _spaces(table: Canvas, board: Board, grain: float) -> None:
    for element, (right, down) in zip(ELEMENTS, ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True):
        corner = layout.CENTRE.moved((right - 1) * _EDGE, (down - 1) * _EDGE)
        canvas = table.part(Rect.sized(*corner, _EDGE, _EDGE))
        x, y = canvas.x + (right - 0.5) * _EDGE, canvas.y + (down - 0.5) * _EDGE
        spaces, alternate = tiles(board, x, y)
        ground = GROUNDS[element](canvas, grain)
        # The pattern is quieter where a pawn will stand.
        quiet = np.stack([canvas.blur(ground[..., channel], 6) for channel in range(3)], -1)
        ground = shade(mix(ground, quiet, 0.36 * fade(spaces, -3, -13)), 1.04 - 0.1 * alternate)
        height = canvas.blur(0.6 * bevel(spaces + 1.2, 4.5), 0.4)
        canvas.fill(ring(x, y, layout.VOID_RADIUS, _EDGE), canvas.lit(ground, height, 0.42, 22, 0.3))


def _inlay(canvas: Canvas, board: Board) -> None:
    """The metal between the spaces: wire within a ring, bands between rings and quadrants."""
    x, y = canvas.x, canvas.y
    inside = ring(x, y, layout.VOID_RADIUS, _EDGE)
    wires = overlap(np.abs(tiles(board, x, y)[0]) - 0.9, inside)
    sheen = brushed(x / 3, y / 3)
    canvas.emboss(wires, 0.8, GOLD, sheen + 0.13, 0.9)
    spokes = overlap(union(np.abs(x), np.abs(y)) - 2, inside)
    hoops = [ring(x, y, outer - 1.5, outer + 1.5) for _, outer in layout.RING_EDGES.values()]
    bands = union(spokes, *hoops, ring(x, y, _EDGE - 1, _EDGE + 2.4))
    canvas.shadow(bands, 1, 0.8, 0.5)
    canvas.emboss(bands, 1.8, GOLD, sheen + 0.05, 0.8)
    moulding(canvas, disc(x, y, layout.VOID_RADIUS + 4), 6)


def _void(canvas: Canvas) -> None:
    hole = disc(canvas.x, canvas.y, layout.VOID_RADIUS)
    canvas.fill(hole, starfield(canvas))
    canvas.glow(0x4830B0, 0.5 * bell(hole + 2, 5) * canvas.cover(hole))
    canvas.recess(hole, 6, 0.85)


def _toll(canvas: Canvas, energy: str) -> None:
    x, y = canvas.x, canvas.y
    canvas.shadow(disc(x, y, 7), 1, 0.8)
    canvas.emboss(disc(x, y, 7), 1.4)
    canvas.fill(disc(x, y, 5.7), NIGHT[1])
    gilt(canvas, lettering(x, y, energy, 8, 1.25), y, 8)


def _arrow(table: Canvas, centre: Point, element: str, *, inwards: bool) -> None:
    canvas = around(table, centre, 20)
    turns = layout.bearings_of(centre).turns + (0.25 if inwards else -0.25)
    arrow = polygon(*turned(canvas.x, canvas.y, turns), _ARROW)
    canvas.shadow(arrow - 1.5, 0.6, 1.6, 0.55)
    canvas.fill(arrow - 1.1, TONES[element][0])
    canvas.fill(arrow, canvas.metal(0.6 * chamfer(arrow, 1.6), GOLD, 0.2))


def _base(table: Canvas, element: str) -> None:
    """A dish of the element with its emblem inlaid, and the emblem again on a boss where pawns cannot hide it."""
    centre, tones = layout.BASES[element], TONES[element]
    canvas = around(table, centre, 56)
    x, y = canvas.x, canvas.y
    outline = disc(x, y, layout.BASE_RADIUS + 3)
    canvas.shadow(outline, 2.5, 2, 0.8)
    ground = GROUNDS[element](canvas, 0.7)
    ground = mix(shade(ground, 0.16 / float(ground.mean()) ** 0.8), tones[0], 0.3)
    canvas.fill(outline, shade(ground, 0.7 + 0.6 * bell(np.hypot(x - 6, y - 8), 26)))
    sign = emblem(x, y, element, 44)
    canvas.glow(tones[2], 0.5 * canvas.blur(canvas.cover(sign), 4))
    canvas.emboss(sign, 2.2, tones, -0.04 - y / 160)
    canvas.recess(outline + 6, 3.5)
    moulding(canvas, outline, 6)

    boss = around(table, centre.moved(46 if centre.x > layout.CENTRE.x else -46, 0), 17)
    x, y = boss.x, boss.y
    boss.shadow(disc(x, y, 12), 1.5, 1.1, 0.8)
    boss.fill(disc(x, y, 12), ramp(0.12 + (x + y) / 150, *tones))
    moulding(boss, disc(x, y, 12), 2.4)
    gilt(boss, emblem(x, y, element, 14), y + 2, 14, tones)


def _panels(table: Canvas) -> None:
    for rect in layout.CARDS, layout.MESSAGES, layout.SCORES:
        canvas = table.part(rect.inset(-6))
        x, y = canvas.x, canvas.y
        outline = box(x, y, rect.width, rect.height, 2)
        canvas.shadow(outline, 2, 1.3, 0.85)
        if rect == layout.MESSAGES:
            scorched = fade(outline + 4 * fractal(x / 9, y / 9, 2), -18, -2)
            panel(canvas, outline, mix(parchment(canvas), 0xC8A468, 0.45 * scorched), depth=1.2)
        else:
            leather = canvas.lit(ramp(0.32 - y / 1200, *NIGHT), 0.5 * fractal(x / 2.2, y / 2.2, 3, 2), 0.05, 8)
            panel(canvas, outline, leather, 5 if rect == layout.SCORES else 4)
        corner_studs(canvas, rect.width - 4, rect.height - 4, 7)
    for rect in layout.DECK, layout.DRAWN_CARD:
        _well(table.part(rect.inset(-2)))


def _well(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    well = box(x, y, layout.DECK.width, layout.DECK.height, 5)
    canvas.fill(well - 0.9, ramp(0.3 + (x + y) / 300, *BRONZE))
    canvas.fill(well, ramp(0.2 + 0.1 * fractal(x, y, 4, 2), *NIGHT))
    tooling = union(
        np.abs(well + 7) - 0.45, infinity(x, y, 38), stroke(np.abs(x), np.abs(y), [(0, 18), (0, 34)], (2, 0))
    )
    canvas.fill(tooling, BRONZE[2], 0.55)
    canvas.recess(well, 2.5, 0.9)
