"""What a game's computer players and its coach have in common: an opinion of a position."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from remake.core.chance import Generator
from remake.core.game import S, View
from remake.core.seats import MASTER
from remake.players.steps import Steps, finished

CERTAIN = 10_000  # chances of winning are whole numbers up to this, so that every machine agrees on them
POINT = CERTAIN // 100


class Choice(NamedTuple):
    action: str
    chance: int  # of winning, for the seat that takes the action


class Appeal(NamedTuple):
    action: str
    strength: int  # the more, the better a temperament likes it


class Standards(NamedTuple):
    """What the coach expects of a player. Games differ in how many choices they have, and how much each counts."""

    least_mistake: Mapping[int, int]  # what an inaccuracy costs, by the number of seats
    least_accuracy: tuple[int, ...]  # for each grade above Novice
    horizon: int  # how many turns a rollout is played on
    # The judge's usual error in an even game: the part that shows within the horizon, and the part that does not.
    error_in_sight: int
    error_beyond: int


def most_appealing(appeals: Iterable[Appeal]) -> str:
    """Of equals, the first."""
    return max(appeals, key=lambda appeal: appeal.strength).action


class Judge(Protocol[S]):
    """Everything here comes from the view alone, by integer arithmetic."""

    def standards(self, state: S) -> Standards:
        """They depend on the house rules alone."""

    def chances(self, view: View[S]) -> Mapping[str, int]:
        """Each seat's chance of winning, as far as the view can tell. A seat to act has that of its best choice."""

    def choices(self, view: View[S]) -> Sequence[Choice]:
        """Every legal action with its chance, in the order of the legal actions."""

    def reason(self, view: View[S], action: str) -> str:
        """A few words on what a legal action does, such as "takes Air's token, 70% fight"."""

    def fault(self, view: View[S], action: str, better: str) -> str:
        """The kind of error, such as "picking a poor fight". Errors of one kind add up to a habit."""

    def imagine(self, view: View[S], chance: Generator) -> S:
        """A full state that fits the view, each about as often as it is the true one."""

    def preparing(self, view: View[S]) -> Steps[None]:
        """Load and work out the tables that such a game needs. Otherwise the first opinion does it all at once."""

    def weighing(self, view: View[S], temperament: str, level: int) -> Steps[list[Appeal]]:
        """The actions that such a player considers, in their legal order."""

    def blur(self, view: View[S], temperament: str, level: int) -> int:
        """The most by which such a player misjudges the strength of an appeal."""

    def appeals(self, view: View[S], temperament: str, level: int) -> list[Appeal]:
        return finished(self.weighing(view, temperament, level))

    def choose(self, view: View[S], temperament: str) -> str:
        """What a Master of this temperament does."""
        return most_appealing(self.appeals(view, temperament, MASTER))
