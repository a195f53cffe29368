"""How lucky a draw is: what its card is worth, beside what the deck's cards are worth on average.

Looking ahead in full from every card would take too long, so a card's energy and its move are weighed apart and added.
That is a little rough, but the drawn card is weighed just as the others are, so the luck still averages zero.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from remake.core.seats import SEATS
from remake.players.eternity.network import Shares, appraise
from remake.players.eternity.search import weighed
from remake.rules.eternity import RULES
from remake.rules.eternity.cards import CARDS, Card, Disaster
from remake.rules.eternity.state import State


def luck_of(state: State, drawn: Card | Disaster) -> Shares:
    """For each seat, of this card's being drawn in a known position."""
    kinds, prospects = _kinds(state.player), _Prospects(state)
    counts = Counter(map(kinds.__getitem__, state.deck))
    worths = {card: prospects.worth(card) for card in counts}
    totals = {seat: sum(worths[card][seat] * count for card, count in counts.items()) for seat in state.seats}
    return {seat: share - totals[seat] // len(state.deck) for seat, share in worths[kinds[CARDS.index(drawn)]].items()}


@cache
def _kinds(seat: str) -> list[Card | Disaster]:
    """For each card, one that plays just as it does: its element only decides whether it is a key."""
    other = SEATS[SEATS.index(seat) - 1]
    return [
        card._replace(element=seat if card.is_key_for(seat) else other) if isinstance(card, Card) else card
        for card in CARDS
    ]


class _Prospects:
    def __init__(self, state: State) -> None:
        self._state = state
        (self._idle,) = self._passing([state])
        self._after = {"pass": self._idle}  # each move, made with no energy added
        self._by_move: dict[tuple[str, int], Shares] = {}
        self._by_energy = {0: self._idle}

    def worth(self, card: Card | Disaster) -> Shares:
        if isinstance(card, Disaster):
            on_top = bytes([CARDS.index(card)])
            deck = self._state.deck.replace(on_top, b"", 1) + on_top
            return appraise([RULES.apply(self._state._replace(deck=deck), "draw")[0]])[0]
        moved, charged = self._moving(card), self._charging(card)
        return {seat: moved[seat] + charged[seat] - idle for seat, idle in self._idle.items()}

    def _moving(self, card: Card) -> Shares:
        if (kind := (card.element, card.move)) not in self._by_move:
            state = self._state._replace(card=card, phase="move")
            actions = RULES.legal_actions(state)
            new = [action for action in actions if action not in self._after]
            self._after |= {option.action: option.shares for option in weighed(state, new)}
            self._by_move[kind] = self._best(self._after[action] for action in actions)
        return self._by_move[kind]

    def _charging(self, card: Card) -> Shares:
        if card.energy not in self._by_energy:
            state = self._state._replace(card=card, phase="energy")
            charged = [RULES.apply(state, action)[0] for action in RULES.legal_actions(state)]
            self._by_energy[card.energy] = self._best(self._passing(charged) or [self._idle])
        return self._by_energy[card.energy]

    def _best(self, choices: Iterable[Shares]) -> Shares:
        return max(choices, key=lambda shares: shares[self._state.player])

    @staticmethod
    def _passing(states: list[State]) -> list[Shares]:
        return appraise([RULES.apply(state, "pass")[0] for state in states])
