"""What a battle of the campaign is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from remake.core.game import Event
from remake.core.options import Settings
from remake.core.seats import HUMAN


class Moment(NamedTuple):
    """One event of a game, as a feat is asked about it."""

    seat: str  # the player's
    event: Event
    state: Any  # before the action that caused the event
    earlier: Sequence[Event]


class Feat(NamedTuple):
    words: str
    happens: Callable[[Moment], bool]
    times: int = 1


class Battle(NamedTuple):
    name: str  # as records and commands spell it, so it never changes
    title: str
    game: str
    day: int
    players: Mapping[str, str]  # one human; in Eternal the first starts
    options: Settings
    position: str
    idea: str
    feat: Feat

    @property
    def seat(self) -> str:
        """The player's."""
        return next(seat for seat, kind in self.players.items() if kind == HUMAN)
