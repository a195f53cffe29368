"""What a player can count on the board: where a pawn may land next, and how far it has to go."""

from collections import deque
from functools import cache

from remake.rules.eternity.board import BASE, Board
from remake.rules.eternity.cards import ENERGIES, MOVES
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


def attackers_of(state: State, pawn: Pawn) -> list[Pawn]:
    """The rivals that a card could bring down on it."""
    if is_sheltered(state, pawn):
        return []
    return [rival for rival in state.pawns if rival.element != pawn.element and may_reach(state.board, rival, pawn.at)]


@cache
def steps_to(board: Board, *goals: str) -> dict[str, int]:
    """From each space, the fewest steps to one of these, for a pawn that may enter any ring."""
    steps, waiting = dict.fromkeys(goals, 0), deque(goals)
    while waiting:
        reached = waiting.popleft()
        for space in board.spaces:
            if space not in steps and any(route.landing == reached for route in board.routes(space, 1)):
                steps[space] = steps[reached] + 1
                waiting.append(space)
    return steps
