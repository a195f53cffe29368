"""An opinion of a position between turns."""

from collections.abc import Sequence
from functools import cache

from remake.players.eternity.outcomes import face_down_counts
from remake.rules.eternity.board import BASE, ENTRY, HOME_OF, INNER, MIDDLE, OUTER, RETIRED, SPACES, routes
from remake.rules.eternity.state import Pawn, State

WHOLE = 1 << 40
Shares = dict[str, int]

IN_PLAY = 10
ENERGY = (0, 2, 5, 8, 12, 16, 20, 25, 32, 33)  # it rises faster towards 8, so that one pawn at a time gets there
RING = {OUTER: 0, MIDDLE: 4, INNER: 8}
AT_THE_DOOR = 6  # in the inner ring's home quadrant
OWN_TOKEN = 70  # less one for each step to the entry space
TOKEN_HOME = 160


def appraise(states: Sequence[State]) -> list[Shares]:
    return [_shares(state) for state in states]


def _shares(state: State) -> Shares:
    weights = {
        seat: (500 + int(sum(_worth(state, pawn) for pawn in state.pawns_of(seat) if pawn.at != BASE))) ** 5
        for seat in state.seats
    }
    return {seat: WHOLE * weight // sum(weights.values()) for seat, weight in weights.items()}


def _worth(state: State, pawn: Pawn) -> float:
    if pawn.at == RETIRED:
        return TOKEN_HOME
    fetching = RING[pawn.at[0]] + AT_THE_DOOR * (pawn.at[0] == INNER and HOME_OF[pawn.at] == pawn.element)
    carrying = OWN_TOKEN - _steps_home(pawn.element)[pawn.at]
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
def _steps_home(seat: str) -> dict[str, int]:
    """From each space, the fewest steps to the seat's entry space. From that space itself it is a whole trip."""
    steps = dict.fromkeys(SPACES, len(SPACES))
    for _ in SPACES:
        for space in SPACES:
            ahead = [route.landing for route in routes(space, 1)]
            steps[space] = 1 if ENTRY[seat] in ahead else 1 + min(steps[landing] for landing in ahead)
    return steps
