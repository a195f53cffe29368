"""What the player may do."""

from functools import cache

from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, EXIT, HOME_OF, INNER, RETIRED, SPACES, VOID, routes
from remake.rules.eternity.cards import Card
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State


def legal_actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "draw":
            return ("draw",)
        case "move":
            return _moves_or_pass(state)
        case "energy":
            return tuple([f"energy {pawn.at}" for pawn in filter(can_take_energy, state.pawns_of(state.player))])
        case "token":
            return tuple([f"token {slot}" for slot, token in enumerate(state.tokens) if token.at == VOID])
        case "over":
            return ()


@cache  # asked of four pawns at nearly every draw
def can_take_energy(pawn: Pawn) -> bool:
    return pawn.at in HOME_OF and pawn.energy < MAX_ENERGY


def legal_moves(state: State) -> list[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    return [(origin, target) for _, origin, target in map(str.split, _moves_or_pass(state)[:-1])]


def _moves_or_pass(state: State) -> tuple[str, ...]:
    card, seat, shield = state.card, state.player, state.shield
    assert isinstance(card, Card)
    first, second, third, fourth = own = state.pawns_of(seat)
    barred = {first.at, second.at, third.at, fourth.at}
    if shield and state.pawn_on(shield.at):
        barred.add(shield.at)
    has_key = card.is_key_for(seat)
    ways = _ways(card.move, has_key)

    actions = []
    if has_key and BASE in barred and EXIT[seat] not in barred:
        actions.append(f"move {BASE} {EXIT[seat]}")
    for pawn in own:
        for landing, energy_needed, action in ways[pawn.at]:
            if landing not in barred and pawn.energy >= energy_needed:
                actions.append(action)
    actions.append("pass")
    return tuple(actions)


@cache
def _ways(move: int, has_key: bool) -> dict[str, list[tuple[str, int, str]]]:
    """Where a card leads from each space: the landing, the energy needed, and the action."""
    ways: dict[str, list[tuple[str, int, str]]] = {BASE: [], RETIRED: []}
    for space in SPACES:
        landings = [(route.landing, route.energy_needed) for route in routes(space, move)]
        if has_key and space[0] == INNER:
            landings.append((VOID, ENERGY_TO_ENTER[VOID]))
        ways[space] = [(landing, needed, f"move {space} {landing}") for landing, needed in landings]
    return ways
