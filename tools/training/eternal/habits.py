"""Learning which hands players hold after each kind of turn, by counting."""

import numpy as np

from remake.players.eternal.belief import NO_TELL, TELLS, Belief, tell_of
from remake.players.eternal.hands import COUNTS, PLACE, TURNED, Integers, Wholes, places_of
from remake.players.eternal.weights import USUAL
from remake.rules.eternal.cards import HAND_SIZE, NUMBERS
from remake.rules.eternal.memory import LastChange, Memory
from remake.rules.eternal.state import State

# Each hand's place once the circle of numbers is mirrored about the 1
_MIRRORED = places_of(COUNTS[HAND_SIZE][:, [0, *range(len(NUMBERS) - 1, 0, -1), len(NUMBERS)]], HAND_SIZE)
_DOUBT = 5  # the weight of "nothing special", in samples, which keeps rare hands sensible


class Tally:
    """How often each hand was really held, and how often the clues alone would have expected it."""

    def __init__(self) -> None:
        self._held, self._expected = np.zeros((2, len(LastChange), len(TELLS), len(_MIRRORED)))

    def note(self, memory: Memory, state: State) -> None:
        """The memory is that of the seat to act, and the state is the true one."""
        for seat in state.rivals:
            if not (clues := memory.clues[seat]).swaps:
                last_change, tell, places = tell_of(clues)
                belief = Belief.of(clues, HAND_SIZE, memory.unseen)
                self._held[last_change, tell, places[PLACE[state.hand(seat)]]] += 1
                self._expected[last_change, tell, places] += belief.weights / belief.total

    def habits(self) -> Integers:
        """A hand shares its counts with its mirror image. Without a tell, it shares them with its turnings too."""
        held, expected = (counts + counts[..., _MIRRORED] for counts in (self._held, self._expected))
        by_story = _ratio(_turned(held.sum(axis=1, keepdims=True)), _turned(expected.sum(axis=1, keepdims=True)), 1)
        habits = _ratio(held, expected, by_story)
        habits[:, NO_TELL] = _ratio(_turned(held[:, NO_TELL]), _turned(expected[:, NO_TELL]), by_story[:, 0])
        return np.maximum(1, np.rint(USUAL * habits)).astype(np.int64)


def _turned(counts: Wholes) -> Wholes:
    total: Wholes = np.sum([counts[..., places] for places in TURNED.values()], axis=0)
    return total


def _ratio(held: Wholes, expected: Wholes, otherwise: Wholes | int) -> Wholes:
    return (held + _DOUBT * otherwise) / (expected + _DOUBT)
