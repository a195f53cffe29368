"""What the player may do."""

from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, EXIT, HOME_OF, INNER, VOID, routes
from remake.rules.eternity.cards import MOVES, Card
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State

# The routes for each space and move value, with their actions spelled out beforehand.
_WAYS = {
    space: {
        move: [(route.landing, route.energy_needed, f"move {space} {route.landing}") for route in routes(space, move)]
        for move in MOVES
    }
    for space in HOME_OF
}


def legal_actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "draw":
            return ("draw",)
        case "move":
            return (*_open_moves(state), "pass")
        case "energy":
            return tuple([f"energy {pawn.at}" for pawn in state.pawns_of(state.player) if can_take_energy(pawn)])
        case "token":
            return tuple([f"token {slot}" for slot, token in enumerate(state.tokens) if token.at == VOID])
        case "over":
            return ()


def can_take_energy(pawn: Pawn) -> bool:
    return pawn.at in HOME_OF and pawn.energy < MAX_ENERGY


def legal_moves(state: State) -> list[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    return [(origin, target) for _, origin, target in map(str.split, _open_moves(state))]


def _open_moves(state: State) -> list[str]:
    card, seat, shield = state.card, state.player, state.shield
    assert isinstance(card, Card)
    own = state.pawns_of(seat)
    barred = [pawn.at for pawn in own]
    if shield and state.pawn_on(shield.at):
        barred.append(shield.at)
    has_key = card.is_key_for(seat)

    moves = []
    if has_key and BASE in barred and EXIT[seat] not in barred:
        moves.append(f"move {BASE} {EXIT[seat]}")
    for pawn in own:
        if pawn.at in _WAYS:
            for landing, energy_needed, action in _WAYS[pawn.at][card.move]:
                if pawn.energy >= energy_needed and landing not in barred:
                    moves.append(action)
            if has_key and pawn.at[0] == INNER and pawn.energy >= ENERGY_TO_ENTER[VOID]:
                moves.append(f"move {pawn.at} {VOID}")
    return moves
