"""Roman capitals and digits, built from pen strokes, as shapes to engrave or emboss."""

import math

import numpy as np

from tools.art.fields import Field
from tools.art.shapes import box, overlap, path, stroke, union, weld

# A glyph is its width and its strokes, with the top of a capital at 0 and the baseline at 100. A stroke is a path
# that is thick (=), thin (-), swelling as a broad nib would make it (~) or a tapering beak (>); or else it is the
# places of serifs at the top (^) or at the foot (_).
_O = "~M 48 3 C 22 3 9 24 9 50 C 9 76 22 97 48 97 C 74 97 87 76 87 50 C 87 24 74 3 48 3"
_C = "~M 76 12 C 68 5 58 3 50 3 C 24 3 9 24 9 50 C 9 78 26 97 51 97"
_STEM = "=M 18 0 L 18 100"
_ARMS = f"{_STEM}; ^18; _18; -M 18 4 L 62 4; >M 62 4 L 65 24; -M 18 48 L 52 48; >M 52 48 L 53 36; >M 52 48 L 53 60"
_FOOT = "-M 18 96 L 65 96; >M 65 96 L 70 73"
_SIX = "C 20 8 8 36 8 62 C 8 84 18 97 33 97 C 48 97 58 85 58 68 C 58 50 47 41 35 41 Q 20 41 10 54"
_NINE = "C 46 92 58 64 58 38 C 58 16 48 3 33 3 C 18 3 8 15 8 32 C 8 50 19 59 31 59 Q 46 59 56 46"
_GLYPHS = {
    "A": (96, "-M 15 100 L 47 2; =M 47 2 L 79 100; -M 28 65 L 66 65; _15 79"),
    "B": (76, f"{_STEM}; ^18; _18; ~M 18 4 L 34 4 C 68 4 68 47 32 47 L 18 47; ~M 32 47 C 78 47 78 96 36 96 L 18 96"),
    "C": (82, f"{_C} Q 68 97 78 85; >M 75 11 L 77 30; >M 77 86 L 80 72"),
    "D": (92, f"{_STEM}; ^18; _18; ~M 18 4 L 38 4 C 68 4 83 22 83 50 C 83 78 66 96 38 96 L 18 96"),
    "E": (73, f"{_ARMS}; {_FOOT}"),
    "F": (68, _ARMS),
    "G": (90, f"{_C} Q 64 97 76 90; >M 75 11 L 77 29; =M 74 63 L 74 86; -M 58 58 L 87 58"),
    "H": (96, f"{_STEM}; =M 78 0 L 78 100; -M 18 49 L 78 49; ^18 78; _18 78"),
    "I": (36, f"{_STEM}; ^18; _18"),
    "J": (54, "=M 36 0 L 36 70; ~M 36 66 C 36 100 12 102 4 88; ^36"),
    "K": (90, f"{_STEM}; -M 69 0 L 22 54; =M 37 44 L 73 100; ^18 69; _18 73"),
    "L": (71, f"{_STEM}; ^18; _18; {_FOOT}"),
    "M": (116, "-M 15 100 L 19 0; =M 21 0 L 56 92; -M 57 96 L 94 0; =M 96 0 L 98 100; ^17 97; _15 98"),
    "N": (94, "-M 16 100 L 16 0; =M 17 0 L 74 94; -M 78 100 L 78 0; ^15 78; _16"),
    "O": (96, _O),
    "P": (72, f"{_STEM}; ^18; _18; ~M 18 4 L 34 4 C 74 4 74 55 34 55 L 18 55"),
    "Q": (96, f"{_O}; ~M 44 97 C 60 98 68 116 92 114"),
    "R": (86, f"{_STEM}; ^18; _18 71; ~M 18 4 L 34 4 C 72 4 72 52 34 52 L 18 52; =M 43 58 L 70 100"),
    "S": (
        64,
        "~M 53 10 Q 44 3 32 3 C 8 3 0 32 24 44; =M 21 42 L 43 56; ~M 40 54 C 66 68 56 97 30 97 Q 16 97 7 88;"
        ">M 53 10 L 55 28; >M 7 88 L 5 69",
    ),
    "T": (82, "=M 41 0 L 41 100; -M 5 4 L 77 4; >M 5 4 L 2 26; >M 77 4 L 80 26; _41"),
    "U": (94, "=M 18 0 L 18 60; ~M 18 58 C 18 88 30 97 49 97; -M 49 97 C 68 97 78 86 78 60 L 78 0; ^18 78"),
    "V": (94, "=M 17 0 L 47 96; -M 49 100 L 80 0; ^17 80"),
    "W": (132, "=M 17 0 L 41 96; -M 43 100 L 66 8; =M 67 4 L 91 96; -M 93 100 L 118 0; ^17 118"),
    "X": (90, "=M 19 0 L 72 100; -M 72 0 L 16 100; ^19 72; _16 72"),
    "Y": (88, "=M 17 0 L 44 54 44 100; -M 46 54 L 74 0; ^17 74; _44"),
    "Z": (76, "-M 9 4 L 64 4; =M 62 4 L 13 96; -M 10 96 L 68 96; >M 9 4 L 6 25; >M 68 96 L 72 73"),
    "0": (68, "~M 34 3 C 16 3 9 26 9 50 C 9 74 16 97 34 97 C 52 97 59 74 59 50 C 59 26 52 3 34 3"),
    "1": (56, "=M 30 0 L 30 100; -M 28 4 L 7 19; _27 33"),
    "2": (66, "~M 8 26 C 10 -4 54 -6 54 28 C 54 50 30 68 8 94; =M 14 94 L 54 94; >M 58 94 L 62 74"),
    "3": (64, "~M 8 18 C 20 -4 51 0 51 22 Q 51 42 24 47; ~M 24 47 C 44 43 56 54 56 70 C 56 100 18 104 5 84"),
    "4": (70, "=M 48 0 L 48 100; -M 45 2 L 4 69 68 69; _48"),
    "5": (64, "=M 21 6 L 50 6; -M 16 4 L 11 46; ~M 11 46 C 34 34 56 44 56 67 C 56 100 18 104 5 84"),
    "6": (66, f"~M 52 3 {_SIX}"),
    "7": (64, "=M 12 6 L 54 6; >M 7 6 L 4 27; ~M 58 8 Q 32 52 26 96"),
    "8": (
        66,
        "~M 33 3 C 4 3 4 36 33 47 C 68 60 64 97 33 97 C 2 97 -2 60 33 47 C 62 36 62 3 33 3",
    ),
    "9": (66, f"~M 14 97 {_NINE}"),
    " ": (34, ""),
    ".": (30, "=M 15 91 L 15 92"),
    ",": (30, ">M 17 88 L 16 92; ~M 16 90 Q 20 104 8 116"),
    ":": (30, "=M 15 91 L 15 92; =M 15 41 L 15 42"),
    "…": (96, "=M 14 91 L 14 92; =M 48 91 L 48 92; =M 82 91 L 82 92"),
    "’": (30, "=M 16 8 L 16 10; ~M 17 10 Q 20 24 8 36"),
    "-": (44, "-M 6 56 L 38 56; -M 6 60 L 38 60"),
    "!": (32, "~M 16 8 L 16 56; =M 16 91 L 16 92"),
    "?": (60, "~M 8 22 C 10 -4 52 -4 52 24 C 52 42 28 44 28 62; =M 28 91 L 28 92"),
    "&": (
        88,
        "~M 82 96 C 50 90 22 42 22 22 C 22 -3 56 -3 56 20 C 56 44 8 48 8 74 C 8 106 64 104 72 54; -M 60 52 L 86 52",
    ),
    "/": (50, "-M 44 0 L 6 100"),
    "(": (40, "~M 34 -4 C 6 22 6 82 34 108"),
    ")": (40, "~M 6 -4 C 34 22 34 82 6 108"),
}
_KERNING = {"AT": -14, "TA": -14, "WA": -22, "AW": -22, "AV": -22, "VA": -22, "AY": -16, "RT": -6, "LY": -14}
_THICK, _THIN = 17, 7
_NIB = math.radians(12)


