"""Bitmap fonts: measuring, wrapping and drawing text."""

from __future__ import annotations

import bisect
import functools
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator

import numpy as np

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.glyphs import Face, read_face
from remake.toolbox.graphics.letters import emboldened, glyph_of
from remake.toolbox.graphics.surface import Mask, Surface

_ELLIPSIS = "…"
_NEWLINE = re.compile(r"\r\n|\r|\n")
_CACHED_TEXTS = 512  # for each font; several screens' worth


class Font:
    """One-bit text with whole-pixel advances. Any character can be drawn, and each has one glyph."""

    def __init__(self, load: Callable[[], Face], is_bold: bool = False) -> None:
        self._load = load
        self._is_bold = is_bold
        self._glyph = functools.cache(self._make_glyph)
        self._advance = functools.cache(self._measure)
        self._masks = functools.lru_cache(_CACHED_TEXTS)(self._render)
        self._wrapped = functools.lru_cache(_CACHED_TEXTS)(self._break_text)
        self._fitted = functools.lru_cache(_CACHED_TEXTS)(self._shorten)

    @functools.cached_property
    def face(self) -> Face:
        return self._load()

    @functools.cached_property
    def bold(self) -> Font:
        return type(self)(lambda: self.face, is_bold=True)

    @property
    def ascent(self) -> int:
        return self.face.ascent

    @property
    def descent(self) -> int:
        return self.face.descent

    @property
    def line_height(self) -> int:
        return self.ascent + self.descent + self.face.leading

    def width(self, text: str) -> int:
        return sum(map(self._advance, _composed(text)))

    def mask(self, text: str) -> Mask:
        """One line's ink, ascent + descent high. The array is shared, so it is read-only."""
        return self._masks(text)

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at newlines, at spaces, and inside a word that is wider than a whole line."""
        return list(self._wrapped(text, width))

    def fit(self, text: str, width: int) -> str:
        """The text, or as much as fits before an ellipsis. Empty if there is no room even for that."""
        return self._fitted(text, width)

    def draw(self, surface: Surface, text: str, pen: Point, colour: Colour = BLACK) -> None:
        """Draw one line. The pen is at its left, on the baseline: capitals end in the row above."""
        surface.write(text, self.mask(text), pen.moved(0, -self.ascent), colour)

    def draw_centred(self, surface: Surface, text: str, pen: Point, colour: Colour = BLACK) -> None:
        self.draw(surface, text, pen.moved(-(self.mask(text).shape[1] // 2), 0), colour)

    def draw_wrapped(
        self, surface: Surface, text: str, rect: Rect, colour: Colour = BLACK, centred: bool = False
    ) -> int:
        """Draw from the top of the rectangle, clipped to it, and return the height of all the lines."""
        lines = self.wrap(text, rect.width)
        draw, x = (self.draw_centred, rect.centre.x) if centred else (self.draw, rect.left)
        with surface.clipped(rect):
            for line, top in zip(lines, range(rect.top, rect.bottom, self.line_height), strict=False):
                draw(surface, line, Point(x, top + self.ascent), colour)
        return len(lines) * self.line_height

    def _make_glyph(self, character: str) -> Mask:
        glyph = glyph_of(self.face, character)
        return emboldened(glyph) if self._is_bold else glyph

    def _measure(self, character: str) -> int:
        return int(self._glyph(character).shape[1])

    def _count_fitting(self, text: str, width: int) -> int:
        """How many characters from the start fit in the width."""
        advances = map(self._advance, text[: max(width, 0)])  # no glyph is narrower than a pixel
        return bisect.bisect_right(list(itertools.accumulate(advances)), width)

    def _render(self, text: str) -> Mask:
        nothing = np.zeros((self.ascent + self.descent, 0), np.bool_)
        mask: Mask = np.concatenate([nothing, *map(self._glyph, _composed(text))], axis=1)
        mask.flags.writeable = False
        return mask

    def _shorten(self, text: str, width: int) -> str:
        text = _composed(text)
        if self._count_fitting(text, width) == len(text):
            return text
        room = width - self.width(_ELLIPSIS)
        return text[: self._count_fitting(text, room)].rstrip(" ") + _ELLIPSIS if room >= 0 else ""

    def _break_text(self, text: str, width: int) -> tuple[str, ...]:
        paragraphs = _NEWLINE.split(_composed(text))
        return tuple(line for paragraph in paragraphs for line in self._break_paragraph(paragraph, width))

    def _break_paragraph(self, text: str, width: int) -> Iterator[str]:
        text = text.rstrip(" ")
        while (count := max(self._count_fitting(text, width), 1)) < len(text):
            words = text[: count + 1].rpartition(" ")[0].rstrip(" ")
            line = words or text[:count]
            yield line
            text = text[len(line) :].lstrip(" ")
        yield text


def _composed(text: str) -> str:
    """Accents joined to their letters: a Mac's file names keep them apart."""
    return unicodedata.normalize("NFC", text)


def _font(name: str) -> Font:
    return Font(lambda: read_face(RESOURCES / "fonts" / f"{name}.txt"))


CHICAGO = _font("chicago-12")
CHARCOAL = _font("charcoal-12")
GENEVA_9 = _font("geneva-9")
GENEVA_12 = _font("geneva-12")
