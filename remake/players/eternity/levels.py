"""What each level sees of a position, and what it would never do."""

from typing import NamedTuple

from remake.core.seats import MASTER
from remake.players.eternity import layout
from remake.players.eternity.layout import Block
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import Move, TakeToken, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.secrets import may_own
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
    1: Level(_PERILS + _PLANS, minds_rivals=False, blur=150, rashness=30, haste=1000),
}

SHORTLIST = 3  # below Master, a player wavers between its few best actions and no others


def considered(state: State, level: int) -> tuple[str, ...]:
    """The legal actions, less those that would take a hostage, which only a Master does."""
    actions = RULES.legal_actions(state)
    if level == MASTER:
        return actions
    hopeful = [
        slot for slot, token in enumerate(state.tokens) if token.at == VOID and may_own(state, state.player, slot)
    ]

    def is_mannerly(action: str) -> bool:
        match parse(action):
            case TakeToken(slot):
                return slot in hopeful or not hopeful
            case Move(_, target) if target == VOID:
                return bool(hopeful)
        return True

    return tuple(filter(is_mannerly, actions))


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
