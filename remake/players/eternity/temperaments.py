"""The three personalities. They share one judgement, and differ in how much they like a fight for its own sake."""

from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import is_attack
from remake.players.eternity.search import Option, options
from remake.rules.eternity.state import State

# What starting a fight adds to the logarithm of a player's odds of winning, as it sees them, in thousandths.
TASTE_FOR_FIGHTS = {"offensive": 35, "average": 0, "defensive": -40}


def choose(state: State, temperament: str) -> str:
    """The most appealing action of a known position; of equals, the first."""
    taste = TASTE_FOR_FIGHTS[temperament]
    return max(options(state), key=lambda option: _appeal(state, option, taste)).action


def _appeal(state: State, option: Option, taste: int) -> int:
    if state.phase == "energy":
        charged = option.outcomes[0].state
        return max(_appeal(charged, move, taste) for move in options(charged))
    share = option.shares[state.player]
    if taste and is_attack(state, option.action):
        # The taste fades as the game is decided, so that it never throws away a won one.
        return share + taste * share * (WHOLE - share) // (1000 * WHOLE)
    return share
