"""The three personalities. They share one judgement, and differ in how much they like a fight for its own sake.

An appeal is the logarithm of the player's odds of winning, as it sees them. So a leaning counts for as much in a close
game as in a lopsided one, and none outweighs a win.
"""

from collections.abc import Iterator

from remake.core.seats import MASTER
from remake.players.eternity.levels import LEVELS, SHORTLIST
from remake.players.eternity.network import WHOLE
from remake.players.eternity.search import Option, options
from remake.players.judge import Appeal
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import DRAW, Move, Pass, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.secrets import may_own
from remake.rules.eternity.state import State

THOUSANDTH = 1 << 20  # in the units of an appeal

# Leanings, in thousandths. In an even game, 40 of them are a point of the chance of winning.
TASTE_FOR_FIGHTS = {"offensive": 35, "average": 0, "defensive": -40}
TASTE_FOR_PASSING = -45  # a pass is often best by a hair, and is dull to play against

_LOG_2 = 693 * THOUSANDTH


def appeals(state: State, temperament: str, level: int) -> Iterator[Appeal]:
    """Of the actions that the player considers in a known position."""
    weighed = _weighed(state, temperament, level)
    if level == MASTER:
        yield from weighed
        return
    every = list(weighed)
    # Tokens look alike or differ plainly, so nobody wavers between them.
    best = sorted(every, key=lambda appeal: -appeal.strength)[: 1 if state.phase == "token" else SHORTLIST]
    yield from (appeal for appeal in every if appeal in best)


def _weighed(state: State, temperament: str, level: int) -> Iterator[Appeal]:
    if state.phase == "draw":
        yield Appeal(DRAW, 0)
    elif state.phase == "energy":
        for action in RULES.legal_actions(state):
            charged, _ = RULES.apply(state, action)
            yield Appeal(action, max(move.strength for move in _weighed(charged, temperament, level)))
    else:
        for option in options(state, level):
            share = option.shares[state.player]
            log_odds = _logarithm(share + 1) - _logarithm(WHOLE - share + 1)
            yield Appeal(option.action, log_odds + THOUSANDTH * _leaning(state, option, temperament, level))


def _leaning(state: State, option: Option, temperament: str, level: int) -> int:
    match parse(option.action):
        case Pass():
            return TASTE_FOR_PASSING
        case Move(origin, target):
            if state.pawn_on(target):
                return TASTE_FOR_FIGHTS[temperament] + LEVELS[level].rashness
            if target == VOID:
                slot = state.pawns[state.number_on(origin)].token
                if slot is None:
                    return LEVELS[level].haste
                # A carrier can take the same token again, which is a pass by another name.
                return TASTE_FOR_PASSING + (0 if may_own(state, state.player, slot) else LEVELS[level].haste)
    return 0


def _logarithm(number: int) -> int:
    """The natural one. Between powers of two it follows the parabola x(4 - x)/3, which is right to 0.01."""
    whole = number.bit_length() - 1
    power, part = 1 << whole, number - (1 << whole)
    return _LOG_2 * whole + _LOG_2 * part * (4 * power - part) // (3 * power * power)
