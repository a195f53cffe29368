"""A computer's decision, worked out in steps that each fit into a frame."""

from typing import Any

from remake.core.game import View
from remake.players import ComputerPlayer, judge_of
from remake.players.steps import Steps, Work


class Deliberation(Work[str]):
    """It comes to what `computer(game, kind, seed).choose(view)` does, however many steps are taken beforehand."""

    def __init__(self, game: str, kind: str, seed: int, view: View[Any]) -> None:
        super().__init__(ComputerPlayer(game, kind, seed).choosing(view))

    def choice(self) -> str:
        return self.result()


def warming_up(game: str, view: View[Any]) -> Steps[None]:
    """What the first decision or hint of a game would otherwise have to wait for."""
    judge = judge_of(game)
    yield
    yield from judge.preparing(view)
