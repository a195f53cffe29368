"""From sketches to chances of winning.

A small network gives each seat a strength from its own row and its lead, and the seats share the win as e to their
strengths. A safe gamble for the seat that moves next is counted exactly.
"""

from itertools import accumulate
from math import isqrt

import numpy as np

from remake.core.seats import FEWEST_SEATS, SEATS
from remake.players.eternal.hands import Integers, Wholes
from remake.players.eternal.traits import UNIT, Trait
from remake.players.eternal.weights import Weights

ONE = 1 << 30  # a chance of one: far finer than the coach shows, so that a lost game still has better and worse moves

# The deck's size is an input for each knot, and one between two knots is part of each. Every card counts near the end.
# A deck of -1 is too short for the refill that is owed.
_KNOTS = (*range(-1, 13), 14, 16, 18, 21, 24, 28, 34, 44, 60, 90, 140)
_DECKS = range(_KNOTS[0], _KNOTS[-1])
PLACES = [(seats, wait) for seats in range(FEWEST_SEATS, len(SEATS) + 1) for wait in range(seats)]


def _nearness_to_knots(deck: int) -> list[int]:
    above = next(place for place, knot in enumerate(_KNOTS) if knot > deck)
    part = UNIT * (deck - _KNOTS[above - 1]) // (_KNOTS[above] - _KNOTS[above - 1])
    return [{above - 1: UNIT - part, above: part}.get(place, 0) for place in range(len(_KNOTS))]


BY_KNOT = np.array([_nearness_to_knots(deck) for deck in _DECKS], np.float64)

# Roughly the strength that a point of lead gives. It grows as fewer cards are left to overturn the lead.
STEEPNESS = np.array([isqrt(3 * UNIT**2 // (2 * (deck + 8))) for deck in _DECKS], np.float64)

# How much of each trait goes in, in quarters, so that all inputs are of about one size.
_QUARTERS = dict.fromkeys(Trait, 4) | {
    Trait.WORTH: 2,
    Trait.WORTH_UNROBBED: 2,
    Trait.BEST_POINTS: 2,
    Trait.POINTS_AFTER_ASKING: 1,
    Trait.GAMBLE_ODDS: 32,
    Trait.DRAWS_NEXT_TURN: 1,
    Trait.DRAWS_THIS_TURN: 1,
    Trait.WILDS_UNSEEN: 32,
    Trait.WILDS_IN_GAME: 32,
    Trait.SCORE: 0,
}
_SCALES = np.array([_QUARTERS[trait] / 4 for trait in Trait if trait < Trait.DECK])
STANDING, _LEAD, _LEAD_IN_POINTS, _FIRST_PLACE = range(len(_SCALES), len(_SCALES) + 4)
FIRST_KNOT = _FIRST_PLACE + len(PLACES)
INPUTS = FIRST_KNOT + len(_KNOTS)

_STEPS = 1024  # to a factor of e
_HOPELESS = 14 * _STEPS
# e to the power of -n / _STEPS, built from whole numbers
_DECAY = np.array(
    list(accumulate(range(_HOPELESS), lambda power, _: power * (2 * _STEPS - 1) // (2 * _STEPS + 1), initial=ONE))
)


def deck_rows(sketches: Wholes) -> Integers:
    """Where each sketch's deck is found in BY_KNOT and STEEPNESS."""
    return np.maximum(sketches[:, 0, Trait.DECK].astype(np.int64) - _DECKS[0], 0)


def first_place(seats: int) -> int:
    return PLACES.index((seats, 0))


def inputs_of(sketches: Wholes) -> Wholes:
    """[sketch, seat, input], for sketches that all have the same number of seats."""
    count, seats, _ = sketches.shape
    decks, scores = deck_rows(sketches), sketches[..., Trait.SCORE]
    standings = (scores + sketches[..., Trait.WORTH]) * STEEPNESS[decks, None] / UNIT
    standings = np.floor(standings)
    inputs = np.zeros((count, seats, INPUTS), sketches.dtype)
    inputs[..., : len(_SCALES)] = np.floor(sketches[..., : len(_SCALES)] * _SCALES)
    inputs[..., STANDING] = standings - np.floor(standings.sum(axis=1, keepdims=True) / seats)
    inputs[..., _LEAD] = _lead(standings, 4 * UNIT)
    inputs[..., _LEAD_IN_POINTS] = np.floor(_lead(scores, 12 * UNIT) / 4)
    inputs[:, range(seats), _FIRST_PLACE + first_place(seats) + np.arange(seats)] = UNIT
    inputs[..., FIRST_KNOT:] = BY_KNOT[decks, None]
    return inputs


def _lead(amounts: Wholes, most: int) -> Wholes:
    """Of each seat over its best rival."""
    ranked = np.sort(amounts, axis=1)
    best, second = ranked[:, -1:], ranked[:, -2:-1]
    return np.maximum(np.minimum(amounts - np.where(amounts == best, second, best), most), -most)


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first, self._second = weights.first / UNIT, weights.second / UNIT
        self._last, self._direct = weights.last / UNIT, weights.direct / UNIT
        self._tempo = BY_KNOT @ weights.tempo.T / UNIT

    def chances(self, sketches: Wholes) -> Integers:
        """[sketch, seat], out of ONE."""
        count, seats, _ = sketches.shape
        inputs = inputs_of(sketches).reshape(count * seats, INPUTS)
        hidden = np.floor(np.maximum(inputs @ self._first, 0))
        hidden = np.floor(np.maximum(hidden @ self._second, 0))
        strengths = (hidden @ self._last + inputs @ self._direct).reshape(count, seats)
        strengths += self._tempo[deck_rows(sketches), first_place(seats) : first_place(seats) + seats]
        behind = ((strengths.max(axis=1, keepdims=True) - strengths) * (_STEPS / UNIT)).astype(np.int64)
        odds = _DECAY[np.minimum(behind, _HOPELESS)]
        threats = sketches[:, :1, Trait.SAFE_GAMBLE].astype(np.int64) * (ONE // UNIT)
        chances: Integers = (ONE - threats) * odds // odds.sum(axis=1, keepdims=True)
        chances[:, :1] += threats
        return chances
