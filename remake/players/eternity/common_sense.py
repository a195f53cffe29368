"""What a computer below Master never does, because a beginner who saw it would think the computer broken."""

from enum import IntEnum

from remake.players.eternity.outcomes import Landing, move_of
from remake.players.eternity.prospects import is_about_to_win, is_bound_home, may_reach, moves_to
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import AddEnergy, TakeToken, parse
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, RINGS, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.secrets import known_owner, may_own
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State


class Promise(IntEnum):
    """Whether a token is the player's own."""

    NONE = 0
    MAYBE = 1
    SURE = 2


def sensible_actions(state: State) -> tuple[str, ...]:
    """Some of the legal actions, and never none."""
    actions = RULES.legal_actions(state)
    return _homecomings(state, actions) or tuple(each for each in actions if _is_sensible(state, each)) or actions


def promise_of(state: State, slot: int | None) -> Promise:
    if slot is None or not may_own(state, state.player, slot):
        return Promise.NONE
    return Promise.SURE if known_owner(state, slot) else Promise.MAYBE


def promise_of_void(state: State, pawn: Pawn) -> Promise:
    """Of the best token that the pawn would find there. From home, the void turns up one that may be its own."""
    best = _best_in_void(state)
    return Promise.SURE if best and state.board.home_of[pawn.at] == state.player else best


def _best_in_void(state: State) -> Promise:
    slots = [slot for slot, token in enumerate(state.tokens) if token.at == VOID]
    return max((promise_of(state, slot) for slot in slots), default=Promise.NONE)


def _homecomings(state: State, actions: tuple[str, ...]) -> tuple[str, ...]:
    """The moves that bring the most promising token to an empty entry space."""
    entry = state.board.entry[state.player]
    promises = {
        action: promise_of(state, move.pawn.token)
        for action in actions
        if (move := move_of(state, action)) and move.target == entry and not move.defender
    }
    best = max(promises.values(), default=Promise.NONE)
    return tuple(action for action, promise in promises.items() if promise == best) if best else ()


def _is_sensible(state: State, action: str) -> bool:
    if move := move_of(state, action):
        return _is_sensible_move(state, move)
    match parse(action):
        case TakeToken(slot):
            return promise_of(state, slot) == _best_in_void(state)
        case AddEnergy(space):
            assert isinstance(state.card, Card)
            energy = state.pawns[state.number_on(space)].energy
            return energy < ENERGY_TO_ENTER[VOID] or energy + state.card.energy <= MAX_ENERGY
    return True


def _is_sensible_move(state: State, move: Landing) -> bool:
    pawn, target, defender = move
    held, entry = promise_of(state, pawn.token), state.board.entry[state.player]
    if target == VOID:
        return promise_of_void(state, pawn) > held
    if defender:
        # The winner must take the loser's token, and give up its own.
        keeps_its_token = defender.token is None or not held or promise_of(state, defender.token) > held
        return keeps_its_token or is_about_to_win(state, defender)
    if is_bound_home(state, pawn):
        moves = moves_to(state.board, entry)
        return pawn.at == entry or moves[target] <= moves[pawn.at]
    if target == entry and pawn.token is not None:
        return False  # a rival's token would not count, and the pawn would lose its energy
    return pawn.at == BASE or RINGS.index(target[0]) >= RINGS.index(pawn.at[0]) or _has_errand(state, pawn, target)


def _has_errand(state: State, pawn: Pawn, target: str) -> bool:
    """Whether there is a reason to turn away from the void: an item, a rival's carrier, or no token left to fetch."""
    if target == state.bolt or (state.shield and target == state.shield.at) or not _best_in_void(state):
        return True
    carriers = (other for other in state.pawns if other.element != pawn.element and other.token is not None)
    return any(may_reach(state.board, pawn.moved_to(target), carrier.at) for carrier in carriers)
