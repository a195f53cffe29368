"""The games."""

from typing import Any

from remake.core.game import Game
from remake.core.seats import listed
from remake.rules.eternal import ETERNAL
from remake.rules.eternity import ETERNITY

GAMES: dict[str, Game[Any]] = {game.name: game for game in (ETERNITY, ETERNAL)}


def rules_of(game: str) -> Game[Any]:
    if game not in GAMES:
        raise ValueError(f"there is no game {game!r}; the games are {listed(list(GAMES))}")
    return GAMES[game]
