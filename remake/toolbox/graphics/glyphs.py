"""Reads a font file. resources/fonts/README.md describes the format."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Mask

MISSING = "missing"


class FontFileError(ValueError):
    """A font file does not follow the format."""


@dataclass(frozen=True)
class Face:
    """A font's glyphs. Each is ascent + descent high, and as wide as the pen moves for it."""

    ascent: int
    descent: int
    leading: int
    glyphs: dict[str, Mask]

    def emboldened(self) -> Face:
        """As QuickDraw does it: each glyph is drawn twice, a pixel apart."""
        glyphs = {name: _smeared(glyph) for name, glyph in self.glyphs.items()}
        return Face(self.ascent, self.descent, self.leading, glyphs)


def read_face(path: Path) -> Face:
    sizes: dict[str, int] = {}
    glyphs: dict[str, Mask] = {}
    numbered = enumerate(path.read_text(encoding="utf-8").splitlines()[1:], start=2)
    lines = ((number, line.split()) for number, line in numbered if line.strip())
    place = ""
    try:
        for number, (keyword, *words) in lines:
            place = f", line {number}"
            if keyword in ("ascent", "descent", "leading"):
                sizes[keyword] = int(" ".join(words))
            elif keyword == "glyphs":
                height = sizes["ascent"] + sizes["descent"]
                glyphs.update(_drawings(words, [row for _, row in itertools.islice(lines, height)], height))
            elif keyword in ("above", "below"):
                accent, letters = words
                for letter in letters:
                    glyphs[letter] = _accented(glyphs[_plain(letter)], glyphs[accent], above=keyword == "above")
            else:
                raise ValueError(f"{keyword!r} is not a keyword")
        place = ""
        if MISSING not in glyphs:
            raise KeyError(MISSING)
        return Face(sizes["ascent"], sizes["descent"], sizes["leading"], glyphs)
    except KeyError as error:
        raise FontFileError(f"{path.name}{place}: {error} has not been defined") from error
    except ValueError as error:
        raise FontFileError(f"{path.name}{place}: {error}") from error


def _drawings(names: list[str], rows: list[list[str]], height: int) -> Iterator[tuple[str, Mask]]:
    if len(rows) != height or any(len(row) != len(names) for row in rows):
        raise ValueError(f"expected {height} rows of {len(names)} glyphs")
    for name, drawing in zip(names, zip(*rows, strict=True), strict=True):
        dots = "".join(drawing)
        if len(set(map(len, drawing))) != 1 or dots.strip("#."):
            raise ValueError(f"the glyph {name!r} is not a rectangle of # and .")
        character = chr(int(name[2:], 16)) if name.startswith("U+") else name
        yield character, np.frombuffer(dots.encode(), np.uint8).reshape(height, -1) == ord("#")


def _plain(letter: str) -> str:
    """The letter that carries the accent. An i loses its dot."""
    return unicodedata.normalize("NFD", letter)[0].replace("i", "ı")


def _accented(letter: Mask, accent: Mask, above: bool) -> Mask:
    inked, marked = _extent(letter), _extent(accent)
    # Above, there is one clear row between the two, where the font is tall enough.
    top = max(inked.top - 1 - marked.height, 0) if above else marked.top
    height, plain_width = letter.shape
    width = max(plain_width, marked.width)  # a wide accent widens a narrow letter
    margin = (width - plain_width) // 2
    left = min(max(margin + (inked.left + inked.right + 1 - marked.width) // 2, 0), width - marked.width)
    glyph = np.zeros((height, width), np.bool_)
    glyph[:, margin : margin + plain_width] = letter
    mark = accent[marked.top : marked.bottom, marked.left : marked.right]
    glyph[top : top + marked.height, left : left + marked.width] |= mark
    return glyph


def _extent(glyph: Mask) -> Rect:
    rows, columns = (places.tolist() for places in glyph.nonzero())
    return Rect(min(columns), min(rows), max(columns) + 1, max(rows) + 1)


def _smeared(glyph: Mask) -> Mask:
    bold = np.zeros((glyph.shape[0], glyph.shape[1] + 1), np.bool_)
    bold[:, :-1] = glyph
    bold[:, 1:] |= glyph
    return bold
