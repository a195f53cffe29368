"""What each level sees of a position, and what it would never do."""

from enum import IntEnum
from typing import NamedTuple

from remake.core.seats import MASTER
from remake.players.eternity import layout
from remake.players.eternity.layout import Block
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import Move, TakeToken, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.secrets import known_owner, may_own
from remake.rules.eternity.state import Pawn, State


class Level(NamedTuple):
    """The amounts are in thousandths of the logarithm of the odds of winning, as appeals are."""

    overlooks: tuple[Block, ...] = ()  # what the network knows and this level does not think of
    minds_rivals: bool = True  # if not, it runs its own race, and sees only the rivals that carry its tokens
    blur: int = 0
    rashness: int = 0  # what a fight adds, besides the temperament's taste
    haste: int = 0  # what entering the void for a token adds, from home or not


_PERILS = (layout.DANGER, layout.EXPOSED, layout.SHELTERED, layout.BLOCKED)
_PLANS = (layout.THREAT, layout.NEAR_BOLT, layout.POWER)

LEVELS = {
    MASTER: Level(),
    3: Level(_PERILS, blur=35),
    2: Level(_PERILS, minds_rivals=False, blur=180, rashness=30),
    1: Level(_PERILS + _PLANS, minds_rivals=False, blur=210, rashness=30, haste=1000),
}


class _Promise(IntEnum):
    """Whether a token is the player's own."""

    NONE = 0
    MAYBE = 1
    SURE = 2


def considered(state: State, level: int) -> tuple[str, ...]:
    """The legal actions. Below Master, a player goes to the void for its own tokens alone, and takes no hostage."""
    actions = RULES.legal_actions(state)
    return actions if level == MASTER else tuple(action for action in actions if _is_plain_dealing(state, action))


def _is_plain_dealing(state: State, action: str) -> bool:
    match parse(action):
        case TakeToken(slot):
            return _promise(state, slot) == _best_promise(state)
        case Move(origin, target) if target == VOID:
            pawn, best = state.pawns[state.number_on(origin)], _best_promise(state)
            if best == _Promise.MAYBE and state.board.home_of[origin] == state.player:
                best = _Promise.SURE  # the void will turn one up
            return best > _promise(state, pawn.token)
    return True


def _promise(state: State, slot: int | None) -> _Promise:
    if slot is None or not may_own(state, state.player, slot):
        return _Promise.NONE
    return _Promise.SURE if known_owner(state, slot) else _Promise.MAYBE


def _best_promise(state: State) -> _Promise:
    slots = [slot for slot, token in enumerate(state.tokens) if token.at == VOID]
    return max((_promise(state, slot) for slot in slots), default=_Promise.NONE)


def as_seen(state: State, seat: str, level: int) -> State:
    """A position between turns, as a seat of this level thinks of it.

    Below Master, a rival's token that it won in a fight is as good as back in the void, so it sees no point in
    guarding it.
    """
    if level == MASTER:
        return state
    pawns, tokens = list(state.pawns), list(state.tokens)
    for number, pawn in enumerate(pawns):
        owner = None if pawn.token is None else tokens[pawn.token].element
        if not pawn.in_rings or owner == seat:
            continue
        if pawn.element != seat and not LEVELS[level].minds_rivals:
            pawns[number] = Pawn(pawn.element)
        elif pawn.element == seat and owner:
            pawns[number] = pawn.carrying(None)
        if pawn.token is not None and pawns[number].token is None:
            tokens[pawn.token] = tokens[pawn.token]._replace(at=VOID)
    return state._replace(pawns=tuple(pawns), tokens=tuple(tokens))
