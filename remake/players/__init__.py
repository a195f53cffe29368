"""Computer players."""

import importlib
from typing import Any, Protocol

from remake.core.chance import Generator
from remake.core.game import State, View
from remake.core.seats import COMPUTERS, MASTER, checked_kind, level_of, without_level
from remake.core.words import listed
from remake.players.judge import Judge, most_appealing
from remake.players.levels import misjudged
from remake.players.steps import Steps, finished
from remake.rules import rules_of


class Computer(Protocol):
    def choose(self, view: View[Any]) -> str:
        """One of the view's legal actions."""


def computer(game: str, kind: str, seed: int = 0) -> Computer:
    """A computer player: random, or a temperament with or without a level, such as "average:2".

    The seed settles what `random` does, and how a level below Master errs.
    """
    return ComputerPlayer(game, kind, seed)


def judge_of(game: str) -> Judge[Any]:
    """The JUDGE of the package here that is named after the game. It loads numpy and weights, so it comes on demand."""
    judge: Judge[Any] = importlib.import_module(f"{__name__}.{rules_of(game).name}").JUDGE
    return judge


class ComputerPlayer:
    def __init__(self, game: str, kind: str, seed: int) -> None:
        rules_of(game)
        if checked_kind(kind, COMPUTERS) is None:
            raise ValueError(
                f"there is no computer player {kind!r}; choose {listed(COMPUTERS, 'or')},"
                f" and give a temperament a level from 1 to {MASTER} as in 'average:2'"
            )
        if not isinstance(seed, int):
            raise ValueError(f"a computer player’s seed must be a whole number, not {seed!r}")
        self._game, self._temperament, self._level = game, without_level(kind), level_of(kind)
        self._seed, self._chance = seed, Generator(seed)

    def choose(self, view: View[Any]) -> str:
        return finished(self.choosing(view))

    def choosing(self, view: View[Any]) -> Steps[str]:
        actions = self._actions_open_to(view)
        if self._level is None:
            return self._chance.choice(actions)
        if len(actions) == 1:
            return actions[0]
        judge = judge_of(self._game)
        appeals = yield from judge.weighing(view, self._temperament, self._level)
        if self._level != MASTER:
            appeals = misjudged(appeals, judge.blur(view, self._temperament, self._level), view, self._seed)
        return most_appealing(appeals)

    def _actions_open_to(self, view: View[Any]) -> tuple[str, ...]:
        if not isinstance(view, View):
            raise ValueError(f"a computer player chooses from a view, as Match.view gives, not a {type(view).__name__}")
        if (game := _game_of(view.state)) != self._game:
            raise ValueError(f"this computer plays {self._game}, but the view is of a game of {game}")
        if not (actions := view.legal_actions()):
            raise ValueError(f"{view.seat} has nothing to choose: it is another seat’s turn, or the game is over")
        return actions


def _game_of(state: State) -> str:
    """A game's state is defined in the package that is named after the game."""
    return type(state).__module__.split(".")[2]
