import numpy as np
from remake.players.eternal.judge import EternalJudge

from remake.players.eternal.hands import PLACE
from remake.players.eternal.weights import USUAL, WEIGHTS_FILE, Weights
from remake.rules.eternal.memory import Story
from tools.training.eternal.__main__ import self_play
from tools.training.eternal.fitting import SHAPE, fitted, untrained


def test_hands_that_differ_by_a_turn_or_a_mirror_have_one_shape():
    assert SHAPE[PLACE["1124W"]] == SHAPE[PLACE["1388W"]] == SHAPE[PLACE["5788W"]] != SHAPE[PLACE["1224W"]]


def test_a_few_games_from_nothing_teach_the_plainest_things(tmp_path):
    judge = EternalJudge(untrained())
    fitted([self_play(judge, seed) for seed in range(9)]).save(tmp_path / "weights.npz")
    weights = Weights.load(tmp_path / "weights.npz")
    assert (weights.sharpness[2:] > 0).all()
    assert weights.habits[Story.PASSED, PLACE["12345"]] < USUAL


def test_the_committed_weights_are_small_whole_numbers():
    assert WEIGHTS_FILE.stat().st_size < 100_000
    with np.load(WEIGHTS_FILE) as arrays:
        assert all(array.dtype.kind == "i" for array in arrays.values())
