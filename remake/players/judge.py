"""What a game's computer players and its coach have in common: an opinion of a position."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from remake.core.game import S, View
from remake.core.seats import MASTER

CERTAIN = 10_000  # chances of winning are whole numbers up to this, so that every machine agrees on them


class Choice(NamedTuple):
    action: str
    chance: int  # of winning, for the seat that takes the action


class Appeal(NamedTuple):
    action: str
    strength: int  # the more, the better a temperament likes it


def most_appealing(appeals: Iterable[Appeal]) -> str:
    """Of equals, the first."""
    return max(appeals, key=lambda appeal: appeal.strength).action


class Judge(Protocol[S]):
    """Everything here comes from the view alone, by integer arithmetic."""

    @property
    def blur(self) -> Mapping[int, int]:
        """For each level below Master, the most by which it misjudges the strength of an appeal."""

    def chances(self, view: View[S]) -> Mapping[str, int]:
        """Each seat's chance of winning, as far as the view can tell."""

    def choices(self, view: View[S]) -> Sequence[Choice]:
        """Every legal action with its chance, in the order of the legal actions."""

    def luck(self, before: View[S], after: View[S]) -> Mapping[str, int]:
        """What each seat gained because a forced action turned out this way and no other.

        The amounts add up to zero. There are none if the judge cannot measure them.
        """

    def reason(self, view: View[S], action: str) -> str:
        """A few words on what a legal action does, such as "takes Air's token, 70% fight"."""

    def appeals(self, view: View[S], temperament: str, level: int) -> Iterator[Appeal]:
        """The actions that such a player considers, in their legal order. Each is weighed as it is asked for."""

    def choose(self, view: View[S], temperament: str) -> str:
        """What a Master of this temperament does."""
        return most_appealing(self.appeals(view, temperament, MASTER))
