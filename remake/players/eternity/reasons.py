"""A few words on what an action does."""

from remake.players.eternity.outcomes import Landing, move_of
from remake.rules.eternity.actions import AddEnergy, Pass, TakeToken, parse
from remake.rules.eternity.board import (
    BASE,
    ENERGY_TO_ENTER,
    ENTRY,
    EXIT,
    HOME_OF,
    INNER,
    MIDDLE,
    RING_NAMES,
    VOID,
    routes,
)
from remake.rules.eternity.cards import ENERGIES, MOVES, Card
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.state import Pawn, State, Token

_OPENED = {VOID: "the void", INNER: "the inner ring", MIDDLE: "the middle ring"}


def reason(state: State, action: str) -> str:
    if move := move_of(state, action):
        return _move(state, move)
    match parse(action):
        case AddEnergy(space):
            return _energy(state, space)
        case TakeToken(slot):
            return f"takes {_token(state, state.tokens[slot])}"
        case Pass():
            return "stays put"
    return "draws a card"


def _energy(state: State, space: str) -> str:
    pawn = state.pawn_on(space)
    assert pawn and isinstance(state.card, Card)
    energy = pawn.charged(state.card.energy).energy
    opened = [name for place, name in _OPENED.items() if pawn.energy < ENERGY_TO_ENTER[place] <= energy]
    return f"makes {energy}, enough for {opened[0]}" if opened else f"makes energy {energy}"


def _move(state: State, move: Landing) -> str:
    pawn, target, defender = move
    if defender:
        fight = f"{100 * attacker_sectors(pawn, defender) // SECTORS}% fight"
        if defender.token is None:
            return f"attacks {defender.element.title()}, {fight}"
        return f"takes {_token(state, state.tokens[defender.token])}, {fight}"
    if target == VOID:
        return "enters the void from home" if HOME_OF[pawn.at] == pawn.element else "enters the void"
    if target == ENTRY[pawn.element] and pawn.token is not None:
        token = state.tokens[pawn.token]
        wins = token.element == pawn.element and state.score(pawn.element) == state.options.tokens_to_win - 1
        return "wins the game" if wins else f"brings home {_token(state, token)}"
    if target == state.bolt:
        return "takes the lightning bolt"
    if state.shield and target == state.shield.at and state.shield.turns > 1:
        return "shelters on the shield"
    if pawn.at == BASE:
        return "brings out a pawn"
    return _quiet_move(state, pawn, pawn.moved_to(target))


def _quiet_move(state: State, before: Pawn, after: Pawn) -> str:
    """The weightiest thing that is true of the pawn after the move and was not before."""
    old = _merits(state, before)
    ring = after.at[0]
    plainly = f"moves {'along' if ring == before.at[0] else 'into'} the {RING_NAMES[ring]} ring"
    return next((merit for merit in _merits(state, after) if merit not in old), plainly)


def _merits(state: State, pawn: Pawn) -> list[str]:
    seat, merits = pawn.element, []
    rivals = [other for other in state.pawns if other.element != seat]
    if pawn.token is not None and state.tokens[pawn.token].element in (seat, None):
        if _may_reach(pawn, ENTRY[seat]):
            merits.append("comes within a move of home")
    elif pawn.at[0] == INNER and HOME_OF[pawn.at] == seat and pawn.energy >= ENERGY_TO_ENTER[VOID]:
        merits.append("lines up for the void")
    if not any(_may_reach(rival, pawn.at) for rival in rivals):
        merits.append("gets out of reach")
    carriers = [rival for rival in rivals if rival.token is not None and _may_reach(pawn, rival.at)]
    return merits + [f"chases {rival.element.title()}’s carrier" for rival in carriers]


def _may_reach(pawn: Pawn, space: str) -> bool:
    """Whether any card would take it there."""
    if not pawn.in_rings:
        return pawn.at == BASE and space == EXIT[pawn.element]
    open_to = pawn.energy + max(ENERGIES)
    return any(way.landing == space and way.energy_needed <= open_to for move in MOVES for way in routes(pawn.at, move))


def _token(state: State, token: Token) -> str:
    if token.element is None:
        return "a face-down token"
    return f"{token.element.title()}’s {'own token' if token.element == state.player else 'token'}"
