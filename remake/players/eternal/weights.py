"""What the players learned by playing each other, for each way of scoring. tools/training/eternal makes it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import numpy as np

from remake.players.eternal.hands import Integers
from remake.resources import RESOURCES

USUAL = 256  # the habit of a hand that is held exactly as often as it is dealt


def weights_file(scoring: str) -> Path:
    return RESOURCES / "weights" / f"eternal-{scoring}.npz"


class Weights(NamedTuple):
    """All but the habits are the network's, in UNITs."""

    habits: Integers  # [last change, tell, hand]: how often five cards are held, against how often they are dealt
    first: Integers  # [input, unit of the first layer]
    second: Integers  # [unit of the first layer, unit of the second]
    last: Integers  # [unit of the second layer]
    direct: Integers  # [input], straight to the strength
    tempo: Integers  # [place at the table, knot of the deck]

    @classmethod
    def load(cls, path: Path) -> Weights:
        with np.load(path) as arrays:
            return cls(*(arrays[name].astype(np.int64) for name in cls._fields))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **{name: array.astype(np.int32) for name, array in self._asdict().items()})
