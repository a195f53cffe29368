"""Imagining the cards that a player cannot see."""

import numpy as np

from remake.core.chance import Generator
from remake.players.eternal.belief import Belief, habit_of
from remake.players.eternal.hands import HANDS, Integers
from remake.rules.eternal.cards import HIDDEN, without
from remake.rules.eternal.memory import Memory
from remake.rules.eternal.state import State


def likely_deal(state: State, memory: Memory, habits: Integers, chance: Generator) -> State | None:
    """Players keep their good cards, so each hand is drawn as often as it is held, and not as often as it is dealt.

    None if the first hands leave nothing that fits a later one.
    """
    hands, unseen = [], memory.unseen
    for seat, hand in zip(state.seats, state.hands, strict=True):
        if HIDDEN in hand:
            clues, size = memory.clues[seat], len(hand)
            belief = Belief.of(clues, size, unseen, habit_of(clues, size, habits))
            if not belief.total:
                return None
            place = np.searchsorted(belief.weights.cumsum(), chance.below(belief.total), side="right")
            hands.append(HANDS[size][place])
            unseen = without(unseen, without(hands[-1], clues.known))
        else:
            hands.append(hand)
    return state._replace(hands=tuple(hands), deck="".join(chance.shuffled(unseen))[: len(state.deck)])
