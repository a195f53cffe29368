"""What tells the players apart. A habit is counted at every chance that a player had to show it.

The module named after a game has its `habits_at`, and its STRIDE.
"""

import importlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from remake.match import Match
from tools.measuring.statistics import pooled

Habits = Iterator[tuple[str, str, bool]]  # a seat, a habit and whether it showed


def habits_in(match: Match) -> Habits:
    habits_at = importlib.import_module(f"{__name__}.{match.setup.game}").habits_at
    for position in range(match.length):
        yield from habits_at(match, position)


def stride_of(game: str) -> int:
    """How many actions apart two positions must be to tell different things."""
    return int(importlib.import_module(f"{__name__}.{game}").STRIDE)


class Tally:
    """How often each kind of player showed each habit, over many games."""

    def __init__(self) -> None:
        self._games: dict[str, dict[str, list[tuple[float, int]]]] = defaultdict(lambda: defaultdict(list))

    def add_game(self, match: Match, seating: Mapping[str, str]) -> None:
        seen = Counter(habits_in(match))
        for seat, habit in dict.fromkeys(key[:2] for key in seen):
            shown, hidden = seen[seat, habit, True], seen[seat, habit, False]
            self._games[habit][seating[seat]].append((100 * shown, shown + hidden))

    def lines(self, kinds: Sequence[str]) -> Iterator[str]:
        for habit, by_kind in self._games.items():
            yield f"There, % of {habit}"
            yield from (f"  {kind:<10} {pooled(by_kind[kind])}" for kind in kinds if kind in by_kind)
