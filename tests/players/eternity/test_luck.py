from collections import Counter

import pytest

from remake import Match
from remake.players import judge_of
from remake.players.analysis import POINT, Analysis
from remake.players.eternity.draws import luck_of
from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import known_position
from remake.rules.eternity import RULES
from remake.rules.eternity.cards import CARDS, Card, Disaster
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import TABLES, played, position, view_of

JUDGE = judge_of("eternity")
NEARLY_HOME = position(Pawn("fire", "O0", 5, 0), Pawn("air", "I3", 9), face_up=[0], home=3, phase="draw")


def with_on_top(state, number):
    return state._replace(deck=state.deck.replace(bytes([number]), b"", 1) + bytes([number]))


def test_the_card_that_wins_is_lucky_and_a_disaster_that_strikes_is_not():
    state = known_position(view_of(NEARLY_HOME))
    assert luck_of(state, Card("water", 0, 3))["fire"] > 0 > luck_of(state, Card("water", 0, 6))["fire"]
    assert luck_of(state, Disaster("air"))["fire"] < -WHOLE // 50


@pytest.mark.parametrize("seats", TABLES[1:3])
def test_over_all_the_cards_that_might_be_drawn_luck_averages_zero(seats):
    match = played(seats)
    state = match.state_at(match.end_of_turn(match.turn_count - 20))
    state = state._replace(deck=state.deck[-12:] + bytes([CARDS.index(Disaster(seats[0]))]))
    before, luck, swings = view_of(state), Counter(), []
    for number in state.deck:
        after = view_of(RULES.apply(with_on_top(state, number), "draw")[0])
        own = JUDGE.luck(before, after)
        assert sum(own.values()) == 0
        luck.update(own)
        swings.append(own[state.player])
    assert max(swings) - min(swings) > POINT
    assert all(abs(total) <= len(seats) * len(state.deck) for total in luck.values())  # what rounding may leave


def test_the_last_card_of_the_deck_is_no_luck():
    state = known_position(view_of(NEARLY_HOME._replace(deck=bytes([7]))))
    assert luck_of(state, CARDS[7]) == {"fire": 0, "air": 0}


@pytest.mark.parametrize(("airs_pick", "thinks_again"), [(max, False), (min, True)])
def test_skill_departs_from_the_costs_only_when_a_player_is_unlike_the_coach(airs_pick, thinks_again):
    match = Match.new("eternity", ["fire", "air"], 2)
    while match.length < 100:
        pick = airs_pick if match.player == "air" else max
        match.play(pick(JUDGE.choices(match.view(match.player)), key=lambda choice: choice.chance).action)
    verdict = Analysis(match).finish().verdicts()["air"]
    assert (verdict.skill != -verdict.cost) == thinks_again
