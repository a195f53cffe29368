import pytest

from remake.core.seats import MASTER
from remake.players.eternal.common_sense import considered
from tests.rules.positions import eternal, play


def considered_in(match, level=1):
    return set(considered(match.view(match.player), level))


@pytest.mark.parametrize("level", [1, MASTER])
def test_nobody_asks_for_a_wild_in_a_game_without_any(level):
    match = eternal(options={"wilds": 0})
    assert set(match.legal_actions()) - considered_in(match, level) == {"ask air W"}


def test_a_lower_level_lays_down_its_longest_set_or_none():
    assert {action for action in considered_in(eternal(fire="12347")) if "set" in action} == {"set 1 2 3 4"}


@pytest.mark.parametrize(("hand", "may_wait"), [("12357", True), ("12347", False)])
def test_a_lower_level_holds_back_only_a_set_of_three(hand, may_wait):
    assert ("end" in considered_in(eternal(fire=hand, phase="end"))) == may_wait


def test_a_lower_level_plays_its_last_set():
    assert considered_in(eternal(fire="12357", phase="last", ended_by="fire")) == {"set 1 2 3"}


@pytest.mark.parametrize(("action", "parting"), [("ask air 8", "give"), ("draw discard", "discard")])
def test_a_lower_level_keeps_its_wilds_and_the_card_that_it_just_chose(action, parting):
    match = eternal(fire="1155W", air="22448", discard="8")
    play(match, action)
    assert {each for each in considered_in(match) if parting in each} == {f"{parting} 1", f"{parting} 5"}
    assert considered_in(match, MASTER) == set(match.legal_actions())
