"""Costly choices, to be tried again."""

from typing import NamedTuple

from remake.match import Match
from remake.players import judge_of
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Decision
from remake.players.judge import POINT

_WORTH_PRACTISING = 2 * POINT  # below this, the better choice is seldom one that a person could see


class Practice(NamedTuple):
    match: Match
    mistake: Decision

    @property
    def key(self) -> str:
        """What the preferences remember once it is solved. It is the same in every copy of the game."""
        return f"{self.match.checksum_as_read or self.match.ending.checksum} {self.mistake.position}"

    def is_solved_by(self, attempt: Decision) -> bool:
        """A choice need not be the very best, so long as it wins back most of the cost and is no mistake itself."""
        standards = judge_of(self.match.setup.game).standards(self.match.state)
        least_mistake = standards.least_mistake[len(self.match.players)]
        return attempt.cost <= min(self.mistake.cost // 3, least_mistake // 2)


def practices(analysis: Analysis, seat: str) -> list[Practice]:
    """The seat's mistakes that cost enough to learn from, in the order of play."""
    own = (each for each in analysis.mistakes if each.seat == seat)
    return [Practice(analysis.match, mistake) for mistake in own if mistake.cost >= _WORTH_PRACTISING]
