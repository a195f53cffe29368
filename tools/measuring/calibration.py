"""Whether chances come true as often as they say."""

from collections import defaultdict
from typing import NamedTuple

from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.players import judge_of
from remake.players.judge import CERTAIN
from tools.measuring.games import share_of
from tools.measuring.habits import stride_of
from tools.measuring.statistics import Estimate, pooled

TENTHS = 10


class Tenth(NamedTuple):
    number: int
    positions: int
    given: float
    won: Estimate


class Calibration:
    def __init__(self) -> None:
        self._given: dict[int, float] = defaultdict(float)
        self._games: dict[int, list[tuple[float, int]]] = defaultdict(list)

    def add_game(self, forecasts: list[tuple[int, float]]) -> None:
        """Each is a chance that a seat was given, and its share of the win."""
        results = defaultdict(list)
        for chance, share in forecasts:
            tenth = min(TENTHS * chance // CERTAIN, TENTHS - 1)
            self._given[tenth] += 100 * chance / CERTAIN
            results[tenth].append(100 * share)
        for tenth, shares in results.items():
            self._games[tenth].append((sum(shares), len(shares)))

    def tenths(self) -> list[Tenth]:
        counts = {tenth: sum(count for _, count in games) for tenth, games in sorted(self._games.items())}
        return [
            Tenth(tenth, count, self._given[tenth] / count, pooled(self._games[tenth]))
            for tenth, count in counts.items()
        ]


def forecasts_in(match: Match) -> dict[str, list[tuple[int, float]]]:
    """At evenly spaced positions: every seat's chance in a finished game's graph, and the best hint's."""
    judge, stride = judge_of(match.setup.game), stride_of(match.setup.game)
    graph, hints = [], []
    for position in range(match.setup.seed % stride, match.length, stride):
        chances = judge.chances(match.view_at(position, ALL_SEEING))
        graph += [(chance, share_of(match, seat)) for seat, chance in chances.items() if chance]
        seat = match.state_at(position).player
        best = max(choice.chance for choice in judge.choices(match.view_at(position, seat)))
        hints.append((best, share_of(match, seat)))
    return {"graph": graph, "hint": hints}
