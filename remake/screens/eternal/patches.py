"""The table is a backdrop with patches on it. Each is painted once and kept, so only what changes costs time."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from remake.screens.eternal import layout
from remake.screens.eternal.pieces import art
from remake.screens.scenery.layered_picture import LayeredPicture, Overlay
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

PRINT = rgb(0xA8B868)  # what is printed on the baize
_SCRATCH = Surface()


@lru_cache(maxsize=48)
def patch(rect: Rect, paint: Callable[..., None], *what: Any) -> Overlay:
    """What `paint(surface, *what)` paints on the backdrop, inside a rectangle that no other patch overlaps."""
    with _SCRATCH.clipped(rect):
        _SCRATCH.draw(_backdrop())
        paint(_SCRATCH, *what)
    return Overlay(rect, _SCRATCH.snapshot(rect))


@cache
def patchwork() -> LayeredPicture:
    return LayeredPicture(_backdrop())


@cache
def _backdrop() -> Picture:
    surface = Surface()
    surface.draw(art("felt"))
    surface.draw_centred(art("logo-small"), layout.LOGO.centre)
    for spot in (layout.DECK_SPOT, *layout.pile_spots(1)):
        surface.draw_centred(art("well"), spot.centre)
    return surface.snapshot()
