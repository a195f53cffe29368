"""The games. Each has a package here that exports its RULES."""

import importlib
from functools import cache
from typing import Any

from remake.core.game import Game
from remake.core.seats import listed

GAMES = ("eternity", "eternal")


def rules_of(game: str) -> Game[Any]:
    """Loaded on demand, so that the main menu need not wait for them."""
    if game not in GAMES:
        raise ValueError(f"there is no game {game!r}; the games are {listed(GAMES)}")
    return _loaded(game)


@cache
def _loaded(game: str) -> Game[Any]:
    rules: Game[Any] = importlib.import_module(f"{__name__}.{game}").RULES
    return rules
