"""A computer's decision, worked out in parts, so that a window need not wait for the whole."""

from itertools import islice
from typing import Any

from remake.core.game import View
from remake.players import ComputerPlayer
from remake.players.judge import Appeal, most_appealing

PARTS = 4


class Deliberation:
    """It comes to what `computer(game, kind, seed).choose(view)` does, however many parts are done beforehand."""

    def __init__(self, game: str, kind: str, seed: int, view: View[Any]) -> None:
        self._each_part = -(-len(view.legal_actions()) // PARTS)
        self._weighed: list[Appeal] = []
        self._to_weigh = ComputerPlayer(game, kind, seed).appeals(view)

    def advance(self) -> None:
        self._weighed += islice(self._to_weigh, self._each_part)

    def choice(self) -> str:
        self._weighed += self._to_weigh
        return most_appealing(self._weighed)
