"""Costly choices, to be tried again."""

from typing import NamedTuple

from remake.match import Match
from remake.players import judge_of
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Decision
from remake.players.coach.verdicts import COSTLIEST
from remake.players.judge import POINT


class Practice(NamedTuple):
    match: Match
    mistake: Decision

    @property
    def key(self) -> str:
        """It outlasts a change of the file's name."""
        return f"{self.match.checksum_as_read or self.match.ending.checksum} {self.mistake.position}"

    def is_solved_by(self, attempt: Decision) -> bool:
        """A choice need not be the very best, so long as it wins back most of the cost and is no mistake itself."""
        least_mistake = judge_of(self.match.setup.game).standards.least_mistake[len(self.match.players)]
        return attempt.cost <= min(self.mistake.cost // 3, least_mistake // 2)


def practices(analysis: Analysis, seat: str) -> list[Practice]:
    """Its mistakes, and any others of its costliest choices that are worth a second look, in the order of play."""
    own = sorted((each for each in analysis.decisions if each.seat == seat), key=lambda each: -each.cost)
    costly = [each for rank, each in enumerate(own) if each.severity or (rank < COSTLIEST and each.cost >= POINT // 2)]
    return [Practice(analysis.match, decision) for decision in sorted(costly)]
