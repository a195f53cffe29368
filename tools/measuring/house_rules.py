"""The settings under which a game is tried."""

from itertools import combinations

from remake.core.options import Settings, spelled
from remake.rules import rules_of


def extremes(game: str) -> list[Settings]:
    """Each option alone, at each end of its range that is not the default."""
    return [
        {option.name: value}
        for option in rules_of(game).options
        for value in (option.values[0], option.values[-1])
        if value != option.default
    ]


def pairs_of_extremes(game: str) -> list[Settings]:
    return [{**first, **second} for first, second in combinations(extremes(game), 2) if first.keys() != second.keys()]


def presets(game: str) -> list[Settings]:
    """Those that change something."""
    return [settings for settings in rules_of(game).presets.values() if settings]


def in_words(settings: Settings) -> str:
    return " ".join(f"{name}={spelled(value)}" for name, value in settings.items()) or "the default rules"
