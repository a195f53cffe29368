import numpy as np
import pytest

from remake.screens.scenery.gilding import GOLD, LETTERS, gilded
from remake.screens.scenery.plates import LARGE, SMALL, Offer, Plate, add_plates, steer
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.geometry import SCREEN, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen


def offers(*labels):
    return [Offer(label, lambda: None, "", enabled=label.islower()) for label in labels]


def ink(text, large=True):
    return gilded(text, GOLD, 600, large=large).opacity


@pytest.mark.parametrize("large", [True, False])
def test_every_letter_has_a_shape_of_its_own_and_a_smaller_one(large):
    letters = {*LETTERS, *LETTERS.lower()}
    assert len({ink(letter, large).tobytes() for letter in letters}) == len(letters)
    assert ink("e", large).any(axis=1).sum() < ink("E", large).any(axis=1).sum()


def test_accents_are_dropped_and_an_unknown_character_is_a_question_mark():
    assert np.array_equal(ink("Zoë's 火"), ink("Zoe’s ?"))


@pytest.mark.parametrize("label", ["", " ", "Pass", "Straße…", "A label that is far, far too long for any plate" * 2])
@pytest.mark.parametrize(("width", "height"), [(41, SMALL), (100, SMALL), (140, LARGE), (301, LARGE)])
def test_any_label_stays_on_a_plate_of_any_width(label, width, height):
    surface, rect = Surface(), Rect.sized(100, 100, width, height)
    Plate(rect, label, lambda: None).draw(surface)
    rows, columns = surface.pixels.nonzero()
    drawn = Rect(columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    assert rect.overlap(drawn) == drawn
    assert drawn.width >= width - 4


def test_a_crowded_row_fits_the_screen_and_shares_one_size_of_letter():
    plates = add_plates(Screen(), 300, 176, offers("Play Eternity", "Play Eternal", "Play Evermore", "Quit"))
    assert all(SCREEN.overlap(plate.rect) == plate.rect and plate.small_letters for plate in plates)


@pytest.mark.parametrize(
    ("keys", "reached"),
    [
        ([Key.DOWN], "d"),
        ([Key.RIGHT, Key.DOWN], "e"),
        ([Key.LEFT], "f"),
        ([Key.LEFT, Key.UP], "b"),
        ([Key.DOWN, Key.DOWN], "a"),
        ([Key.TAB, Key.TAB], "d"),
    ],
)
def test_the_arrows_go_where_they_point_and_pass_a_disabled_plate(keys, reached):
    screen = Screen()
    plates = add_plates(screen, 300, 150, offers("a", "b", "C")) + add_plates(screen, 340, 150, offers(*"def"))
    plates[0].default = True
    for key in keys:
        assert steer(plates, KeyDown(key))
    assert [plate.label for plate in plates if plate.default] == [reached]
