import numpy as np
import pytest

from remake.hosts.browser import tiles
from tools.browsers.bare_page import paint


@pytest.mark.parametrize("share", [0, 0.0001, 0.01, 0.5, 1])
def test_a_frame_turns_the_picture_before_into_the_one_after(share):
    chance = np.random.default_rng(1)
    before, noise = chance.integers(1 << 16, size=(2, 480, 640), dtype=np.uint16)
    after = np.where(chance.random((480, 640)) < share, noise, before)
    paint(before, tiles.encode(before, after))
    assert np.array_equal(before, after)


@pytest.mark.parametrize("x", [0, 1, 2, 3, 15, 16, 639])
@pytest.mark.parametrize("y", [0, 15, 479])
def test_one_changed_bit_arrives_in_a_few_bytes(x, y):
    before, after = tiles.blank(), tiles.blank()
    after[y, x] = 1
    frame = tiles.encode(before, after)
    paint(before, frame)
    assert np.array_equal(before, after)
    assert len(frame) < 40
