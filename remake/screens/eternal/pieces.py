"""Pictures of cards, paper and cloth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from remake.rules.eternal.cards import HIDDEN, as_laid
from remake.screens.eternal.layout import BAIZE, LARGE, NEAR, SMALL, TINY, Place, Spot, height_of
from remake.screens.scenery import theme
from remake.toolbox.appearance.shapes import LARGE_CORNER, fill_rounded
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

_TAIL = 9  # of a speech bubble
_TAILS = [np.tri(_TAIL, k=-2 * inset, dtype=np.bool_) for inset in (0, 1)]  # its outline and its inside
_PAINTED = {LARGE: "", SMALL: "-small", TINY: "-tiny"}


def art(name: str) -> Picture:
    return picture(f"eternal/{name}")


@lru_cache(maxsize=64)
def card_art(card: str, width: int = LARGE) -> Picture:
    """A card's face, or its back if it is hidden."""
    if width in _PAINTED:
        return art(f"card-{'back' if card == HIDDEN else card}{_PAINTED[width]}")
    return card_art(card, LARGE if width > SMALL else SMALL).scaled(width, height_of(width))


@lru_cache(maxsize=16)
def _shadow(width: int, stretch: int = 0) -> Picture:
    whole = art("card-shadow")
    return whole.scaled(whole.width * width // LARGE + stretch, whole.height * width // LARGE)


def draw_cards(surface: Surface, cards: str, spots: Sequence[Spot]) -> None:
    for card, (centre, width) in zip(cards, spots, strict=True):
        if width > TINY:
            surface.draw_centred(_shadow(width), centre.moved(1, 1 + width // LARGE))
        surface.draw_centred(card_art(card, width), centre)


def draw_set(surface: Surface, cards: str, spots: Sequence[Spot]) -> None:
    """As one picture with one shadow, since a new set moves all the others."""
    (first, width), (last, _) = spots[0], spots[-1]
    if width > TINY:
        surface.draw_centred(_shadow(width, last.x - first.x), first.toward(last, 0.5).moved(1, 1))
    surface.draw(_set_art(cards, width, spots[1].centre.x - first.x), spots[0].rect.origin)


@lru_cache(maxsize=64)
def _set_art(cards: str, width: int, step: int) -> Picture:
    shape = height_of(width), width + step * (len(cards) - 1)
    pixels, opacity = np.zeros(shape, np.uint16), np.zeros(shape, np.uint32)
    for index, card in enumerate(as_laid(cards)):
        face, area = card_art(card, width), np.s_[:, step * index : step * index + width]
        assert face.opacity is not None
        covers = face.opacity >= opacity[area]
        np.copyto(pixels[area], face.pixels, where=covers)
        np.copyto(opacity[area], face.opacity, where=covers)
    return Picture(pixels, opacity)


def draw_paper(surface: Surface, rect: Rect) -> None:
    shadow = rect.moved(2, 2)
    surface.tint(shadow._replace(left=rect.right), BLACK, 0.45)
    surface.tint(shadow._replace(top=rect.bottom, right=rect.right), BLACK, 0.45)
    surface.draw(_paper(rect.width, rect.height), rect.origin)


@cache
def _paper(width: int, height: int) -> Picture:
    """A sheet of any size, with a ruled border. The parchment is mirrored where it runs out, which leaves no seam."""
    grain = art("parchment").pixels
    sheet = Surface(width, height)
    sheet.draw(Picture(np.pad(grain, ((0, height), (0, width)), "symmetric")))
    sheet.frame(sheet.bounds, theme.SEPIA)
    sheet.frame(sheet.bounds.inset(3), theme.FADED)
    return sheet.snapshot()


@dataclass(frozen=True)
class Cloth:
    """Paints the velvet runner that covers a hand, carries a gamble and announces the end."""

    centre: Point
    headline: str = ""
    detail: str = ""

    def __call__(self, surface: Surface) -> None:
        surface.draw_centred(art("cover"), self.centre)
        theme.write_shadowed(surface, CHICAGO, self.headline, self.centre.moved(0, -4), theme.GOLD, centred=True)
        theme.write_shadowed(surface, GENEVA_12, self.detail, self.centre.moved(0, 14), centred=True)


@dataclass(frozen=True)
class Speech:
    """Paints what a player says, in a bubble that points at them."""

    text: str
    place: Place

    def __call__(self, surface: Surface) -> None:
        place, upwards = self.place, self.place is NEAR
        away = -1 if upwards else 1
        # A far seat speaks from below its hand and the near one from beside its face, clear of the faces.
        tip = place.plate.centre.moved(0, -12) if upwards else Point(place.hand.centre.x, place.hand.bottom - 6)
        bubble = Rect.around(tip.moved(0, away * 17), GENEVA_12.width(self.text) + 16, 21)
        left = place.face.right + 2 if upwards else BAIZE.left
        bubble = bubble.moved(min(0, BAIZE.right - bubble.right) + max(0, left - bubble.left), 0)
        for colour, inset in ((BLACK, 0), (WHITE, 1)):
            fill_rounded(surface, bubble.inset(inset), LARGE_CORNER, colour)
            surface.stamp(_TAILS[inset][::away], tip.moved(inset, (1 - _TAIL) * upwards), colour)
        GENEVA_12.draw_centred(surface, self.text, bubble.centre.moved(0, 5))
