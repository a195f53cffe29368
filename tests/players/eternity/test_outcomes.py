from collections import Counter
from fractions import Fraction

import pytest

from remake.core.chance import Generator
from remake.players.eternity.outcomes import is_attack, known_position, outcomes
from remake.rules.eternity import RULES
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import RARE_MOVES, TABLES, played, position, steps, view_of


def gist(state):
    """What a move decides. New items, and which slot is turned up, are left out."""
    tokens = Counter((token.element if token.revealed else None, token.at) for token in state.tokens)
    cards_left = len(state.deck) if state.phase == "draw" else None  # looking ahead refills an empty deck early
    return state.pawns, frozenset(tokens.items()), state.player, state.phase, state.winners, cards_left


def foreseen(state, action):
    odds = Counter()
    for outcome in outcomes(known_position(view_of(state)), action):
        odds[gist(outcome.state)] += Fraction(*outcome.odds)
    return odds


@pytest.mark.parametrize("seats", TABLES)
def test_whatever_happens_in_a_game_was_foreseen(seats):
    for state, action, after in steps(played(seats)):
        if action != "draw":
            odds = foreseen(state, action)
            assert gist(after) in odds
            assert sum(odds.values()) == 1


@pytest.mark.parametrize("name", RARE_MOVES)
def test_outcomes_come_as_often_as_foreseen(name):
    state, action = RARE_MOVES[name]
    view, chance, trials = view_of(state._replace(deck=state.deck[:2])), Generator(1), 1000
    seen = Counter(gist(RULES.apply(RULES.imagine(view, chance), action)[0]) for _ in range(trials))
    odds = foreseen(view.state, action)
    assert seen.keys() == odds.keys()
    assert all(abs(seen[outcome] / trials - odds[outcome]) < 0.045 for outcome in odds)


def test_no_item_appears_while_looking_ahead():
    for state, action in RARE_MOVES.values():
        for _, after in outcomes(known_position(view_of(state)), action):
            assert after.bolt is None
            assert after.shield is None


def test_only_landing_on_a_rival_is_an_attack():
    state = position(Pawn("fire", "O8", 2), Pawn("air", "O9"))
    assert [action for action in RULES.legal_actions(state) if is_attack(state, action)] == ["move O8 O9"]
    assert not is_attack(state, "energy O8")
