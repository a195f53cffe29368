import subprocess
import sys
import unicodedata

import numpy as np
import pytest

from remake.toolbox.graphics.fonts import CHARCOAL, CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.glyphs import MISSING

every_font = pytest.mark.parametrize(
    "font", [CHICAGO, CHARCOAL, GENEVA_9, GENEVA_12], ids=["Chicago", "Charcoal", "Geneva 9", "Geneva 12"]
)
ALPHABETS = {
    "Cyrillic": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєґіїђјљњћџўѓќѕ",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
    "Latin": "abcdefghijklmnopqrstuvwxyzáäčďéěíĺľňóôŕřšťúůýžąćęłńśźżőöűüăâîșțçğāēīūėįųđħŋœəơưấầẩậễ",
}


@every_font
@pytest.mark.parametrize("script", ALPHABETS)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_no_two_letters_of_an_alphabet_look_alike(font, script, case):
    letters = case(ALPHABETS[script])
    looks = {font.mask(letter).tobytes(): letter for letter in letters}
    assert set(looks.values()) == set(letters)
    assert font.face.glyphs[MISSING].tobytes() not in looks


def test_an_accent_is_centred_a_row_above_its_letter():
    drawing = ["".join(".#"[dot] for dot in row) for row in GENEVA_9.mask("ŵ")[2:6].tolist()]
    assert drawing == ["...#....", "..#.#...", "........", "#..#..#."]


@every_font
@pytest.mark.parametrize(("name", "spelling"), [("さくら", "sakura"), ("山田", "ShanTian")])
def test_other_scripts_are_spelled_in_latin_letters(font, name, spelling):
    assert np.array_equal(font.mask(name), font.mask(spelling))
    assert font.width(name) == font.width(spelling)


@every_font
def test_an_emoji_is_drawn_as_one_small_picture_and_not_by_its_name(font):
    face, heart, other = (font.mask(emoji) for emoji in "😀💙🎲")
    assert len({mask.tobytes() for mask in (face, heart, other, font.mask("\0"))}) == 4
    assert all(font.width(emoji) <= 13 for emoji in ("😀", "😎", "❤️", "🎲", "👍🏽"))


def test_a_spelled_character_is_never_broken_or_cut():
    assert CHICAGO.wrap("山田山", CHICAGO.width("ShanTi")) == ["山", "田", "山"]
    assert CHICAGO.fit("山田山", CHICAGO.width("ShanTi…")) == "山…"


@every_font
@pytest.mark.parametrize("character", ["\0", "\t", "\n", "\x7f", "\x85", "\udc80", "\ufffd", "\ue000"])
def test_what_is_no_letter_is_a_box(font, character):
    assert np.array_equal(font.mask(character), font.face.glyphs[MISSING])


@pytest.mark.parametrize(
    "character", ["\N{ZERO WIDTH JOINER}", "\N{VARIATION SELECTOR-16}", "\N{DEVANAGARI SIGN VIRAMA}"]
)
def test_marks_and_joiners_do_not_show(character):
    assert not CHICAGO.mask(character).any()


def test_every_character_that_is_built_of_others_can_be_drawn():
    built = [each for each in map(chr, range(0x3400)) if unicodedata.decomposition(each)]
    assert all(GENEVA_9.mask(each).shape[1] == GENEVA_9.width(each) > 0 for each in built)


def test_the_alphabets_are_drawn_without_the_transliterator():
    letters = "".join(ALPHABETS.values())
    program = f"""
import sys
from remake.toolbox.graphics.fonts import CHARCOAL
CHARCOAL.mask({letters + letters.upper()!a})
print("anyascii" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
