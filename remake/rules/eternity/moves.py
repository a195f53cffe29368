"""What the player may do."""

from functools import cache

from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, EXIT, INNER, RETIRED, SPACES, VOID, routes
from remake.rules.eternity.cards import Card
from remake.rules.eternity.state import MAX_ENERGY, State

_Way = tuple[str, int, str]  # where it lands, the energy that it needs, and its action
_ENERGY_TO = {space: f"energy {space}" for space in SPACES}


def legal_actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "draw":
            return ("draw",)
        case "move":
            return _moves_or_pass(state)
        case "energy":
            return energy_actions(state)
        case "token":
            return tuple([f"token {slot}" for slot, token in enumerate(state.tokens) if token.at == VOID])
        case "over":
            return ()


def energy_actions(state: State) -> tuple[str, ...]:
    """One for each of the player's pawns that is in the rings and has room for more."""
    actions: tuple[str, ...] = ()
    for pawn in state.pawns_of(state.player):
        if pawn.at in _ENERGY_TO and pawn.energy < MAX_ENERGY:
            actions += (_ENERGY_TO[pawn.at],)
    return actions


def legal_moves(state: State) -> list[tuple[str, str]]:
    """From where and to where the drawn card lets the player move."""
    return [(origin, target) for _, origin, target in map(str.split, _moves_or_pass(state)[:-1])]


def _moves_or_pass(state: State) -> tuple[str, ...]:
    seat, shield = state.player, state.shield
    first, second, third, fourth = own = state.pawns_of(seat)
    own_places = {first.at, second.at, third.at, fourth.at}
    sheltered = shield.at if shield else ""
    way_out, ways = _ways_for(state.card, seat)

    actions = [way_out] if way_out and BASE in own_places and EXIT[seat] not in own_places else []
    for pawn in own:
        for landing, energy_needed, action in ways[pawn.at]:
            if pawn.energy < energy_needed or landing in own_places:
                continue
            if landing != sheltered or not state.pawn_on(landing):
                actions.append(action)
    actions.append("pass")
    return tuple(actions)


@cache
def _ways_for(card: Card, seat: str) -> tuple[str | None, dict[str, tuple[_Way, ...]]]:
    """The action that brings a pawn out, if the card allows one, and where the card leads from each space."""
    has_key = card.is_key_for(seat)
    return f"move {BASE} {EXIT[seat]}" if has_key else None, _ways(card.move, has_key)


@cache
def _ways(move: int, has_key: bool) -> dict[str, tuple[_Way, ...]]:
    ways: dict[str, tuple[_Way, ...]] = {BASE: (), RETIRED: ()}
    for space in SPACES:
        landings = [(route.landing, route.energy_needed) for route in routes(space, move)]
        if has_key and space[0] == INNER:
            landings.append((VOID, ENERGY_TO_ENTER[VOID]))
        ways[space] = tuple((landing, needed, f"move {space} {landing}") for landing, needed in landings)
    return ways
