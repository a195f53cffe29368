from itertools import combinations

from remake.screens.scenery.pins import Pin, place_pins
from remake.toolbox.graphics.geometry import Point


def test_labels_of_one_place_share_a_tag():
    (placed,) = place_pins([Pin("1st", Point(300, 200), 8), Pin("3rd", Point(300, 200), 8)])
    assert placed.tag.text == "1st, 3rd"
    assert placed.tag.rect.bottom <= 200 - 8


def test_labels_of_close_places_hide_neither_each_other_nor_the_places():
    targets = [Point(300, 200), Point(312, 200), Point(300, 180)]
    slips = [each.tag.rect for each in place_pins(Pin("2nd", target, 4) for target in targets)]
    assert all(one.overlap(other).is_empty for one, other in combinations(slips, 2))
    assert not any(slip.contains(target) for slip in slips for target in targets)
