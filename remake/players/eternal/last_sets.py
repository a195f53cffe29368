"""The chances once the deck has run out, which need no learning: everyone lays down their best set."""

import numpy as np

from remake.players.eternal.hands import Integers, Wholes
from remake.players.eternal.network import ONE
from remake.players.eternal.traits import HAS_SET, UNIT, Trait
from remake.rules.eternal.options import Options


def share_of_win(sketches: Wholes, seat: int, options: Options) -> Integers:
    """What the seat in this row of each sketch can expect of the win, out of ONE. Those who tie share it."""
    at_least = sketches[..., HAS_SET].astype(np.int64)
    # [sketch, seat, no set or a set of each size]
    odds = -np.diff(at_least, prepend=UNIT, append=0)
    finals = sketches[..., Trait.SCORE, None] + UNIT * np.array([0, *options.points_by_size.values()])
    unbeaten = [odds[:, seat] * (ONE // UNIT)]  # by the number of rivals who are level
    for rival in range(sketches.shape[1]):
        if rival != seat:
            gaps = finals[:, seat, :, None] - finals[:, rival, None]
            behind, level = ((odds[:, rival, None] * outcome).sum(axis=2) for outcome in (gaps > 0, gaps == 0))
            pairs = zip([*unbeaten, 0], [0, *unbeaten], strict=True)
            unbeaten = [(as_many * behind + one_fewer * level) // UNIT for as_many, one_fewer in pairs]
    share: Integers = np.sum([odds // winners for winners, odds in enumerate(unbeaten, 1)], axis=(0, 2))
    return share
