"""What the player may do."""

from collections.abc import Iterator

from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, EXIT, INNER, VOID, routes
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
    return pawn.in_rings and pawn.energy < MAX_ENERGY


def legal_moves(state: State) -> Iterator[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    card, seat = state.card, state.player
    assert isinstance(card, Card)
    own = state.pawns_of(seat)
    barred = [pawn.at for pawn in own]
    if state.shield and state.pawn_on(state.shield.at):
        barred.append(state.shield.at)
    has_key = card.is_key_for(seat)

    if has_key and BASE in barred and EXIT[seat] not in barred:
        yield BASE, EXIT[seat]
    for pawn in own:
        if pawn.in_rings:
            for route in routes(pawn.at, card.move):
                if pawn.energy >= route.energy_needed and route.landing not in barred:
                    yield pawn.at, route.landing
            if has_key and pawn.at[0] == INNER and pawn.energy >= ENERGY_TO_ENTER[VOID]:
                yield pawn.at, VOID
