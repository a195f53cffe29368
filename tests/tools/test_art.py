from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from remake.resources import RESOURCES
from remake.rules.eternity.board import LARGE
from remake.screens.eternity import layout
from remake.toolbox.graphics.geometry import Rect
from tools.art import cards, marks, pieces
from tools.art.__main__ import main
from tools.art.canvas import Canvas
from tools.art.groups import find_groups
from tools.art.palette import ELEMENTS

PAIRS = list(combinations(ELEMENTS, 2))

# How each eye mixes linear red, green and blue (Machado, Oliveira and Fernandes, 2009).
EYES = {
    "typical": np.eye(3),
    "deuteranopia": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    "protanopia": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
}


def committed(name):
    with Image.open(RESOURCES / "pictures" / "eternity" / f"{name}.png") as image:
        return np.asarray(image.convert("RGBA")) / 255


def luminance(channels, eye="typical"):
    colours = channels[..., :3]
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return np.clip(linear @ EYES[eye].T, 0, 1) @ [0.2126, 0.7152, 0.0722]


def contrast(first, second):
    return (max(first, second) + 0.05) / (min(first, second) + 0.05)


def difference(first, second):
    """The share of two masks' area that only one of them covers."""
    return (first ^ second).sum() / (first | second).sum()


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize(("face", "ink"), [("", 0), ("-laden", 1)])
def test_a_digit_reads_on_a_pawn_in_black_and_in_white(element, eye, face, ink):
    behind_digit = luminance(committed(f"pawn-{element}{face}")[15:27, 17:25], eye)
    assert min(contrast(pixel, ink) for pixel in behind_digit.flat) >= 7


@pytest.mark.parametrize("element", ELEMENTS)
def test_a_pawns_rim_stands_out_from_its_own_quadrant(element):
    pawn, (x, y) = committed(f"pawn-{element}"), layout.space_centre(LARGE, f"M{4 * ELEMENTS.index(element) + 1}")
    ground = np.median(luminance(committed("table")[y - 12 : y + 12, x - 12 : x + 12]))
    is_rim = (pawn[..., 3] > 0.9) & (np.hypot(*np.indices(pawn.shape[:2]) - 20.5) > 12)
    assert np.mean([contrast(pixel, ground) >= 4.5 for pixel in luminance(pawn)[is_rim]]) > 0.2


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_pawns_have_different_silhouettes(pair):
    assert difference(*(committed(f"pawn-{element}")[..., 3] > 0.9 for element in pair)) > 0.12


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_tokens_differ_in_their_pattern_of_light_and_dark(pair, eye):
    faces = (luminance(committed(f"token-{element}")[8:22, 8:22], eye) for element in pair)
    assert difference(*(face > face.mean() for face in faces)) > 0.4


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_the_spinners_faces_differ_in_lightness(pair, eye):
    assert contrast(*(luminance(committed(f"spinner-{element}"), eye).mean() for element in pair)) > 1.4


@pytest.mark.parametrize("name", [f"{kind}-{element}" for kind in ("pawn", "token") for element in ELEMENTS])
def test_a_pieces_shadow_fades_out_within_its_picture(name):
    opacity = committed(name)[..., 3]
    assert max(opacity[-1].max(), opacity[:, -1].max()) < 0.2


@pytest.mark.parametrize("step", range(60))
def test_a_needle_points_where_its_number_says(step):
    down, across = np.argwhere(committed(f"needle-{step}")[..., 3] > 0.9).T - 61.5
    tip = np.argmax(np.hypot(across, down))
    assert np.degrees(np.arctan2(across[tip], -down[tip])) % 360 == pytest.approx(6 * step + 3, abs=2)


@pytest.mark.parametrize(
    ("name", "paint"),
    [
        ("pawn-fire", lambda: pieces.pawn("fire", 42)),
        ("token-water", lambda: pieces.token("water", 24, 30)),
        ("ball-earth", lambda: pieces.ball("earth")),
        ("cross", marks.cross),
        ("numeral-5", lambda: cards.numeral(5)),
    ],
)
def test_the_committed_picture_is_what_the_program_paints(name, paint):
    painted, expected = np.asarray(paint()) / 255, committed(name)
    shown = (painted[..., 3] > 0) & (expected[..., 3] > 0)
    one_level = 9.5 / 255
    assert np.abs(painted - expected)[..., 3].max() < one_level
    assert np.abs(painted - expected)[shown].max() < one_level


def test_dithering_keeps_a_colour_that_lies_between_two_levels():
    canvas = Canvas(8, 8)
    canvas.paint(0x4E4E4E)
    red = np.asarray(canvas.image())[..., 0]
    assert set(red.flat) == {0x4A, 0x52}
    assert red.mean() == pytest.approx(0x4E, abs=1)


def test_a_part_must_lie_within_its_canvas():
    with pytest.raises(ValueError, match="not within a canvas of 8 by 8"):
        Canvas(8, 8).part(Rect(4, 4, 9, 8))


def test_an_unknown_group_is_named_and_nothing_is_painted(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["art", "marks", "teapot"])
    with pytest.raises(SystemExit):
        main()
    said = capsys.readouterr()
    assert "no group 'teapot'" in said.err
    assert not said.out


def test_a_games_folder_is_found_with_no_list_to_add_it_to():
    groups = find_groups()
    assert {"marks", "scenes-title", "eternal-cards"} <= groups.keys()
    assert "canvas" not in groups
