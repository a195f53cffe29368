"""Eternal's baseline.

It takes a safe gamble, takes a discard that lengthens its best set or else asks the next player for such a card, then
plays its longest set, and keeps the cards that are nearest to a set.
"""

from functools import cache, partial

from remake.core.game import View
from remake.rules.eternal.actions import Ask, PlaySet
from remake.rules.eternal.cards import GAMBLE_SIZE, NUMBERS, kind_of_set, longest_set, sets_in, without
from remake.rules.eternal.options import Options
from remake.rules.eternal.state import State


class Baseline:
    def choose(self, view: View[State]) -> str:
        state, legal = view.state, view.legal_actions()
        hand, nearness = state.hand(view.seat), partial(_nearness, state.options)
        if "gamble discard" in legal and kind_of_set(hand + state.discard[-GAMBLE_SIZE:]):
            return "gamble discard"
        # Taking the discard comes first, since the set that it makes may be longer than one already held.
        if "draw discard" in legal and _lengthens(hand, state.discard[-1]):
            return "draw discard"
        if wanted := [card for card in NUMBERS if _lengthens(hand, card)]:
            card = max(wanted, key=lambda card: (len(longest_set(hand + card)), nearness(hand + card)))
            if (ask := str(Ask(_next_player(state), card))) in legal and state.deck:
                return ask
        if playable := [cards for cards in sets_in(hand) if str(PlaySet(cards)) in legal]:
            return str(PlaySet(max(playable, key=lambda cards: (len(cards), nearness(without(hand, cards))))))
        match state.phase:
            case "act":
                return "draw deck"
            case "refill":
                return "refill deck"
            case "discard" | "give":
                return f"{state.phase} {max(hand, key=lambda card: nearness(without(hand, card)))}"
        return "end"


def _next_player(state: State) -> str:
    seats = state.still_in
    return seats[(seats.index(state.player) + 1) % len(seats)]


def _lengthens(hand: str, card: str) -> bool:
    return len(longest_set(hand + card)) > len(longest_set(hand))


@cache
def _nearness(options: Options, cards: str) -> int:
    """What the best set would score after one more card, summed over the whole deck."""
    return sum(options.points(longest_set(cards + card)) for card in options.full_deck)
