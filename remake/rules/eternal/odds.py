"""The odds of a gamble, as its player could count them."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from remake.core.chance import Odds
from remake.core.game import View
from remake.rules.eternal.actions import DISCARD
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, in_order, kind_of_set
from remake.rules.eternal.memory import Memory
from remake.rules.eternal.state import State


def gamble_odds(view: View[State], source: str) -> Odds:
    """Of making a set of eight, for the seat to act, from its own view and a source that has three cards."""
    hand = view.state.hand(view.state.player)
    if source == DISCARD:
        return Odds(int(kind_of_set(hand + view.state.discard[-GAMBLE_SIZE:]) is not None), 1)
    return odds_of_eight(hand, Memory(view).unseen)


def odds_of_eight(hand: str, unseen: str) -> Odds:
    """Any three of the unseen cards are taken to be as likely as any others."""
    ways = sum(prod(comb(unseen.count(card), three.count(card)) for card in set(three)) for three in _completing(hand))
    return Odds(ways, comb(len(unseen), GAMBLE_SIZE))


@cache
def _completing(hand: str) -> list[str]:
    """Each three cards that would make the hand a set of eight."""
    threes = map("".join, combinations_with_replacement(CARDS, GAMBLE_SIZE))
    return [three for three in threes if kind_of_set(in_order(hand + three))]
