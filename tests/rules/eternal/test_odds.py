from itertools import combinations

import pytest

from remake.rules.eternal.cards import in_order, kind_of_set
from remake.rules.eternal.odds import gamble_odds
from tests.rules.positions import eternal, play


@pytest.mark.parametrize("hand", ["12345", "444WW", "11447"])
def test_the_odds_on_the_deck_count_every_three_of_the_unseen_cards(hand):
    match = eternal(fire=hand, discard="666W", options={"copies": 8, "wilds": 4})
    threes = list(combinations(match.state.deck + match.state.hand("air"), 3))
    wins = sum(kind_of_set(in_order(hand + "".join(three))) is not None for three in threes)
    assert gamble_odds(match.view("fire"), "deck") == (wins, len(threes))


def test_a_card_that_a_rival_is_known_to_hold_cannot_be_drawn():
    match = eternal(fire="12345", air="22557", discard="8" * 8, player="air", options={"copies": 8, "wilds": 0})
    play(match, "draw discard", "discard 7", "end")
    assert gamble_odds(match.view("fire"), "deck").ways == 0


@pytest.mark.parametrize(("pile", "odds"), [("1678", (1, 1)), ("6781", (0, 1))])
def test_a_gamble_on_the_pile_is_certain_either_way(pile, odds):
    assert gamble_odds(eternal(fire="12345", discard=pile).view("fire"), "discard") == odds
