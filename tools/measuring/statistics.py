"""Means with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


def percentage(wins: float, games: int) -> Estimate:
    """With Wilson's interval, which stays sound near 0 and 100."""
    share, doubt = wins / games, _Z**2 / games
    middle, reach = share + doubt / 2, sqrt(doubt * share * (1 - share) + doubt**2 / 4)
    return Estimate(100 * share, 100 * (middle - reach) / (1 + doubt), 100 * (middle + reach) / (1 + doubt))


def mean(values: Sequence[float]) -> Estimate:
    return pooled([(value, 1) for value in values])


def pooled(games: Sequence[tuple[float, int]]) -> Estimate:
    """The mean of many values, from each game's sum and count. Only the games are taken to be independent."""
    count = sum(count for _, count in games)
    value = sum(total for total, _ in games) / count
    reach = _Z * sqrt(sum((total - value * own) ** 2 for total, own in games)) / count
    return Estimate(value, value - reach, value + reach)
