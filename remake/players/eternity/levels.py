"""What each level sees of a position, and how rashly it acts."""

from typing import NamedTuple

from remake.core.seats import MASTER
from remake.players.eternity import layout
from remake.players.eternity.common_sense import sensible_actions
from remake.players.eternity.layout import Block
from remake.rules.eternity import RULES
from remake.rules.eternity.board import LARGE, SMALL, VOID
from remake.rules.eternity.state import Pawn, State


class Level(NamedTuple):
    """The blur and the tastes are in thousandths of the logarithm of the odds of winning, as appeals are."""

    taste_for_passing: int  # a pass is often best by a hair, and is dull to play against
    overlooks: tuple[Block, ...] = ()  # what the network knows and this level does not think of
    minds_rivals: bool = False  # if not, it runs its own race, and sees only the rivals that carry its tokens
    blur: int = 0
    boldness: int = 0  # how many sectors fewer than its temperament asks are enough for a fight
    taste_for_fights: int = 0  # besides the temperament's
    taste_for_guessing: int = 0  # entering the void for a token that may not be its own


_PERILS = (layout.DANGER, layout.EXPOSED, layout.SHELTERED, layout.BLOCKED)
_PLANS = (layout.THREAT, layout.NEAR_BOLT, layout.POWER)

_MASTER = Level(-45, minds_rivals=True)
_ADEPT = Level(-25, blur=10, taste_for_fights=-30)
_APPRENTICE = Level(-90, blur=100, boldness=2, taste_for_fights=160)
_NOVICE = Level(-400, _PERILS + _PLANS, blur=250, boldness=3, taste_for_fights=200, taste_for_guessing=1000)

LEVELS = {
    LARGE: {MASTER: _MASTER, 3: _ADEPT, 2: _APPRENTICE, 1: _NOVICE},
    # Rivals are always near on the small board, and one move counts for more of the game.
    SMALL: {
        MASTER: _MASTER,
        3: _ADEPT._replace(taste_for_passing=-45, minds_rivals=True, blur=20),
        2: _APPRENTICE._replace(taste_for_passing=-150, blur=175, boldness=3, taste_for_fights=250),
        1: _NOVICE._replace(blur=300, taste_for_fights=300),
    },
}


def considered(state: State, level: int) -> tuple[str, ...]:
    return RULES.legal_actions(state) if level == MASTER else sensible_actions(state)


def as_noticed(state: State, seat: str, level: int) -> State:
    """A position between turns, as a seat of this level thinks of it.

    Below Master, a rival's token that it won in a fight is as good as back in the void, so it sees no point in
    guarding it.
    """
    if level == MASTER:
        return state
    pawns, tokens, minds_rivals = list(state.pawns), list(state.tokens), LEVELS[state.board][level].minds_rivals
    for number, pawn in enumerate(pawns):
        owner = None if pawn.token is None else tokens[pawn.token].element
        if not pawn.in_rings or owner == seat:
            continue
        if pawn.element != seat and not minds_rivals:
            pawns[number] = Pawn(pawn.element)
        elif pawn.element == seat and owner:
            pawns[number] = pawn.carrying(None)
        if pawn.token is not None and pawns[number].token is None:
            tokens[pawn.token] = tokens[pawn.token]._replace(at=VOID)
    return state._replace(pawns=tuple(pawns), tokens=tuple(tokens))
