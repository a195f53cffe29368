import random

import numpy as np

from remake.screens.scenery.layered_picture import LayeredPicture, Overlay
from remake.toolbox.graphics.colours import OPAQUE
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface


def test_a_collage_looks_as_if_drawn_afresh_whatever_lay_on_it_before():
    noise, chance = np.random.default_rng(1), random.Random(1)
    backdrop = Picture(noise.integers(1 << 16, size=(40, 40), dtype=np.uint16))
    stock = [
        Overlay.centred(
            Picture(
                noise.integers(1 << 16, size=size, dtype=np.uint16), noise.integers(OPAQUE, size=size, dtype=np.uint32)
            ),
            Point(chance.randrange(40), chance.randrange(40)),
        )
        for size in [(9, 14), (15, 8), (20, 20)] * 4
    ]
    layers = LayeredPicture(backdrop)
    for round_ in range(200):
        if round_ % 10 == 0:
            chance.shuffle(stock)
        pieces = [piece for piece in stock if chance.random() < 0.9]
        fresh = Surface.of(backdrop)
        for piece in pieces:
            piece.draw(fresh)
        assert np.array_equal(layers.of(pieces).pixels, fresh.pixels)
