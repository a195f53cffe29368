import string

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remake.toolbox.graphics.colours import BLACK, WHITE, rgb
from remake.toolbox.graphics.fonts import CHARCOAL, CHICAGO, GENEVA_9, GENEVA_12, Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.glyphs import Face
from remake.toolbox.graphics.surface import Surface

every_font = pytest.mark.parametrize(
    "font", [CHICAGO, CHARCOAL, GENEVA_9, GENEVA_12], ids=["Chicago", "Charcoal", "Geneva 9", "Geneva 12"]
)
VISIBLE = "".join(map(chr, [*range(0x21, 0x7F), *range(0xA1, 0x100)])) + "⌘✓…“”‘’•–—™←→↑↓⇧"


def rows_inked(font, text):
    """The top and the bottom of the ink, as heights above the baseline."""
    rows = font.mask(text).nonzero()[0]
    return font.ascent - rows.min(), font.ascent - rows.max() - 1


@pytest.mark.parametrize(
    ("font", "figures"),
    [
        (CHICAGO, (12, 3, 16, 9, 7, 2)),
        (CHARCOAL, (12, 3, 16, 9, 7, 2)),
        (GENEVA_9, (10, 2, 12, 7, 5, 1)),
        (GENEVA_12, (12, 3, 16, 9, 7, 1)),
    ],
)
def test_heights_and_stems_are_the_macs(font, figures):
    ascent, descent, line_height, cap_height, x_height, stem = figures
    assert (font.ascent, font.descent, font.line_height) == (ascent, descent, line_height)
    assert {rows_inked(font, each) for each in string.ascii_uppercase.replace("Q", "") + string.digits + "bdfhkl"} == {
        (cap_height, 0)
    }
    assert {rows_inked(font, each) for each in "acemnorsuvwxz"} == {(x_height, 0)}
    assert {rows_inked(font, each) for each in "gy"} == {(x_height, -2 if font is CHARCOAL else -descent)}
    assert font.mask("l")[ascent - 1].sum() == stem


@pytest.mark.parametrize(
    ("font", "widths"),
    [
        (CHICAGO, [4, 8, 8, 8, 4, 12, 23, 43]),
        (GENEVA_9, [3, 6, 5, 6, 3, 8, 16, 29]),
        (GENEVA_12, [4, 8, 7, 8, 5, 11, 24, 41]),
    ],
)
def test_widths_are_the_macs(font, widths):
    assert [font.width(text) for text in (" ", "0", "n", "H", "i", "m", "File", "Cancel")] == widths
    assert len({font.width(digit) for digit in string.digits}) == 1


@pytest.mark.parametrize(
    ("text", "width"), [("Date Formats…", 92), ("8:12:52 PM", 61), ("H", 7), ("D", 7), ("O", 7), ("…", 8)]
)
def test_charcoals_ink_is_as_wide_as_on_a_mac(text, width):
    columns = CHARCOAL.mask(text).nonzero()[1]
    assert columns.max() - columns.min() + 1 == width


@pytest.mark.parametrize(("characters", "width"), [("frtIT", 6), ("csEFLS", 7), ("⌘✓", 11), ("…", 14)])
def test_chicagos_odd_widths_are_the_macs(characters, width):
    assert {CHICAGO.width(each) for each in characters} == {width}


@every_font
def test_every_promised_character_has_a_shape_of_its_own(font):
    characters = set(VISIBLE + " \0") - {"\N{SOFT HYPHEN}", "0"}  # the Mac's zero is plain, like its O
    assert len({font.mask(each).tobytes() for each in characters}) == len(characters)
    assert np.array_equal(font.mask("\N{SOFT HYPHEN}\N{NO-BREAK SPACE}"), font.mask("- "))
    assert np.array_equal(font.mask("0"), font.mask("O")) == (font is not CHARCOAL)  # whose O is wider


def test_geneva_twelves_m_is_nine_wide():
    assert GENEVA_12.width("M") == 9


def test_an_accent_written_apart_joins_its_letter():
    apart = "e\N{COMBINING ACUTE ACCENT}"
    assert np.array_equal(CHICAGO.mask(apart), CHICAGO.mask("é"))
    assert CHICAGO.width(apart) == 8
    assert CHICAGO.wrap(apart * 2, 8) == ["é", "é"]


