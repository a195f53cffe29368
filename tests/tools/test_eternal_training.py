import numpy as np
import pytest

from remake.players.eternal.belief import NO_TELL
from remake.players.eternal.hands import PLACE
from remake.players.eternal.weights import USUAL, Weights, weights_file
from remake.rules.eternal.memory import LastChange
from remake.rules.eternal.options import SCORINGS
from tools.training.eternal.__main__ import train


def test_a_few_games_from_nothing_teach_that_whoever_played_no_set_seldom_holds_a_long_one(tmp_path):
    train("rising", 20).save(tmp_path / "weights.npz")
    weights = Weights.load(tmp_path / "weights.npz")
    assert weights.habits[LastChange.PASSED, NO_TELL, PLACE["12345"]] < USUAL
    assert weights.direct.any()


@pytest.mark.parametrize("scoring", SCORINGS)
def test_the_committed_weights_are_small_whole_numbers(scoring):
    assert weights_file(scoring).stat().st_size < 100_000
    with np.load(weights_file(scoring)) as arrays:
        assert all(array.dtype.kind == "i" for array in arrays.values())
