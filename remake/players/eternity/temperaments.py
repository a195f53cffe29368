"""The three personalities. They share one judgement, and differ in how much they like a fight for its own sake."""

from collections.abc import Iterator

from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import is_attack
from remake.players.eternity.search import Option, options
from remake.players.judge import Appeal
from remake.rules.eternity import RULES
from remake.rules.eternity.state import State

# What starting a fight adds to the logarithm of a player's odds of winning, as it sees them, in thousandths.
TASTE_FOR_FIGHTS = {"offensive": 35, "average": 0, "defensive": -40}


def appeals(state: State, temperament: str) -> Iterator[Appeal]:
    """Of the legal actions in a known position."""
    if state.phase == "draw":
        yield Appeal("draw", 0)
    elif state.phase == "energy":
        for action in RULES.legal_actions(state):
            charged, _ = RULES.apply(state, action)
            yield Appeal(action, max(move.strength for move in appeals(charged, temperament)))
    else:
        for option in options(state):
            yield Appeal(option.action, _appeal(state, option, TASTE_FOR_FIGHTS[temperament]))


def _appeal(state: State, option: Option, taste: int) -> int:
    share = option.shares[state.player]
    if taste and is_attack(state, option.action):
        # The taste fades as the game is decided, so that it never throws away a won one.
        return share + taste * share * (WHOLE - share) // (1000 * WHOLE)
    return share
