"""Eternal's baseline.

It takes a safe gamble, plays its longest set at once, takes a discard that makes a set, and keeps the cards that are
nearest to a set.
"""

from functools import cache

from remake.core.game import View
from remake.rules.eternal.actions import PlaySet
from remake.rules.eternal.cards import COPIES, GAMBLE_SIZE, in_order, kind_of_set, points, sets_in, without
from remake.rules.eternal.state import State


class Baseline:
    def choose(self, view: View[State]) -> str:
        state, legal = view.state, view.legal_actions()
        hand = state.hand(view.seat)
        if "gamble discard" in legal and kind_of_set(hand + state.discard[-GAMBLE_SIZE:]):
            return "gamble discard"
        # Taking the discard comes first, since the set that it makes may be longer than one already held.
        if "draw discard" in legal and _best_points(hand + state.discard[-1]) > _best_points(hand):
            return "draw discard"
        if playable := [cards for cards in sets_in(hand) if str(PlaySet(cards)) in legal]:
            return str(PlaySet(max(playable, key=lambda cards: (len(cards), _nearness(without(hand, cards))))))
        match state.phase:
            case "act":
                return "draw deck"
            case "refill":
                return "refill deck"
            case "discard":
                return f"discard {max(hand, key=lambda card: _nearness(without(hand, card)))}"
        return "end"


def _best_points(cards: str) -> int:
    return max(map(points, sets_in(in_order(cards))), default=0)


@cache
def _nearness(cards: str) -> int:
    """What the best set would score after one more card, summed over the whole deck."""
    return sum(copies * _best_points(cards + card) for card, copies in COPIES.items())
