"""A few words on what an action does."""

from remake.players.eternity.outcomes import Move, move_of
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, ENTRY, HOME_OF, INNER, MIDDLE, RING_NAMES, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.state import TOKENS_EACH, State, Token

_OPENED = {VOID: "the void", INNER: "the inner ring", MIDDLE: "the middle ring"}


def reason(state: State, action: str) -> str:
    if move := move_of(state, action):
        return _move(state, move)
    match action.split():
        case ["energy", space]:
            return _energy(state, space)
        case ["token", slot]:
            return f"takes {_token(state, state.tokens[int(slot)])}"
        case ["pass"]:
            return "stays put"
    return "draws a card"


def _energy(state: State, space: str) -> str:
    pawn = state.pawn_on(space)
    assert pawn and isinstance(state.card, Card)
    energy = pawn.charged(state.card.energy).energy
    opened = [name for place, name in _OPENED.items() if pawn.energy < ENERGY_TO_ENTER[place] <= energy]
    return f"makes {energy}, enough for {opened[0]}" if opened else f"makes energy {energy}"


def _move(state: State, move: Move) -> str:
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
        wins = token.element == pawn.element and state.score(pawn.element) == TOKENS_EACH - 1
        return "wins the game" if wins else f"brings home {_token(state, token)}"
    if target == state.bolt:
        return "takes the lightning bolt"
    if state.shield and target == state.shield.at and state.shield.turns > 1:
        return "shelters on the shield"
    if pawn.at == BASE:
        return "brings out a pawn"
    return _plain_move(state, move)


def _plain_move(state: State, move: Move) -> str:
    ring = move.target[0]
    return f"moves {'along' if ring == move.pawn.at[0] else 'into'} the {RING_NAMES[ring]} ring"


def _token(state: State, token: Token) -> str:
    if token.element is None:
        return "a face-down token"
    return "its own token" if token.element == state.player else f"{token.element.title()}’s token"
