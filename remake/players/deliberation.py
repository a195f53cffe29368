"""A computer's decision, worked out in parts, so that a window need not wait for the whole."""

from itertools import islice
from typing import Any

from remake.core.game import View
from remake.core.seats import TEMPERAMENTS
from remake.players import computer, judge_of
from remake.players.judge import Appeal, most_appealing

PARTS = 4


class Deliberation:
    """It comes to what `computer(game, kind, seed).choose(view)` does, however many parts are done beforehand."""

    def __init__(self, game: str, kind: str, seed: int, view: View[Any]) -> None:
        actions = len(view.legal_actions())
        self._each_part = -(-actions // PARTS)
        self._weighed: list[Appeal] = []
        if kind in TEMPERAMENTS and actions > 1:
            self._to_weigh = judge_of(game).appeals(view, kind)
        else:
            self._to_weigh = iter([Appeal(computer(game, kind, seed).choose(view), 0)])

    def advance(self) -> None:
        self._weighed += islice(self._to_weigh, self._each_part)

    def choice(self) -> str:
        self._weighed += self._to_weigh
        return most_appealing(self._weighed)
