"""The games. Each has a package here that exports its RULES.

When a game's rules change, those of version N stay in its package as the module `versionN`, with RULES of their own.
"""

from importlib import import_module
from typing import Any

from remake.core.game import Game
from remake.core.words import listed

GAMES = ("eternity", "eternal")


def rules_of(game: str, version: int | None = None) -> Game[Any]:
    """The newest rules, or those of a version. They load on demand, so that the main menu need not wait for them."""
    if game not in GAMES:
        raise ValueError(f"there is no game {game!r}; the games are {listed(GAMES)}")
    rules: Game[Any] = import_module(f"{__name__}.{game}").RULES
    if version is not None and version != rules.rules_version:
        rules = import_module(f"{__name__}.{game}.version{version}").RULES
    return rules
