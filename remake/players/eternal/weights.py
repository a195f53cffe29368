"""What the players learned by playing each other. tools/training/eternal makes it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import numpy as np

from remake.players.eternal.hands import Integers
from remake.resources import RESOURCES

WEIGHTS_FILE = RESOURCES / "weights" / "eternal.npz"

POINT = 256  # a point of score, as a worth
LOGIT = 1024  # a factor of e in the odds of winning
USUAL = 256  # the habit of a hand that is held exactly as often as it is dealt


class Weights(NamedTuple):
    promise: Integers  # [hand]: what five cards are worth at the end of a turn, beyond the best set among them
    habits: Integers  # [story, hand]: how often they are held, against how often they are dealt
    sharpness: Integers  # [players, deck]: logits for each point of lead
    tempo: Integers  # [players, deck]: logits for each place nearer to the move
    long_shot: Integers  # [players, deck]: the probability that a gamble not yet in sight decides the game

    @classmethod
    def load(cls, path: Path = WEIGHTS_FILE) -> Weights:
        with np.load(path) as arrays:
            return cls(*(arrays[name].astype(np.int64) for name in cls._fields))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **self._asdict())
