import pytest

from remake.toolbox.graphics.glyphs import FontFileError, read_face

TINY = """A tiny font
ascent 4
descent 1
leading 0

glyphs c   ı   ´   ¸   U+0020 missing
       ... ... .#. ... ..     ##
       ... ... ... ... ..     ##
       ### .#. ... ... ..     ##
       ### .#. ... ... ..     ##
       ... ... ... #.. ..     ..
"""


def read(folder, text):
    path = folder / "tiny.txt"
    path.write_text(text, encoding="utf-8")
    return read_face(path)


@pytest.mark.parametrize(
    ("character", "drawing"),
    [("c", "... ... ### ### ..."), (" ", ".. .. .. .. ..")],
)
def test_glyphs_are_read_as_drawn(tmp_path, character, drawing):
    glyph = read(tmp_path, TINY).glyphs[character]
    assert glyph.tolist() == [[dot == "#" for dot in row] for row in drawing.split()]


def test_a_font_may_start_from_another_and_redraw_some_glyphs(tmp_path):
    tiny = read(tmp_path, TINY)
    (tmp_path / "child.txt").write_text("A child\nfrom tiny\nglyphs c\n" + "#\n" * 5)
    child = read_face(tmp_path / "child.txt")
    assert (child.ascent, child.glyphs["c"].shape, tiny.glyphs["c"].shape) == (4, (5, 1), (5, 3))
    assert child.glyphs[" "] is tiny.glyphs[" "]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("leading", "loading", "tiny.txt, line 4: 'loading' is not a keyword"),
        ("#..", "#.", "line 6: the glyph '¸' is not a rectangle"),
        ("#..", "X..", "line 6: the glyph '¸' is not a rectangle"),
        ("#..", "", "line 6: expected 5 rows of 6 glyphs"),
        ("ascent 4", "", "line 6: 'ascent' has not been defined"),
        ("missing", "?", "tiny.txt: 'missing' has not been defined"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_place(tmp_path, right, wrong, message):
    with pytest.raises(FontFileError, match=message):
        read(tmp_path, TINY.replace(right, wrong))
