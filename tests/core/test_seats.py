import pytest

from remake.core.seats import named, renamed


def test_seats_are_named_with_capitals():
    assert named(["fire", "air"]) == "Fire and Air"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("Ask Water for 3", "Ask Air Marshal for 3"),
        ("stops Air scoring", "stops Isobar scoring"),
        ("Attack Air’s carrier in Water’s inner ring", "Attack Isobar’s carrier in Water’s inner ring"),
        ("Take an Air token", "Take an Air token"),
    ],
)
def test_players_names_replace_the_elements_but_not_on_tokens_or_the_board(words, told):
    assert renamed(words, {"air": "Isobar", "water": "Air Marshal"}.get) == told
