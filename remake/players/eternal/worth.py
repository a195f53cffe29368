"""The traits of every hand at each moment of a turn, under the deck and the scoring in force."""

from functools import cache, lru_cache

import numpy as np

from remake.players.eternal.hands import (
    COUNTS,
    FULL_HAND,
    GROWN,
    HANDS,
    Integers,
    Wholes,
    best_part,
    counted,
    makes_eight,
)
from remake.players.eternal.simple_game import GIFTS, SimpleGame, after_parting, value_of, with_gifts
from remake.players.eternal.traits import UNIT, Trait
from remake.players.steps import Steps, Work
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, HAND_SIZE, HIDDEN, NUMBERS
from remake.rules.eternal.options import Options
from remake.rules.eternal.state import Phase


def worth_under(options: Options) -> "Worth":
    return working_out(options).result()


@lru_cache(maxsize=12)
def working_out(options: Options) -> Work["Worth"]:
    """It takes far longer than a decision, and is done once for each set of house rules."""

    def steps() -> Steps[Worth]:
        game = SimpleGame(options)
        resting = yield from game.resting()
        yield
        return Worth(game, resting)

    return Work(steps())


class Worth:
    """Each array has a row of traits for each hand of one size.

    `resting` is for five cards between turns, `last[size]` for a hand once the deck has run out, and
    `given[hand, gift]` for four cards that get one of the GIFTS.
    """

    def __init__(self, game: SimpleGame, resting: Wholes) -> None:
        self.options, self.last, self.resting = game.options, game.last, resting
        self.share_of_wilds = UNIT * game.options.wilds // len(game.options.full_deck)
        five, six = self.resting, _marked(after_parting(self.resting), Trait.OWES_CARD)
        self._filling: dict[Phase, list[Wholes]] = {
            "end": game.before_drawing(five, HAND_SIZE),
            "discard": game.before_drawing(six, FULL_HAND),
            "act": game.before_drawing(_marked(game.before_acting(five, six), Trait.OWES_ACTION), HAND_SIZE),
        }
        self._filling["give"] = self._filling["discard"]
        self._open = {
            size: _marked(game.before_set(traits, size), Trait.MAY_PLAY_SET)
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
        self._top_discards = self._worth_of_top_discards(game)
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

    def _worth_of_top_discards(self, game: SimpleGame) -> dict[str, Wholes]:
        five, six = self._open[HAND_SIZE], self._open[FULL_HAND]
        gains = np.maximum(value_of(six)[GROWN[HAND_SIZE]] - value_of(game.before_acting(five, six))[:, None], 0)
        any_number = np.floor(gains[:, : len(NUMBERS)].mean(axis=1))
        return dict(zip(CARDS, gains.T, strict=True)) | {HIDDEN: any_number, "": np.zeros_like(any_number)}


def _marked(traits: Wholes, mark: Trait) -> Wholes:
    """With this mark alone of those that say what is left of the turn."""
    traits[:, Trait.OWES_ACTION : Trait.MAY_PLAY_SET + 1] = 0
    traits[:, mark] = UNIT
    return traits


@cache
def _gambles_on(top: str) -> Integers:
    """For each five cards, whether a gamble on these three is safe, and whether one more card could make it so."""
    if len(top) < GAMBLE_SIZE or HIDDEN in top:  # a discard that is yet to be chosen will be chosen with care
        return np.zeros((len(COUNTS[HAND_SIZE]), 2), np.int64)
    safe = makes_eight(COUNTS[HAND_SIZE] + counted(top))
    nearly = safe[best_part(safe.astype(np.int64), FULL_HAND)][GROWN[HAND_SIZE]].any(axis=1)
    return UNIT * np.column_stack([safe, nearly]).astype(np.int64)
