"""The three personalities. They share one judgement, and differ in how much they like a fight for its own sake."""

from collections.abc import Iterator

from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.eternity.levels import LEVELS
from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import known_position
from remake.players.eternity.patience import rounds_past_patience
from remake.players.eternity.search import Option, options
from remake.players.judge import Appeal
from remake.players.levels import SHORTLIST, shortlist
from remake.players.log_odds import THOUSANDTH, log_odds
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import DRAW, Move, Pass, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.secrets import may_own
from remake.rules.eternity.state import State

# Leanings, in thousandths of the logarithm of the odds
TASTE_FOR_FIGHTS = {"offensive": 35, "average": 0, "defensive": -40}
TASTE_FOR_PASSING = -45  # a pass is often best by a hair, and is dull to play against
IMPATIENCE = 20  # more taste for fights, with each round of a stand-off that has gone on too long


def appeals(view: View[State], temperament: str, level: int) -> Iterator[Appeal]:
    """Of the actions that the player considers."""
    state, overdue = known_position(view), rounds_past_patience(view)
    if overdue:
        level = min(level, MASTER - 1)  # an Adept holds no hostage, and sees no danger in moving first
    taste_for_fights = TASTE_FOR_FIGHTS[temperament] + LEVELS[level].rashness + IMPATIENCE * overdue
    weighed = _weighed(state, taste_for_fights, level)
    # Tokens look alike or differ plainly, so nobody wavers between them.
    return weighed if level == MASTER else shortlist(weighed, 1 if state.phase == "token" else SHORTLIST)


def _weighed(state: State, taste_for_fights: int, level: int) -> Iterator[Appeal]:
    if state.phase == "draw":
        yield Appeal(DRAW, 0)
    elif state.phase == "energy":
        for action in RULES.legal_actions(state):
            charged, _ = RULES.apply(state, action)
            yield Appeal(action, max(move.strength for move in _weighed(charged, taste_for_fights, level)))
    else:
        for option in options(state, level):
            leaning = THOUSANDTH * _leaning(state, option, taste_for_fights, level)
            yield Appeal(option.action, log_odds(option.shares[state.player], WHOLE) + leaning)


def _leaning(state: State, option: Option, taste_for_fights: int, level: int) -> int:
    match parse(option.action):
        case Pass():
            return TASTE_FOR_PASSING
        case Move(origin, target):
            if state.pawn_on(target):
                return taste_for_fights
            if target == VOID:
                slot = state.pawns[state.number_on(origin)].token
                if slot is None:
                    return LEVELS[level].haste
                # A carrier can take the same token again, which is a pass by another name.
                return TASTE_FOR_PASSING + (0 if may_own(state, state.player, slot) else LEVELS[level].haste)
    return 0
