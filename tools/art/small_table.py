"""The small board's table. Its spaces are long, so each has a roundel where a pawn stands."""

import math

import numpy as np

from remake.rules.eternity.board import SMALL
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import WORLDS
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem
from tools.art.fields import bearing, repeated
from tools.art.palette import GOLD, TONES, WINE
from tools.art.shapes import disc, ring, union
from tools.art.table import Materials, around, paint_table
from tools.art.table_motion import paint_motion
from tools.art.textures import brushed, porphyry

_ROUNDEL_RADIUS = 13


def paint() -> Pictures:
    canvas = paint_table(SMALL, Materials(porphyry, WINE, grain=1.3))
    for space in SMALL.item_spaces:
        _roundel(around(canvas, layout.space_centre(SMALL, space), 20), SMALL.home_of[space])
    yield WORLDS[SMALL].backdrop, canvas.image()
    roundels = [(layout.space_centre(SMALL, space), _ROUNDEL_RADIUS + 4) for space in SMALL.spaces]
    yield from paint_motion(SMALL, roundels)


def _roundel(canvas: Canvas, element: str) -> None:
    """Sunken and quiet, so that it is not taken for a token."""
    x, y = canvas.x, canvas.y
    radius, dish = np.hypot(x, y), disc(x, y, _ROUNDEL_RADIUS)
    canvas.fill(dish, TONES[element][0], 0.3)
    canvas.recess(dish, 1.6, 0.5)
    canvas.fill(emblem(x, y, element, 15), TONES[element][4], 0.3)
    beads = disc(repeated(bearing(x, y), 1 / 4) * math.tau * radius, radius - _ROUNDEL_RADIUS, 1.5)
    wire = union(ring(x, y, _ROUNDEL_RADIUS - 0.55, _ROUNDEL_RADIUS + 0.55), beads)
    canvas.emboss(wire, 0.6, GOLD, brushed(x, y), 0.4)
