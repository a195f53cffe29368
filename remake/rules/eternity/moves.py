"""What the player may do."""

from remake.rules.eternity.actions import DRAW, PASS, AddEnergy, Move, TakeToken
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, INNER, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State


def legal_actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "draw":
            return (DRAW,)
        case "energy":
            return tuple([str(AddEnergy(pawn.at)) for pawn in chargeable_pawns(state)])
        case "move":
            return (*[str(Move(origin, target)) for origin, target in legal_moves(state)], PASS)
        case "token":
            return tuple([str(TakeToken(slot)) for slot, token in enumerate(state.tokens) if token.at == VOID])
        case "over":
            return ()


def chargeable_pawns(state: State) -> list[Pawn]:
    """The player's pawns that are in the rings and have room for more energy."""
    return [pawn for pawn in state.pawns_of(state.player) if pawn.in_rings and pawn.energy < MAX_ENERGY]


def legal_moves(state: State) -> list[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    card, own = state.card, state.pawns_of(state.player)
    assert isinstance(card, Card)
    has_key = card.is_key_for(state.player)
    own_places = [pawn.at for pawn in own]

    moves = [(BASE, state.board.exit[state.player])] if has_key and BASE in own_places else []
    for pawn in own:
        if pawn.in_rings:
            for route in state.board.routes(pawn.at, card.move):
                if pawn.energy >= route.energy_needed:
                    moves.append((pawn.at, route.landing))
            if has_key and pawn.at[0] == INNER and pawn.energy >= ENERGY_TO_ENTER[VOID]:
                moves.append((pawn.at, VOID))

    sheltered = state.shield.at if state.shield and state.pawn_on(state.shield.at) else None
    return [(origin, target) for origin, target in moves if target not in own_places and target != sheltered]
