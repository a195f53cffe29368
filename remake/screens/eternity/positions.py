"""Made-up positions, for the lessons and the help's pictures."""

from collections.abc import Sequence

from remake.rules.eternity import RULES
from remake.rules.eternity.cards import CARDS, Card, Disaster
from remake.rules.eternity.state import CARRIED, PAWNS_EACH, Pawn, State


def position_with(seats: tuple[str, ...], pawns: Sequence[Pawn], cards: Sequence[Card | Disaster] = ()) -> State:
    """An opening in which these pawns are out, and these cards are the next to be drawn."""
    state = RULES.start(seats, seats[0], 1, {})
    placed = []
    for seat in seats:
        own = [pawn for pawn in pawns if pawn.element == seat]
        placed += own + [Pawn(seat)] * (PAWNS_EACH - len(own))
    carried = [pawn.token for pawn in pawns]
    tokens = [token._replace(at=CARRIED) if slot in carried else token for slot, token in enumerate(state.tokens)]
    deck = state.deck
    for card in reversed(cards):
        number = bytes([CARDS.index(card)])
        deck = deck.replace(number, b"", 1) + number
    return state._replace(pawns=tuple(placed), tokens=tuple(tokens), deck=deck)
