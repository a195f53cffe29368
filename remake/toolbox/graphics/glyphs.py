"""Reads a font file. resources/fonts/README.md describes the format."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from remake.toolbox.graphics.surface import Mask

MISSING = "missing"


class FontFileError(ValueError):
    """A font file does not follow the format."""


@dataclass(frozen=True)
class Face:
    """The glyphs that a font file draws. Each is ascent + descent high, and as wide as the pen moves for it."""

    ascent: int
    descent: int
    leading: int
    glyphs: dict[str, Mask]


@cache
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
            elif keyword == "from":
                parent = read_face(path.with_stem(" ".join(words)))
                sizes.update(ascent=parent.ascent, descent=parent.descent, leading=parent.leading)
                glyphs.update(parent.glyphs)
            elif keyword == "glyphs":
                height = sizes["ascent"] + sizes["descent"]
                glyphs.update(_drawings(words, [row for _, row in itertools.islice(lines, height)], height))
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
