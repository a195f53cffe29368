"""The tips of a first game of Eternity."""

from collections.abc import Iterator

from remake.core.game import View
from remake.rules.eternity.board import BASE, INNER, VOID
from remake.rules.eternity.events import DisasterStruck
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.state import State
from remake.screens.eternity.trails import rivals_trails
from remake.screens.eternity.words import count_tokens
from remake.screens.table.tips import Tip

_TIPS = {
    "goal": "Bring {tokens} of your own from the void in the middle to your base. Each turn begins with a card.",
    "key": "A pawn leaves its base only on a card of your own element, or on a move of 1. Until then you pass.",
    "exit": "This card opens your base. Click the X on your exit space, or drag the glowing pawn there.",
    "energy": "Energy is never spent. A pawn needs 2 for the middle ring, 4 for the inner ring and 8 for the void.",
    "move": "Pawns go clockwise by exactly the card’s move. The first step may be into the next ring, in or out.",
    "fight": "Landing on another pawn starts a fight. Energy and home ground help; point at the X for your odds.",
    "inner": "With 8 energy, a pawn in the inner ring can enter the void on a card of your element or a move of 1.",
    "void": "You can enter the void. From your home quadrant, that also turns up one of your own tokens.",
    "token": "Only your own tokens count. A face-down one stays a mystery until a pawn brings it home.",
    "carry": "Take the token to the arrow that points at your base. Land on it exactly; you may always pass.",
    "disaster": "A disaster clears the rings of all pawns but its own element’s. The deck shows how many are to come.",
    "bolt": "The pawn that lands on the lightning bolt gains 1 to 5 energy.",
    "shield": "A pawn on the shield cannot be attacked, and disasters spare it. The shield lasts three rounds.",
    "trail": "A string of beads shows where each rival has moved since your last turn.",
}


def tips_for(view: View[State]) -> Iterator[Tip]:
    """The tips that matter now, most pressing first."""
    tokens = count_tokens(view.state.options.tokens_to_win)
    names = (name for name, matters in _matters(view).items() if matters)
    return (Tip(f"eternity-{name}", _TIPS[name].format(tokens=tokens)) for name in names)


def _matters(view: View[State]) -> dict[str, object]:
    state = view.state
    moves = list(legal_moves(state)) if state.phase == "move" else []
    own = state.pawns_of(state.player)
    return {
        "goal": True,
        "key": state.phase == "move" and not moves and not any(pawn.in_rings for pawn in own),
        "exit": moves and all(origin == BASE for origin, _ in moves),
        "energy": state.phase == "energy",
        "token": state.phase == "token",
        "void": any(target == VOID for _, target in moves),
        "move": any(origin != BASE for origin, _ in moves),
        "fight": any(state.pawn_on(target) for _, target in moves),
        "carry": any(pawn.token is not None for pawn in own),
        "inner": any(pawn.at[0] == INNER for pawn in own),
        "disaster": any(isinstance(event, DisasterStruck) for event in view.events[-20:]),
        "bolt": state.bolt,
        "shield": state.shield,
        "trail": rivals_trails(view),
    }