def _pen_stroke(x: Field, y: Field, kind: str, spec: str, thick: float, thin: float) -> Field:
    points = path(spec)
    if kind == "~":
        dx, dy = np.gradient(np.array(points), axis=0).T
        swell = np.abs(np.sin(np.arctan2(dy, dx) + _NIB)) ** 2
        return stroke(x, y, points, (thin + (1.05 * thick - thin) * swell).tolist())
    widths = {"=": [thick], "-": [thin], ">": [1.25 * thin, 0.55 * thin]}[kind]
    return overlap(stroke(x, y, points, widths), np.abs(y - 50) - 50)


def _glyph(x: Field, y: Field, strokes: str, weight: float) -> Field:
    thick, thin = _THICK * weight, _THIN * weight**1.5
    body = serifs = np.full_like(x, 1000)
    for text in filter(None, map(str.strip, strokes.split(";"))):
        kind, spec = text[0], text[1:]
        if kind in "^_":
            level = 0.35 * thin if kind == "^" else 100 - 0.35 * thin
            serifs = union(serifs, *(box(x - int(at), y - level, 19 + thick, 0.7 * thin, 1) for at in spec.split()))
        else:
            body = union(body, _pen_stroke(x, y, kind, spec, thick, thin))
    return union(body, overlap(weld(body, serifs, 9), np.abs(y - 50) - 50))


def _starts(text: str, tracking: float) -> list[float]:
    """Where each glyph starts, and last where the text ends."""
    starts = [0.0]
    for index, letter in enumerate(text):
        starts.append(starts[-1] + _GLYPHS[letter][0] + tracking + _KERNING.get(text[index : index + 2], 0))
    starts[-1] -= tracking
    return starts


def lettering_width(text: str, height: float, tracking: float = 6) -> float:
    return _starts(text, tracking)[-1] * height / 100


def lettering(x: Field, y: Field, text: str, height: float, weight: float = 1, tracking: float = 6) -> Field:
    """Text centred on the origin. `weight` 1.3 is bold; `tracking` is in hundredths of the capitals' height."""
    starts = _starts(text, tracking)
    u, v = x * (100 / height) + starts[-1] / 2, y * (100 / height) + 50
    reach = 60 + 400 / height  # farther from a glyph than this, the distance to it is not worked out
    distance = np.full_like(u, reach)
    for letter, start in zip(text, starts, strict=False):
        width, strokes = _GLYPHS[letter]
        near = box(u - start - width / 2, v - 50, width, 100) < reach
        distance[near] = union(distance[near], _glyph(u[near] - start, v[near], strokes, weight))
    return distance * (height / 100)
