"""How long a game takes. `python -m tools.lengths` measures the figures that this reads."""

import json
from functools import cache
from typing import NamedTuple

from remake.resources import RESOURCES
from remake.storage.preferences import Preferences
from remake.toolbox.events import TICKS_PER_SECOND

LENGTHS_FILE = RESOURCES / "lengths.json"

# A person's own time cannot be measured without people, so these are assumed.
SECONDS_TO_CHOOSE = {"eternity": 3, "eternal": 7}
SECONDS_TO_CLICK = 1  # where there is no choice, as for the draw


class Length(NamedTuple):
    """Of the games at one table, under one set of rules."""

    turns: int  # the median
    ticks: float  # that a turn's animation takes, at normal speed
    choices: float  # in a person's turn
    clicks: float  # that decide nothing, in a person's turn


@cache
def _lengths() -> dict[tuple[str, str, int], Length]:
    rows = json.loads(LENGTHS_FILE.read_bytes())
    return {(row.pop("game"), row.pop("preset"), row.pop("seats")): Length(**row) for row in rows}


def minutes(
    game: str, preset: str, seats: int, people: int, preferences: Preferences, turns: float = 0
) -> float | None:
    """For so many turns, or else for a median game. None for a table that has not been measured."""
    measured = _lengths().get((game, preset, seats))
    if measured is None:
        return None
    median, ticks, choices, clicks = measured
    animation = ticks / TICKS_PER_SECOND / preferences.speed.factor
    thinking = choices * SECONDS_TO_CHOOSE[game] + (0 if preferences.auto_forced else clicks * SECONDS_TO_CLICK)
    return (turns or median) * (animation + thinking * people / seats) / 60


def in_words(minutes: float) -> str:
    """No more exactly than it is known."""
    rounded = max(round(minutes), 1) if minutes < 15 else 5 * round(minutes / 5)
    return "about a minute" if rounded == 1 else f"about {rounded} minutes"
