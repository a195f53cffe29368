"""Positions for the tests of Eternity's players: set up by hand, or met in play."""

from functools import cache

from remake import Match, computer
from remake.core.chance import Generator
from remake.core.game import View
from remake.rules.eternity import RULES
from remake.rules.eternity.board import RETIRED
from remake.rules.eternity.cards import Card
from remake.rules.eternity.state import CARRIED, RETURNED, Pawn, Token

TABLES = (("fire", "earth"), ("air", "earth"), ("fire", "earth", "water"), ("fire", "air", "earth", "water"))


def position(*pawns, move=1, energy=0, face_up=(), home=0, **changes):
    """Fire to move against Air. Slots 0 to 3 hold Fire's tokens, of which it has brought the last `home` home."""
    tokens = [Token("fire" if slot < 4 else "air", slot in face_up) for slot in range(8)]
    for pawn in pawns:
        if pawn.token is not None:
            tokens[pawn.token] = tokens[pawn.token]._replace(at=CARRIED)
    tokens[4 - home : 4] = [Token("fire", True, RETURNED)] * home
    pawns += (Pawn("fire", RETIRED),) * home
    lined_up = [([pawn for pawn in pawns if pawn.element == seat] + [Pawn(seat)] * 4)[:4] for seat in ("fire", "air")]
    state = RULES.start(("fire", "air"), "fire", 1, {})._replace(
        phase="energy" if energy else "move",
        card=Card("fire", energy, move),
        pawns=(*lined_up[0], *lined_up[1]),
        tokens=tuple(tokens),
    )
    return state._replace(**changes)


def with_air_needing_one(state):
    air_home = (Token("air", True, RETURNED),) * 3
    return state._replace(pawns=(*state.pawns[:5], *[Pawn("air", RETIRED)] * 3), tokens=(*state.tokens[:5], *air_home))


def view_of(state):
    return View(state.player, RULES.conceal(state, state.player), (), RULES.legal_actions(state))


@cache
def played(seats, seed=1, preset="As in the Manual"):
    """A whole game. One choice in six is a random one, which leads to odd corners of the rules."""
    match, whim = Match.new("eternity", seats, seed, options=RULES.presets[preset]), Generator(seed)
    careful, careless = computer("eternity", "offensive"), computer("eternity", "random", seed)
    while not match.is_over:
        match.play((careful if whim.below(6) else careless).choose(match.view(match.player)))
    return match


def steps(match):
    """Each state, its action and the state that followed."""
    return [(match.state_at(n), match.action_at(n), match.state_at(n + 1)) for n in range(match.length)]


# Moves that chance can decide in unusual ways, and that a few games may not come to.
RARE_MOVES = {
    "a bolt": (position(Pawn("fire", "O8", 6), bolt="O9"), "move O8 O9"),
    "a fight out of the base": (position(Pawn("air", "O4", 9, 5)), "move base O4"),
    "a face-down token brought home": (position(Pawn("fire", "O2", 8, 0), face_up=[4]), "move O2 O3"),
    "a rival's token brought home": (position(Pawn("fire", "O2", 8, 4), face_up=[4]), "move O2 O3"),
    "a fight on the entry space for a face-down token": (
        position(Pawn("fire", "O2", 3, 1), Pawn("air", "O3", 5, 0), face_up=[1], home=2),
        "move O2 O3",
    ),
    "the void from home while the last own token may be carried": (
        position(Pawn("fire", "I0", 8, 4), Pawn("air", "O20", 1, 5), Pawn("air", "O21", 1, 0), home=3),
        "move I0 void",
    ),
    "the void from abroad": (position(Pawn("fire", "I5", 9)), "move I5 void"),
    "the last card of the deck": (position(Pawn("fire", "O8"), deck=b""), "move O8 O9"),
}
