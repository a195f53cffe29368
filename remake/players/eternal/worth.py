"""The traits of every hand at each moment of a turn. They are worked out from the deck and the scoring in force.

This assumes a simple game in which rivals hold cards as dealt and ask for any number, and the deck never runs out.
The network learns how far the real game differs.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import comb, prod

import numpy as np

from remake.players.eternal.hands import (
    COUNTS,
    FULL_HAND,
    GROWN,
    HANDS,
    IS_SET,
    LONGEST,
    SHRUNK,
    SIZES,
    Integers,
    Wholes,
    best_part,
    counted,
    makes_eight,
    places_of,
)
from remake.players.eternal.traits import HAS_SET, UNIT, Trait
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, HAND_SIZE, HIDDEN, NUMBERS, SMALLEST_SET, WILD
from remake.rules.eternal.options import Options
from remake.rules.eternal.state import Phase

# What a hand of four may be given: a card, one that is yet to be chosen, or nothing because the game ends first.
GIFTS = (*CARDS, HIDDEN, "")

_ROUNDS_AHEAD = 4  # by then a hand has been played, and its worth has settled
_ASKED_IN_FIVE_ROUNDS = 4
_WILD = CARDS.index(WILD)


@lru_cache(maxsize=12)
def worth_under(options: Options) -> "Worth":
    return Worth(options)


class Worth:
    """Each array has a row of traits for each hand of one size.

    `resting` is for five cards between turns, `last[size]` for a hand once the deck has run out, and
    `given[hand, gift]` for four cards that get one of the GIFTS.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self._copies = counted(options.full_deck)
        self.share_of_wilds = UNIT * options.wilds // len(options.full_deck)
        self._points = UNIT * np.array([options.points_by_size.get(size, 0) for size in SIZES])
        self.last = [self._as_it_lies(size) for size in SIZES]
        self.resting = self._resting()
        five, six = self.resting, _marked(_after_parting(self.resting), Trait.OWES_CARD)
        self._filling: dict[Phase, list[Wholes]] = {
            "end": self._before_drawing(five, HAND_SIZE),
            "discard": self._before_drawing(six, FULL_HAND),
            "act": self._before_drawing(_marked(self._before_acting(five, six), Trait.OWES_ACTION), HAND_SIZE),
        }
        self._filling["give"] = self._filling["discard"]
        self._open = {
            size: _marked(self._before_set(traits, size), Trait.MAY_PLAY_SET)
            for size, traits in ((HAND_SIZE, five), (FULL_HAND, six))
        }
        self._worths: dict[Phase, dict[str, float]] = {
            owed: {
                hand: worth
                for held, traits in enumerate(steps)
                for hand, worth in zip(HANDS[held], traits[:, Trait.WORTH].tolist(), strict=True)
            }
            for owed, steps in self._filling.items()
        }
        self.given = np.concatenate([with_gifts(five), self.last[HAND_SIZE - 1][:, None]], axis=1)
        self.given[:, GIFTS.index(HIDDEN), Trait.IS_OWED_CARD] = UNIT
        self._top_discards = self._worth_of_top_discards()
        self.beside_pile = lru_cache(maxsize=256)(self._beside_pile)

    def in_mid_turn(self, owed: Phase, held: int, set_played: bool) -> Wholes:
        """For hands of so many cards, which after a set are yet to be filled from the deck."""
        return self._filling[owed][held] if set_played else self._open[held]

    def of(self, hand: str, owed: Phase) -> float:
        """The trait WORTH alone, of a hand that plays no further set in this turn."""
        return self._worths[owed][hand]

    def _beside_pile(self, top: str, a_card_short: bool) -> Wholes:
        """The traits OF_PILE of five cards, or of four with each of the GIFTS, given the pile's top three cards."""
        if a_card_short:
            traits = with_gifts(self.beside_pile(top, False))
            return np.concatenate([traits, np.zeros_like(traits[:, :1])], axis=1)
        return np.column_stack([self._top_discards[top[-1:]], _gambles_on("".join(sorted(top)))])

    # Between turns

    def _as_it_lies(self, size: int) -> Wholes:
        traits = np.zeros((len(LONGEST[size]), len(Trait)))
        traits[:, Trait.BEST_POINTS] = self._points[LONGEST[size]]
        traits[:, HAS_SET] = UNIT * (LONGEST[size][:, None] >= np.arange(SMALLEST_SET, FULL_HAND + 1))
        return traits

    def _resting(self) -> Wholes:
        traits = self.last[HAND_SIZE].copy()
        best_five, best_six = (self.last[size][:, Trait.BEST_POINTS] for size in (HAND_SIZE, FULL_HAND))
        traits[:, Trait.POINTS_AFTER_ASKING] = self._after_asks(best_five[:, None], best_six[:, None]).max(axis=1)[:, 0]
        traits[:, Trait.WILDS] = UNIT * COUNTS[HAND_SIZE][:, _WILD]
        traits[:, Trait.GAMBLE_ODDS] = self._gamble_odds()
        traits[:, Trait.WORTH] = best_five
        for _ in range(_ROUNDS_AHEAD):
            five, six = self._before_set(traits, HAND_SIZE), self._before_set(_after_parting(traits), FULL_HAND)
            turn = self._before_acting(five, six)
            unrobbed = _value(turn)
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
        return float(self._before_drawing(np.column_stack([values]), HAND_SIZE, counting=False)[0][0, 0])

    def _worth_of_top_discards(self) -> dict[str, Wholes]:
        five, six = self._open[HAND_SIZE], self._open[FULL_HAND]
        gains = np.maximum(_value(six)[GROWN[HAND_SIZE]] - _value(self._before_acting(five, six))[:, None], 0)
        any_number = np.floor(gains[:, :_WILD].mean(axis=1))
        return dict(zip(CARDS, gains.T, strict=True)) | {HIDDEN: any_number, "": np.zeros_like(any_number)}

    # One step of a turn, from the traits after it to those before it

    def _before_drawing(self, traits: Wholes, size: int, counting: bool = True) -> list[Wholes]:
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

    def _before_set(self, traits: Wholes, size: int) -> Wholes:
        """The best of playing no set, and each set with a refill from the deck."""
        refilled, best = self._before_drawing(traits, size), traits.copy()
        for length in range(SMALLEST_SET, size + 1):
            after = refilled[size - length].copy()
            after[:, Trait.SCORE] += self._points[length]
            kept = np.where(*_splits(size, length), -1)
            values = np.where(kept >= 0, _value(after)[kept], -np.inf)
            better = values.max(axis=1) > _value(best)
            best[better] = after[kept[better, values[better].argmax(axis=1)]]
        return best

    def _before_acting(self, five: Wholes, six: Wholes) -> Wholes:
        """The best of each ask and a draw from the deck."""
        drawn = self._before_one_card(six, HAND_SIZE)
        drawn[:, Trait.DRAWS_THIS_TURN] += UNIT
        choices = np.concatenate([self._after_asks(five, six), drawn[:, None]], axis=1)
        best: Wholes = choices[np.arange(len(five)), _value(choices).argmax(axis=1)]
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


