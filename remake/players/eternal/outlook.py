"""A position as one point of view understands it."""

from collections.abc import Sequence

from remake.core.game import View
from remake.players.eternal.belief import Belief
from remake.players.eternal.hands import FULL_HAND, ONE, counted, safe_gambles, with_card
from remake.players.eternal.model import Model, share_of_win
from remake.players.eternal.weights import POINT
from remake.rules.eternal.cards import HAND_SIZE, HIDDEN
from remake.rules.eternal.memory import Memory
from remake.rules.eternal.state import State


def order_of_play(state: State) -> tuple[str, ...]:
    """The seats that are still in, from the one that is to act."""
    seats = state.still_in
    first = seats.index(state.player)
    return seats[first:] + seats[:first]


class Outlook:
    def __init__(self, model: Model, view: View[State]) -> None:
        self.model, self.state, self.memory = model, view.state, Memory(view)
        self.unseen = counted(self.memory.unseen)
        self.order = order_of_play(view.state)
        self.scores = {seat: view.state.score(seat) for seat in self.order}
        self.worth = model.worth(len(view.state.deck), len(self.order))
        self._beliefs: dict[str, Belief] = {}
        self._standings: dict[tuple[Belief, str], int] = {}
        self._offers: dict[tuple[str, str], int] = {}

    def belief(self, seat: str) -> Belief:
        if seat not in self._beliefs:
            clues, size = self.memory.clues[seat], len(self.state.hand(seat))
            habit = self.model.weights.habits[clues.story] if size == HAND_SIZE else 1
            self._beliefs[seat] = Belief.of(clues, size, self.unseen, habit)
        return self._beliefs[seat]

    def prospects(self, seats: Sequence[str], hands: Sequence[Belief], pile: str, given: str) -> tuple[list[int], int]:
        """The standings of seats that are about to move in this order, and the threat of the first.

        A hand that is a card short is `given` one.
        """
        standings = []
        for seat, hand in zip(seats, hands, strict=True):
            key = hand, "" if hand.size == HAND_SIZE else given
            if key not in self._standings:
                worth = self.worth.given[given] if key[1] else self.worth.resting
                self._standings[key] = POINT * self.scores[seat] + hand.mean(worth)
            standings.append(self._standings[key])
        standings[0] += self._offer(seats[0], pile[-1:])
        safe = safe_gambles(pile, "" if hands[0].size == HAND_SIZE else given)
        return standings, 0 if safe is None else hands[0].mean(safe)

    def _offer(self, seat: str, card: str) -> int:
        """What the top discard is worth to the seat that moves next."""
        if (seat, card) not in self._offers:
            hand, table = self.belief(seat), self.worth.on_offer[card]
            self._offers[seat, card] = hand.mean(table if hand.size == HAND_SIZE else with_card(table, HIDDEN))
        return self._offers[seat, card]

    def between_turns(self) -> tuple[list[int], int]:
        return self.prospects(self.order, [self.belief(seat) for seat in self.order], self.state.discard, "")

    def chances(self) -> dict[str, int]:
        """The probability that each seat that is still in wins, without looking ahead."""
        state = self.state
        if state.phase == "last":
            finals = self.final_scores()
            return {
                seat: share_of_win(finals[place], finals[:place] + finals[place + 1 :])
                for place, seat in enumerate(self.order)
            }
        if state.phase == "act" and not state.set_played:
            return self._chances(self.order, len(state.deck), *self.between_turns())
        return self._chances_in_mid_turn()

    def _chances_in_mid_turn(self) -> dict[str, int]:
        """As if the turn had been played out in the usual way."""
        state, (mover, *rivals) = self.state, self.order
        owed = state.interrupted or state.phase
        pile = state.discard + HIDDEN * (owed in ("act", "discard"))
        standings, threat = self.prospects(rivals, [self.belief(seat) for seat in rivals], pile, HIDDEN)
        hand, size = self.belief(mover), HAND_SIZE if owed == "end" else FULL_HAND
        worth = self.worth.filled[size][hand.size] if state.set_played else self.worth.with_set[size]
        standings.append(POINT * self.scores[mover] + hand.mean(worth))
        return self._chances([*rivals, mover], max(0, len(state.deck) - size + hand.size), standings, threat)

    def _chances(self, order: Sequence[str], deck: int, standings: Sequence[int], threat: int) -> dict[str, int]:
        return {seat: self.model.chance(deck, standings, threat, place) for place, seat in enumerate(order)}

    def final_scores(self) -> list[dict[int, int]]:
        """For each seat in order, the probability of each score, once the deck has run out."""
        assert self.state.ended_by
        to_play = self.order[: self.order.index(self.state.ended_by)] or self.order
        return [
            self.belief(seat).final_scores(self.scores[seat]) if seat in to_play else {self.scores[seat]: ONE}
            for seat in self.order
        ]
