"""What tells the players apart. A habit is counted at every chance that a player had to show it.

The module named after a game has its `habits_at`, and its STRIDE.
"""

import importlib
from collections.abc import Iterator

from remake.match import Match

Habits = Iterator[tuple[str, str, bool]]  # a seat, a habit and whether it showed


def habits_in(match: Match) -> Habits:
    habits_at = importlib.import_module(f"{__name__}.{match.setup.game}").habits_at
    for position in range(match.length):
        yield from habits_at(match, position)


def stride_of(game: str) -> int:
    """How many actions apart two positions must be to tell different things."""
    return int(importlib.import_module(f"{__name__}.{game}").STRIDE)