def _value(traits: Wholes) -> Wholes:
    return traits[..., Trait.SCORE] + traits[..., Trait.WORTH]


def _marked(traits: Wholes, mark: Trait) -> Wholes:
    """With this mark alone of those that say what is left of the turn."""
    traits[:, Trait.OWES_ACTION : Trait.MAY_PLAY_SET + 1] = 0
    traits[:, mark] = UNIT
    return traits


def _after_parting(five: Wholes) -> Wholes:
    """For six cards."""
    return five[best_part(_value(five), FULL_HAND)]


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
    cards = np.array([np.repeat(np.arange(len(CARDS)), counts) for counts in COUNTS[size]])
    ways = np.eye(len(CARDS), dtype=np.int64)[cards[:, list(combinations(range(size), length))]].sum(axis=2)
    return IS_SET[length][places_of(ways, length)], places_of(COUNTS[size][:, None] - ways, size - length)


@cache
def _eights() -> Integers:
    """[five cards, three cards]: whether together they are a set."""
    return makes_eight(COUNTS[HAND_SIZE][:, None] + COUNTS[GAMBLE_SIZE]).astype(np.int64)


@cache
def _gambles_on(top: str) -> Integers:
    """For each five cards, whether a gamble on these three is safe, and whether one more card could make it so."""
    if len(top) < GAMBLE_SIZE or HIDDEN in top:  # a discard that is yet to be chosen will be chosen with care
        return np.zeros((len(COUNTS[HAND_SIZE]), 2), np.int64)
    safe = makes_eight(COUNTS[HAND_SIZE] + counted(top))
    nearly = safe[best_part(safe.astype(np.int64), FULL_HAND)][GROWN[HAND_SIZE]].any(axis=1)
    return UNIT * np.column_stack([safe, nearly]).astype(np.int64)
