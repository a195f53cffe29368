"""What a player can count on the board: where a pawn may land next, and how far it has to go."""

from collections import deque
from functools import cache

from remake.rules.eternity.board import BASE, Board
from remake.rules.eternity.cards import ENERGIES, MOVES
from remake.rules.eternity.secrets import known_owner, may_own
from remake.rules.eternity.state import Pawn, State


def may_reach(board: Board, pawn: Pawn, space: str) -> bool:
    """Whether any card would take it there."""
    if not pawn.in_rings:
        return pawn.at == BASE and space == board.exit[pawn.element]
    open_to = pawn.energy + max(ENERGIES)
    routes = (route for move in MOVES for route in board.routes(pawn.at, move))
    return any(route.landing == space and route.energy_needed <= open_to for route in routes)


def is_sheltered(state: State, pawn: Pawn) -> bool:
    """By a shield that will outlast this turn."""
    return bool(state.shield and state.shield.at == pawn.at and state.shield.turns > 1)


def is_bound_home(state: State, pawn: Pawn) -> bool:
    """Whether it carries a token that may be its own."""
    return pawn.token is not None and may_own(state, pawn.element, pawn.token)


def needs_one_token(state: State, seat: str) -> bool:
    return state.score(seat) == state.options.tokens_to_win - 1


def is_about_to_win(state: State, pawn: Pawn) -> bool:
    """Whether it is within a move of home with the last token that its element needs."""
    seat = pawn.element
    if pawn.token is None or known_owner(state, pawn.token) != seat:
        return False
    return needs_one_token(state, seat) and may_reach(state.board, pawn, state.board.entry[seat])


def attackers_of(state: State, pawn: Pawn) -> list[Pawn]:
    """The rivals that a card could bring down on it."""
    if is_sheltered(state, pawn):
        return []
    return [rival for rival in state.pawns if rival.element != pawn.element and may_reach(state.board, rival, pawn.at)]


def steps_to(board: Board, *goals: str) -> dict[str, int]:
    """From each space, the fewest steps to one of these, for a pawn that may enter any ring."""
    return _distances(board, goals, range(1, 2))


def moves_to(board: Board, goal: str) -> dict[str, int]:
    """From each space, the fewest moves to this one, with the best of cards."""
    return _distances(board, (goal,), MOVES)


@cache
def _distances(board: Board, goals: tuple[str, ...], moves: range) -> dict[str, int]:
    landings = {at: {route.landing for move in moves for route in board.routes(at, move)} for at in board.spaces}
    distances, waiting = dict.fromkeys(goals, 0), deque(goals)
    while waiting:
        reached = waiting.popleft()
        for space in board.spaces:
            if space not in distances and reached in landings[space]:
                distances[space] = distances[reached] + 1
                waiting.append(space)
    return distances
