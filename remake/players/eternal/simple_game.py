"""A simple game in which rivals hold cards as dealt and ask for any number, and the deck never runs out.

The traits of every hand are worked out in it, and the network learns how far the real game differs.
Each array has a row of traits for each hand of one size.
"""

from functools import cache
from itertools import combinations
from math import comb, prod

import numpy as np

from remake.players.eternal.hands import (
    COUNTS,
    FULL_HAND,
    GROWN,
    IS_SET,
    LONGEST,
    SHRUNK,
    SIZES,
    Integers,
    Wholes,
    best_part,
    counted,
    makes_eight,
    places_of_parts,
)
from remake.players.eternal.traits import HAS_SET, UNIT, Trait
from remake.players.steps import Steps
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, HAND_SIZE, HIDDEN, NUMBERS, SMALLEST_SET, WILD
from remake.rules.eternal.options import Options

# What a hand of four may be given: a card, one that is yet to be chosen, or nothing because the game ends first.
GIFTS = (*CARDS, HIDDEN, "")

_ROUNDS_AHEAD = 4  # by then a hand has been played, and its worth has settled
_ASKED_IN_FIVE_ROUNDS = 4
_WILD = CARDS.index(WILD)


class SimpleGame:
    def __init__(self, options: Options) -> None:
        self.options = options
        self._copies = counted(options.full_deck)
        self._points = UNIT * np.array([options.points_by_size.get(size, 0) for size in SIZES])
        self.last = [self._as_it_lies(size) for size in SIZES]  # once the deck has run out

    # Between turns

    def _as_it_lies(self, size: int) -> Wholes:
        traits = np.zeros((len(LONGEST[size]), len(Trait)))
        traits[:, Trait.BEST_POINTS] = self._points[LONGEST[size]]
        traits[:, HAS_SET] = UNIT * (LONGEST[size][:, None] >= np.arange(SMALLEST_SET, FULL_HAND + 1))
        return traits

    def resting(self) -> Steps[Wholes]:
        """For five cards between turns."""
        traits = self.last[HAND_SIZE].copy()
        best_five, best_six = (self.last[size][:, Trait.BEST_POINTS] for size in (HAND_SIZE, FULL_HAND))
        traits[:, Trait.POINTS_AFTER_ASKING] = self._after_asks(best_five[:, None], best_six[:, None]).max(axis=1)[:, 0]
        traits[:, Trait.WILDS] = UNIT * COUNTS[HAND_SIZE][:, _WILD]
        yield
        traits[:, Trait.GAMBLE_ODDS] = self._gamble_odds()
        traits[:, Trait.WORTH] = best_five
        for _ in range(_ROUNDS_AHEAD):
            yield
            five, six = self.before_set(traits, HAND_SIZE), self.before_set(after_parting(traits), FULL_HAND)
            turn = self.before_acting(five, six)
            unrobbed = value_of(turn)
            worth = (_ASKED_IN_FIVE_ROUNDS * _after_being_asked(unrobbed) + (5 - _ASKED_IN_FIVE_ROUNDS) * unrobbed) // 5
            traits[:, Trait.WORTH] = worth - self._mean_as_dealt(worth)
            traits[:, Trait.WORTH_UNROBBED] = unrobbed - self._mean_as_dealt(unrobbed)
            traits[:, Trait.DRAWS_NEXT_TURN] = turn[:, Trait.DRAWS_THIS_TURN]
        return traits

    def _gamble_odds(self) -> Integers:
        threes = COUNTS[GAMBLE_SIZE]
        ways = np.array([prod(map(comb, self._copies.tolist(), three)) for three in threes.tolist()])
        odds: Integers = UNIT * (_eights() @ ways) // ways.sum()
        return odds

    def _mean_as_dealt(self, values: Wholes) -> float:
        return float(self.before_drawing(np.column_stack([values]), HAND_SIZE, counting=False)[0][0, 0])

    # One step of a turn, from the traits after it to those before it

    def before_drawing(self, traits: Wholes, size: int, counting: bool = True) -> list[Wholes]:
        """For each number of cards held, up to the size to which the deck fills the hand."""
        steps = [traits]
        for held in reversed(range(size)):
            steps.insert(0, self._before_one_card(steps[0], held))
            if counting:
                steps[0][:, Trait.DRAWS_THIS_TURN] += UNIT
        return steps

    def _before_one_card(self, traits: Wholes, held: int) -> Wholes:
        mean: Wholes = np.floor(self._copies.astype(float) @ traits[GROWN[held]] / self._copies.sum())
        return mean

    def before_set(self, traits: Wholes, size: int) -> Wholes:
        """The best of playing no set, and each set with a refill from the deck."""
        refilled, best = self.before_drawing(traits, size), traits.copy()
        for length in range(SMALLEST_SET, size + 1):
            after = refilled[size - length].copy()
            after[:, Trait.SCORE] += self._points[length]
            kept = np.where(*_splits(size, length), -1)
            values = np.where(kept >= 0, value_of(after)[kept], -np.inf)
            better = values.max(axis=1) > value_of(best)
            best[better] = after[kept[better, values[better].argmax(axis=1)]]
        return best

    def before_acting(self, five: Wholes, six: Wholes) -> Wholes:
        """The best of each ask and a draw from the deck."""
        drawn = self._before_one_card(six, HAND_SIZE)
        drawn[:, Trait.DRAWS_THIS_TURN] += UNIT
        choices = np.concatenate([self._after_asks(five, six), drawn[:, None]], axis=1)
        best: Wholes = choices[np.arange(len(five)), value_of(choices).argmax(axis=1)]
        return best

    def _after_asks(self, five: Wholes, six: Wholes) -> Wholes:
        """[hand, card asked for]"""

        def deals_without(*cards: int) -> int:
            return comb(int(self._copies.sum() - self._copies[list(set(cards))].sum()), HAND_SIZE)

        deals, taken = deals_without(), six[GROWN[HAND_SIZE]]
        lacking = np.array([[deals_without(card)] for card in range(len(CARDS))])
        empty = np.array([[deals_without(card, _WILD)] for card in range(len(CARDS))])
        total = (deals - lacking) * taken + (lacking - empty) * taken[:, _WILD, None] + empty * five[:, None]
        mean: Wholes = np.floor(total / deals)
        return mean


