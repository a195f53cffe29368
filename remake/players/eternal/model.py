"""From scores and hands to chances of winning."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from remake.players.eternal.hands import ONE
from remake.players.eternal.weights import LOGIT, POINT, Weights
from remake.players.eternal.worth import Worth

_STAGES = 3  # in which a hand's promise fades as the deck runs out
_HOPELESS = 14 * LOGIT

# e to the power of n / LOGIT, from n = -_HOPELESS, built without floats
_EXPONENTIALS = list(
    accumulate(range(2 * _HOPELESS), lambda power, _: power * (2 * LOGIT + 1) // (2 * LOGIT - 1), initial=ONE)
)
_EVEN = _EXPONENTIALS[_HOPELESS]


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._worths = [Worth(weights.promise * stage // _STAGES) for stage in range(_STAGES + 1)]
        self._curves: list[list[list[int]]] = np.dstack([weights.sharpness, weights.tempo, weights.long_shot]).tolist()

    def worth(self, deck: int, players: int) -> Worth:
        return self._worths[min(_STAGES, deck // (players + 2))]

    def chance(self, deck: int, standings: Sequence[int], threat: int, place: int) -> int:
        """The probability, between two turns, that the seat in this place of the order of play wins.

        A standing is a seat's score and the worth of its hand. The threat is the probability that the first seat has
        a safe gamble.
        """
        sharpness, tempo, long_shot = self._curves[len(standings)][min(deck, len(self._curves[0]) - 1)]
        own, odds = standings[place], 0
        for other, standing in enumerate(standings):
            logit = (standing - own) * sharpness // POINT + (place - other) * tempo
            odds += _EXPONENTIALS[_HOPELESS + logit if -_HOPELESS < logit < _HOPELESS else 0 if logit < 0 else -1]
        otherwise = long_shot // len(standings) + (ONE - long_shot) * _EVEN // odds
        return (ONE - threat) * otherwise // ONE + (0 if place else threat)


def share_of_win(own: Mapping[int, int], rivals: Sequence[Mapping[int, int]]) -> int:
    """What a seat can expect of the win, given the probability of each final score for it and for each rival."""
    share = 0
    for score, probability in own.items():
        ties = [probability]  # of being unbeaten, by the number of rivals who are level
        for rival in rivals:
            behind, level = sum(odds for other, odds in rival.items() if other < score), rival.get(score, 0)
            ties = [(same * behind + fewer * level) // ONE for same, fewer in zip([*ties, 0], [0, *ties], strict=True)]
        share += sum(odds // winners for winners, odds in enumerate(ties, 1))
    return share
