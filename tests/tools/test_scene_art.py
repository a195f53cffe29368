from itertools import combinations, islice

import numpy as np
import pytest
from PIL import Image

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import pack
from tools.art import icon, plates
from tools.art.eternal import cards
from tools.art.palette import ELEMENTS

FACES = "12345678W"
VICTORIES = [f"eternity/victory-{element}" for element in ELEMENTS]


def committed(name):
    with Image.open(RESOURCES / "pictures" / f"{name}.png") as image:
        return image.copy()


def levels(image):
    """Red, green, blue and opacity, in the steps that the screen can show."""
    channels = np.asarray(image.convert("RGBA"))
    pixels = pack(channels).astype(int)
    return np.dstack([pixels >> 11, pixels >> 5 & 63, pixels & 31, np.round(channels[..., 3] / 255 * 32)])


@pytest.mark.parametrize(("group", "count"), [(plates, 2), (icon, 2), (cards, 6)], ids=["plates", "icon", "cards"])
def test_small_pictures_are_painted_as_committed_to_within_a_level(group, count):
    pictures = dict(islice(group.paint(), count))
    assert len(pictures) == count
    for name, image in pictures.items():
        painted, expected = levels(image), levels(committed(name))
        difference = np.abs(painted - expected)
        assert difference[..., 3].max() <= 1, name
        assert difference[(painted[..., 3] > 0) & (expected[..., 3] > 0)].max() <= 1, name


@pytest.mark.parametrize("name", ["title", *VICTORIES, "eternal/felt", "eternal/victory"])
def test_a_backdrop_is_solid_and_fills_the_screen(name):
    image = committed(name)
    assert (image.mode, image.size) == ("RGB", (640, 480))


@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("title", (70, 460, 570, 476)),
        *((f"plates/{state}-34", (20, 10, 180, 24)) for state in ("plain", "lit", "pressed")),
        *((f"plates/{state}-24", (20, 6, 180, 18)) for state in ("plain", "lit", "pressed")),
        ("splash", (104, 20, 332, 106)),
        ("eternal/cover", (30, 33, 330, 77)),
        *((name, (100, 378, 540, 408)) for name in VICTORIES),
    ],
)
def test_it_is_dark_where_light_text_goes(name, area):
    lightness = np.asarray(committed(name).crop(area).convert("L"))
    assert np.percentile(lightness, 98) < 118  # white on this grey has a contrast of 4.5


@pytest.mark.parametrize(("size", "corner"), [("", (2, 2, 16, 20)), ("-small", (2, 2, 10, 14))])
def test_fanned_cards_can_be_told_apart_without_colour(size, corner):
    inks = [np.asarray(committed(f"eternal/card-{face}{size}").crop(corner).convert("L")) < 150 for face in FACES]
    for first, second in combinations(inks, 2):
        assert (first ^ second).sum() >= 12
