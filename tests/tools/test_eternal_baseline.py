import pytest

from tests.rules.positions import eternal
from tools.baselines.eternal import Baseline


@pytest.mark.parametrize(
    ("position", "action"),
    [
        ({"fire": "12345", "discard": "678"}, "gamble discard"),
        ({"fire": "11447", "discard": "4"}, "draw discard"),
        ({"fire": "11447", "discard": "6"}, "ask air 8"),
        ({"fire": "11447", "discard": "6", "deck": ""}, "draw deck"),
        ({"fire": "4444W"}, "ask air 4"),
        ({"fire": "4444W", "phase": "end"}, "set 4 4 4 4 W"),
        ({"fire": "14444W", "phase": "discard", "set_played": True}, "discard 1"),
    ],
)
def test_the_baseline_makes_the_sound_move(position, action):
    assert Baseline().choose(eternal(**position).view("fire")) == action
