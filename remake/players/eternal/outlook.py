"""A position as one point of view understands it."""

import numpy as np

from remake.core.game import View
from remake.players.eternal.belief import Belief, habit_of
from remake.players.eternal.hands import FULL_HAND, PLACE, Integers, Wholes
from remake.players.eternal.simple_game import GIFTS
from remake.players.eternal.traits import OF_PILE, UNIT, Trait
from remake.players.eternal.worth import worth_under
from remake.rules.eternal.cards import GAMBLE_SIZE, HAND_SIZE, HIDDEN, WILD
from remake.rules.eternal.memory import SPAN, Memory
from remake.rules.eternal.state import State


def order_of_play(state: State) -> tuple[str, ...]:
    """The seats that are still in, from the one that is to act."""
    seats = state.still_in
    first = seats.index(state.player)
    return seats[first:] + seats[:first]


def is_between_turns(state: State) -> bool:
    return state.phase == "act" and not state.set_played


class Outlook:
    """It remembers the last `span` events. Without `habits`, it takes any hand that fits them to be as dealt."""

    def __init__(self, view: View[State], habits: Integers | None, span: int = SPAN) -> None:
        self.state, self.memory, self._habits = view.state, Memory(view, span), habits
        self.order = order_of_play(view.state)
        self.worth = worth_under(view.state.options)
        self._beliefs: dict[str, Belief] = {}
        self._hands: dict[str, Wholes] = {}
        self._waiting: dict[tuple[str, str], Wholes] = {}
        self.plain = {seat: self._plain_traits(seat) for seat in self.order}

    def belief(self, seat: str) -> Belief:
        if seat not in self._beliefs:
            clues, size = self.memory.clues[seat], len(self.state.hand(seat))
            habit = 1 if self._habits is None else habit_of(clues, size, self._habits)
            self._beliefs[seat] = Belief.of(clues, size, self.memory.unseen, habit)
        return self._beliefs[seat]

    def waiting(self, seat: str, pile: str, gift: str = "") -> Wholes:
        """The row of a seat whose turn it is not. If it is a card short, it gets the gift."""
        top, short = pile[-GAMBLE_SIZE:], seat == self.state.asked
        if (seat, top) not in self._waiting:
            if seat not in self._hands:
                traits = self.worth.given if short else self.worth.resting
                self._hands[seat] = self.plain[seat] + self._mean(seat, traits)
            row = self._waiting[seat, top] = self._hands[seat].copy()
            row[..., OF_PILE] = self._mean(seat, self.worth.beside_pile(top, short))
        return self._waiting[seat, top][GIFTS.index(gift)] if short else self._waiting[seat, top]

    def sketch(self) -> tuple[tuple[str, ...], Wholes]:
        """The position with no looking ahead, and the seat of each row."""
        state, (mover, *rivals) = self.state, self.order
        deck = len(state.deck)
        if state.phase == "last":
            seats, rows = self.order, [self._before_last_set(seat) for seat in self.order]
        elif is_between_turns(state):
            seats, rows = self.order, [self.waiting(seat, state.discard) for seat in self.order]
        else:
            owed, held = state.interrupted or state.phase, len(state.hand(mover))
            pile = state.discard + HIDDEN * (owed in ("act", "discard"))
            deck -= (HAND_SIZE if owed in ("act", "end") else FULL_HAND) - held
            if state.phase == "end" and state.set_played:
                own = self.waiting(mover, pile)
            else:
                own = self.plain[mover] + self._mean(mover, self.worth.in_mid_turn(owed, held, state.set_played))
            seats, rows = (*rivals, mover), [*(self.waiting(seat, pile, HIDDEN) for seat in rivals), own]
        sketch = np.array(rows)
        sketch[:, Trait.DECK] = deck
        sketch[:, Trait.IS_ENDING] = state.phase == "last"
        return seats, sketch

    def _before_last_set(self, seat: str) -> Wholes:
        assert self.state.ended_by
        yet_to_play = self.order[: self.order.index(self.state.ended_by)] or self.order
        if seat not in yet_to_play:
            return self.plain[seat]
        return self.plain[seat] + self._mean(seat, self.worth.last[len(self.state.hand(seat))])

    def _mean(self, seat: str, traits: Wholes) -> Wholes:
        hand = self.state.hand(seat)
        row: Wholes = self.belief(seat).mean(traits) if HIDDEN in hand else traits[PLACE[hand]]
        return row

    def _plain_traits(self, seat: str) -> Wholes:
        """Those that do not depend on the seat's cards."""
        state, unseen = self.state, self.memory.unseen
        row = np.zeros(len(Trait))
        row[Trait.SCORE] = UNIT * state.score(seat)
        row[Trait.IS_HIDDEN] = UNIT * (HIDDEN in state.hand(seat))
        row[Trait.MAY_NOT_ASK] = UNIT * (seat in state.may_not_ask)
        # A few cards say little about those to come, so a full hand of the usual mix is counted in.
        usual = self.worth.share_of_wilds
        row[Trait.WILDS_UNSEEN] = (UNIT * unseen.count(WILD) + FULL_HAND * usual) // (len(unseen) + FULL_HAND)
        row[Trait.WILDS_IN_GAME] = usual
        return row