def test_bold_is_each_glyph_drawn_twice():
    plain = GENEVA_9.mask("a")
    assert np.array_equal(GENEVA_9.bold.mask("a"), np.pad(plain, ((0, 0), (0, 1))) | np.pad(plain, ((0, 0), (1, 0))))
    assert GENEVA_9.bold.width("Cancel") == 29 + 6


def test_a_font_is_read_once_and_only_when_used():
    reads = []
    font = Font(lambda: reads.append("read") or Face(1, 0, 0, {"missing": np.ones((1, 2), bool)}))
    bold = font.bold
    assert reads == []
    assert (font.width("\0\0"), bold.width("\0\0")) == (4, 6)
    assert reads == ["read"]


def test_masks_are_shared_read_only_and_not_kept_for_ever():
    mask = GENEVA_9.mask("kept")
    assert GENEVA_9.mask("kept") is mask
    assert not mask.flags.writeable
    for number in range(2000):
        GENEVA_9.mask(str(number))
    assert GENEVA_9.mask("kept") is not mask


def test_text_stands_on_the_baseline_in_its_colour():
    surface, red = Surface(40, 30, WHITE), rgb(0xFF0000)
    CHICAGO.draw(surface, "H", Point(10, 20), red)
    rows, columns = (surface.pixels == red).nonzero()
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (11, 11, 16, 19)


def test_centred_text_lies_evenly_about_the_pen():
    surface = Surface(40, 30, WHITE)
    CHICAGO.draw_centred(surface, "HOH", Point(20, 20))
    assert (surface.pixels == BLACK).any()
    assert np.array_equal(surface.pixels, surface.pixels[:, ::-1])


def test_empty_text_and_text_off_the_edge_draw_nothing():
    surface = Surface(40, 30, WHITE)
    CHICAGO.draw(surface, "", Point(10, 20))
    CHICAGO.draw(surface, "far away", Point(-500, 20))
    assert (surface.pixels == WHITE).all()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", [""]),
        ("11 22 33", ["11 22", "33"]),
        ("11 22   33  ", ["11 22", "33"]),
        ("1\n\n2\r\n3\r4", ["1", "", "2", "3", "4"]),
        ("1 123456789", ["1", "1234", "5678", "9"]),
        ("1 22\N{NO-BREAK SPACE}33", ["1", "22\N{NO-BREAK SPACE}33"]),
        ("  1 2", ["  1 2"]),
    ],
)
def test_wrapping_breaks_at_spaces_and_newlines_and_in_long_words(text, lines):
    assert CHICAGO.wrap(text, CHICAGO.width("11 22")) == lines


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("im W\n漢"), st.integers(-5, 80))
def test_wrapping_loses_nothing_and_only_a_lone_character_overflows(text, width):
    lines = CHICAGO.wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(CHICAGO.width(line) <= width or len(line) <= 1 for line in lines)


def test_changing_the_wrapped_lines_does_not_change_the_next_answer():
    CHICAGO.wrap("one two", 30).clear()
    assert CHICAGO.wrap("one two", 30) == ["one", "two"]


@pytest.mark.parametrize(
    ("width", "shown"), [(52, "123 456"), (51, "123 4…"), (42, "123…"), (14, "…"), (13, ""), (-1, "")]
)
def test_text_that_does_not_fit_ends_in_an_ellipsis(width, shown):
    assert CHICAGO.fit("123 456", width) == shown


@pytest.mark.parametrize(("centred", "lefts"), [(False, (10, 10)), (True, (12, 22))])
def test_wrapped_text_fills_its_rectangle_from_the_top(centred, lefts):
    surface, expected = Surface(60, 60, WHITE), Surface(60, 60, WHITE)
    assert CHICAGO.draw_wrapped(surface, "11 22 33", Rect(10, 5, 50, 60), centred=centred) == 32
    CHICAGO.draw(expected, "11 22", Point(lefts[0], 17))
    CHICAGO.draw(expected, "33", Point(lefts[1], 33))
    assert np.array_equal(surface.pixels, expected.pixels)


def test_wrapped_text_is_cut_at_the_bottom_and_reports_the_height_it_needs():
    surface = Surface(60, 60, WHITE)
    assert CHICAGO.draw_wrapped(surface, "1\n2\n3", Rect(0, 0, 60, 24)) == 48
    assert (surface.pixels == BLACK).nonzero()[0].max() == 23
