"""Computer players."""

import importlib
from typing import Any, Protocol

from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import COMPUTERS, listed
from remake.players.judge import Judge
from remake.rules import rules_of


class Computer(Protocol):
    def choose(self, view: View[Any]) -> str:
        """One of the view's legal actions."""


def computer(game: str, kind: str, seed: int = 0) -> Computer:
    """A computer player: offensive, average, defensive or random. Only `random` has a use for the seed."""
    rules_of(game)
    if kind not in COMPUTERS:
        raise ValueError(f"there is no computer player {kind!r}; choose {listed(COMPUTERS, 'or')}")
    return _Random(seed) if kind == "random" else _Tempered(game, kind)


def judge_of(game: str) -> Judge[Any]:
    """The JUDGE of the package here that is named after the game. It loads numpy and weights, so it comes on demand."""
    judge: Judge[Any] = importlib.import_module(f"{__name__}.{rules_of(game).name}").JUDGE
    return judge


class _Random:
    def __init__(self, seed: int) -> None:
        self._chance = Generator(seed)

    def choose(self, view: View[Any]) -> str:
        return self._chance.choice(_actions_open_to(view))


class _Tempered:
    def __init__(self, game: str, temperament: str) -> None:
        self._game, self._temperament = game, temperament

    def choose(self, view: View[Any]) -> str:
        actions = _actions_open_to(view)
        return actions[0] if len(actions) == 1 else judge_of(self._game).choose(view, self._temperament)


def _actions_open_to(view: View[Any]) -> tuple[str, ...]:
    if not (actions := view.legal_actions()):
        raise ValueError(f"{view.seat} has nothing to choose: it is another seat’s turn, or the game is over")
    return actions
