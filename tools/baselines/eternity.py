"""A sound one-move player of Eternity.

It values a pawn by its energy, ring, token and distance from home, takes the action that leaves its pawns furthest
ahead of its rivals', weighs fights by their odds, and enters the void from home.
"""

from functools import cache

from remake.core.game import View
from remake.players.eternity.outcomes import face_down_counts, known_position, move_of, outcomes
from remake.rules.eternity import RULES
from remake.rules.eternity.board import BASE, INNER, MIDDLE, OUTER, RETIRED, VOID, Board
from remake.rules.eternity.state import Pawn, State, Token

IN_PLAY = 30
ENERGY = (0, 2, 5, 8, 12, 16, 20, 25, 32, 33)  # it rises faster towards 8, so that one pawn at a time gets there
RING = {OUTER: 0, MIDDLE: 4, INNER: 8}
AT_THE_DOOR = 6  # in the inner ring's home quadrant
OWN_TOKEN = 80
STEP = 2  # taken off for each step between a token and the entry space
TOKEN_HOME = 240


class Baseline:
    def choose(self, view: View[State]) -> str:
        actions = view.legal_actions()
        return actions[0] if len(actions) == 1 else _best(known_position(view))[1]


def _best(state: State) -> tuple[float, str]:
    actions = [action for action in RULES.legal_actions(state) if not _enters_blindly(state, action)]
    return max(((_expected_lead(state, action), action) for action in actions), key=lambda rated: rated[0])


def _enters_blindly(state: State, action: str) -> bool:
    """Whether it enters the void away from home, with none of the player's tokens face up there."""
    move = move_of(state, action) if action.endswith(VOID) else None
    if move is None or state.board.home_of[move.pawn.at] == state.player:
        return False
    return Token(state.player, True, VOID) not in state.tokens


def _expected_lead(state: State, action: str) -> float:
    return sum(
        odds.ways / odds.total * (_best(after)[0] if after.phase == "token" else _lead(after, state.player))
        for odds, after in outcomes(state, action)
    )


def _lead(state: State, seat: str) -> float:
    rival_weight = -1 / (len(state.seats) - 1)
    return sum(
        _worth(state, pawn) * (1 if pawn.element == seat else rival_weight) for pawn in state.pawns if pawn.at != BASE
    )


def _worth(state: State, pawn: Pawn) -> float:
    if pawn.at == RETIRED:
        return TOKEN_HOME
    fetching = RING[pawn.at[0]] + AT_THE_DOOR * (pawn.at[0] == INNER and state.board.home_of[pawn.at] == pawn.element)
    carrying = OWN_TOKEN - STEP * _steps_home(state.board, pawn.element)[pawn.at]
    own = _chance_of_own_token(state, pawn)
    return IN_PLAY + ENERGY[pawn.energy] + own * carrying + (1 - own) * fetching


def _chance_of_own_token(state: State, pawn: Pawn) -> float:
    if pawn.token is None:
        return 0
    token = state.tokens[pawn.token]
    if token.revealed:
        return token.element == pawn.element
    face_down = face_down_counts(state.seats, state.tokens)
    return face_down[pawn.element] / sum(face_down.values())


@cache
def _steps_home(board: Board, seat: str) -> dict[str, int]:
    """From each space, the fewest steps to the seat's entry space. From that space itself it is a whole trip."""
    steps = dict.fromkeys(board.spaces, len(board.spaces))
    for _ in board.spaces:
        for space in board.spaces:
            ahead = [route.landing for route in board.routes(space, 1)]
            steps[space] = 1 if board.entry[seat] in ahead else 1 + min(steps[landing] for landing in ahead)
    return steps
