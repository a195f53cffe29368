"""What the player may do."""

from functools import cache

from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, EXIT, HOME_OF, INNER, VOID, routes
from remake.rules.eternity.cards import Card
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State


def legal_actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "draw":
            return ("draw",)
        case "energy":
            return tuple([f"energy {pawn.at}" for pawn in state.pawns_of(state.player) if can_take_energy(pawn)])
        case "move":
            return (*[f"move {origin} {target}" for origin, target in legal_moves(state)], "pass")
        case "token":
            return tuple([f"token {slot}" for slot, token in enumerate(state.tokens) if token.at == VOID])
        case "over":
            return ()


def can_take_energy(pawn: Pawn) -> bool:
    return pawn.at in HOME_OF and pawn.energy < MAX_ENERGY


def legal_moves(state: State) -> list[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    card, seat = state.card, state.player
    assert isinstance(card, Card)
    own = state.pawns_of(seat)
    barred = [pawn.at for pawn in own]
    if state.shield and state.pawn_on(state.shield.at):
        barred.append(state.shield.at)
    has_key = card.is_key_for(seat)

    moves = []
    if has_key and BASE in barred and EXIT[seat] not in barred:
        moves.append((BASE, EXIT[seat]))
    for _, space, energy, _ in own:
        if space in HOME_OF:
            for target in _targets(space, energy, card.move, has_key):
                if target not in barred:
                    moves.append((space, target))
    return moves


@cache
def _targets(space: str, energy: int, move: int, has_key: bool) -> tuple[str, ...]:
    """Where a pawn could go if it had the board to itself."""
    landings = tuple(route.landing for route in routes(space, move) if energy >= route.energy_needed)
    may_enter_void = has_key and space[0] == INNER and energy >= ENERGY_TO_ENTER[VOID]
    return (*landings, VOID) if may_enter_void else landings
