"""A glyph for any character, made from those that a font draws: borrowed, accented, or spelled in Latin letters."""

import unicodedata

import numpy as np

from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.glyphs import MISSING, Face
from remake.toolbox.graphics.surface import Mask

# Characters that look like others.
_BORROWED = {
    **dict(zip("АВЕЅІЈКМНОРСТХаеѕіјорсухћӘәӨөҮүһ", "ABESIJKMHOPCTXaesijopcyxħƏəΘθYγh", strict=True)),
    **dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμοφ", "ABГEZHIKMNOПPTYФXкµoф", strict=True)),
    "Đ": "Ð",
    "ĸ": "к",
    "ď": "d’",
    "ľ": "l’",
    "Ľ": "L’",
    "ť": "t’",
    "Ŀ": "L·",
    "ŀ": "l·",
    "ŉ": "’n",
    "ſ": "f",
}

# Each combining accent, and the glyph that draws it.
_ABOVE = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030a\u030b\u030c", "`´ˆ˜¯˘˙¨\u0309˚˝ˇ", strict=True)
)
_BELOW = dict(zip("\u0323\u0326\u0327\u0328", "\u0323\u0326¸˛", strict=True))
_DOTLESS = {"i": "ı", "і": "ı"}  # the second is Cyrillic
_UNSEEN = ("Mn", "Me", "Cf")  # the categories of marks, and of characters that only steer their neighbours
_SKIN_TONES = frozenset(map(chr, range(0x1F3FB, 0x1F400)))

# What stands for an emoji, row by row.
_FACE = "..#####.. .#.....#. #..#.#..# #.......# #.#...#.# #..###..# .#.....#. ..#####.."
_HEART = ".##.##. ####### ####### ####### .#####. ..###.. ...#..."
_STAR = "...#... ...#... ####### .#####. ..###.. .##.##. .#...#."


def glyph_of(face: Face, character: str) -> Mask:
    if character in face.glyphs:
        return face.glyphs[character]
    if character in _BORROWED:
        return _spelled(face, _BORROWED[character])
    match _letter_and_accent(character):
        case letter, accent if accent in _ABOVE:
            return _with_accent_above(glyph_of(face, _DOTLESS.get(letter, letter)), face.glyphs[_ABOVE[accent]])
        case letter, accent if accent in _BELOW:
            mark = face.glyphs[_BELOW[accent]]
            return _with_accent(glyph_of(face, letter), mark, _extent(mark).top)
        case letter, _ if letter in face.glyphs and letter.isalpha():  # such as the breathings of ancient Greek
            return face.glyphs[letter]
    return _transliterated(face, character)


def emboldened(glyph: Mask) -> Mask:
    """As QuickDraw does it: the glyph is drawn twice, a pixel apart."""
    bold = np.zeros((glyph.shape[0], glyph.shape[1] + 1), np.bool_)
    bold[:, :-1] = glyph
    bold[:, 1:] |= glyph
    return bold


def _letter_and_accent(character: str) -> tuple[str, ...]:
    """The outermost accent and the letter under it, which may have another. Empty if there is none."""
    codes = unicodedata.decomposition(character).split()
    return () if not codes or codes[0].startswith("<") else tuple(chr(int(code, 16)) for code in codes)


def _transliterated(face: Face, character: str) -> Mask:
    from anyascii import anyascii  # most players never need it

    category = unicodedata.category(character)
    spelling = anyascii(character) if category != "Cc" and character != "\N{REPLACEMENT CHARACTER}" else ""
    if _is_picture(character, spelling):
        return _emoji(face, character, spelling)
    if spelling and all(each in face.glyphs for each in spelling):
        return _spelled(face, spelling)
    box = face.glyphs[MISSING]
    return np.zeros_like(box[:, :1]) if category in _UNSEEN else box


def _is_picture(character: str, spelling: str) -> bool:
    """anyascii spells an emoji by its name between colons."""
    return (len(spelling) > 2 and spelling[0] == spelling[-1] == ":") or character in _SKIN_TONES


def _emoji(face: Face, character: str, spelling: str) -> Mask:
    """A face, a heart, or for any other a star, standing on the baseline."""
    height = face.ascent + face.descent
    if character in _SKIN_TONES:
        return np.zeros((height, 1), np.bool_)
    is_face = "FACE" in unicodedata.name(character, "").split()
    rows = (_FACE if is_face else _HEART if "heart" in spelling else _STAR).split()
    glyph = np.zeros((height, len(rows[0]) + 1), np.bool_)
    bottom = face.ascent + (len(rows) > 7)
    glyph[bottom - len(rows) : bottom, :-1] = [[dot == "#" for dot in row] for row in rows]
    return glyph


def _spelled(face: Face, spelling: str) -> Mask:
    return np.concatenate([face.glyphs[each] for each in spelling], axis=1)


def _with_accent_above(letter: Mask, accent: Mask) -> Mask:
    """There is a clear row between the two, if the font is tall enough. With no room at all, the accent goes beside."""
    room, mark = _extent(letter).top, _extent(accent)
    if room >= mark.height:
        return _with_accent(letter, accent, max(room - 1 - mark.height, 0))
    beside = np.roll(accent[:, mark.left : mark.right], -mark.top, axis=0)
    return np.concatenate([letter[:, :-1], beside], axis=1)


def _with_accent(letter: Mask, accent: Mask, top: int) -> Mask:
    inked, marked = _extent(letter), _extent(accent)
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
