"""What a player can count on the board: where a pawn may land next, and how far it has to go."""

from collections import deque
from functools import cache

from remake.rules.eternity.board import BASE, EXIT, SPACES, routes
from remake.rules.eternity.cards import ENERGIES, MOVES
from remake.rules.eternity.state import Pawn, State


def may_reach(pawn: Pawn, space: str) -> bool:
    """Whether any card would take it there."""
    if not pawn.in_rings:
        return pawn.at == BASE and space == EXIT[pawn.element]
    open_to = pawn.energy + max(ENERGIES)
    return any(way.landing == space and way.energy_needed <= open_to for move in MOVES for way in routes(pawn.at, move))


def is_sheltered(state: State, pawn: Pawn) -> bool:
    """By a shield that will outlast this turn."""
    return bool(state.shield and state.shield.at == pawn.at and state.shield.turns > 1)


def attackers_of(state: State, pawn: Pawn) -> list[Pawn]:
    """The rivals that a card could bring down on it."""
    if is_sheltered(state, pawn):
        return []
    return [rival for rival in state.pawns if rival.element != pawn.element and may_reach(rival, pawn.at)]


@cache
def steps_to(*goals: str) -> dict[str, int]:
    """From each space, the fewest steps to one of these, for a pawn that may enter any ring."""
    steps, waiting = dict.fromkeys(goals, 0), deque(goals)
    while waiting:
        reached = waiting.popleft()
        for space in SPACES:
            if space not in steps and any(route.landing == reached for route in routes(space, 1)):
                steps[space] = steps[reached] + 1
                waiting.append(space)
    return steps