def with_gifts(traits: Wholes) -> Wholes:
    """[four cards, gift], for each card and then for one that is yet to be chosen, which is taken to be any number."""
    given = traits[GROWN[HAND_SIZE - 1]]
    return np.concatenate([given, np.floor(given[:, :_WILD].mean(axis=1, keepdims=True))], axis=1)


def value_of(traits: Wholes) -> Wholes:
    return traits[..., Trait.SCORE] + traits[..., Trait.WORTH]


def after_parting(five: Wholes) -> Wholes:
    """For six cards."""
    return five[best_part(value_of(five), FULL_HAND)]


def _after_being_asked(values: Wholes) -> Wholes:
    """The mean over each number that a rival might ask for, and each that it might give back."""
    counts, swapped = COUNTS[HAND_SIZE], with_gifts(values)[:, GIFTS.index(HIDDEN)][SHRUNK[HAND_SIZE]]
    failing_that = np.where(counts[:, _WILD] > 0, swapped[:, _WILD], values)
    after = np.where(counts > 0, swapped, failing_that[:, None])
    mean: Wholes = after[:, :_WILD].sum(axis=1) // len(NUMBERS)
    return mean


@cache
def _splits(size: int, length: int) -> tuple[Integers, Integers]:
    """[hand, way to take `length` of its cards]: whether they are a set, and the place of the cards that are left."""
    ways = list(combinations(range(size), length))
    rests = [[place for place in range(size) if place not in way] for way in ways]
    return IS_SET[length][places_of_parts(size, ways)], places_of_parts(size, rests)


@cache
def _eights() -> Integers:
    """[five cards, three cards]: whether together they are a set."""
    fives, threes = (
        COUNTS[size].astype(np.int8) for size in (HAND_SIZE, GAMBLE_SIZE)
    )  # the sum has two million counts
    return makes_eight(fives[:, None] + threes).astype(np.int64)
