"""Going over a whole game: each seat's chances along the way, and every decision."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from remake.core.game import View, narrate
from remake.core.seats import ALL_SEEING, LEVELS, PUBLIC
from remake.match import Match
from remake.players import judge_of
from remake.players.coach.decisions import Decision, may_judge
from remake.players.judge import POINT, most_appealing

TURNING_POINTS = 3

_POSITIONS_IN_A_STEP = 6


class TurningPoint(NamedTuple):
    position: int  # just after the action that moved the chances most
    turn: int
    seat: str  # whose chance moved most over the turn
    before: int
    after: int
    story: str


class Find(NamedTuple):
    """A best choice that a Novice would have missed."""

    decision: Decision
    obvious: str  # what the Novice would have done
    gain: int


class Analysis:
    """It is worked out a step at a time, so that a window can stay alive and show progress.

    It tells nothing that the `viewpoint` (a seat, PUBLIC or ALL_SEEING) could not know. The match's history must not
    change until it is done.
    """

    def __init__(self, match: Match, viewpoint: str = ALL_SEEING) -> None:
        self.match, self.viewpoint, self.judge = match, viewpoint, judge_of(match.setup.game)
        self.positions = match.length + 1
        self.start = self.judge.chances(match.view_at(0, PUBLIC))  # before any card was seen
        self.chances: list[Mapping[str, int]] = []  # for each position so far
        self.decisions: list[Decision] = []
        self.mistakes: list[Decision] = []  # those that are worse than a slip
        self.best_finds: dict[str, Find] = {}

    @property
    def done(self) -> bool:
        return len(self.chances) == self.positions

    def advance(self, positions: int) -> None:
        """Each takes about as long as a computer's decision."""
        match = self.match
        for position in range(len(self.chances), min(len(self.chances) + positions, self.positions)):
            self.chances.append(self.judge.chances(match.view_at(position, self.viewpoint)))
            if position < match.length and may_judge(match, position, self.viewpoint):
                self._judge_choice(position)

    def steps(self) -> Iterator[float]:
        """Whatever is left, about a frame's worth at a time. It yields the part that is done."""
        while not self.done:
            self.advance(_POSITIONS_IN_A_STEP)
            yield len(self.chances) / self.positions

    def finish(self) -> Analysis:
        self.advance(self.positions)
        return self

    def turning_points(self) -> list[TurningPoint]:
        """The turns that moved the chances most, in the order of play."""
        turns = range(self.match.turn_count + 1)
        ends = [end for end in map(self.match.end_of_turn, turns) if end < len(self.chances)]
        swings = [(self._swing(start, stop), start, stop) for start, stop in pairwise(ends)]
        greatest = sorted(swings, reverse=True)[:TURNING_POINTS]
        return sorted(self._turning_point(start, stop) for swing, start, stop in greatest if swing >= POINT)

    def _judge_choice(self, position: int) -> None:
        view = self.match.view_at(position, self.match.state_at(position).player)
        if len(view.legal_actions()) == 1:
            return
        decision = Decision.judged(self.judge, view, self.match.action_at(position), position)
        self.decisions.append(decision)
        if decision.severity:
            self.mistakes.append(decision)
        elif not decision.cost:
            self._compare_with_novice(view, decision)

    def _compare_with_novice(self, view: View[Any], decision: Decision) -> None:
        obvious = most_appealing(self.judge.appeals(view, "average", min(LEVELS)))
        if obvious != decision.action:
            gain, best = decision.chance - dict(self.judge.choices(view))[obvious], self.best_finds.get(view.seat)
            if gain > (best.gain if best else POINT // 2):
                self.best_finds[view.seat] = Find(decision, obvious, gain)

    def _swing(self, start: int, stop: int) -> int:
        return max(abs(self.chances[stop][seat] - chance) for seat, chance in self.chances[start].items())

    def _turning_point(self, start: int, stop: int) -> TurningPoint:
        state, before, after = self.match.state_at(start), self.chances[start], self.chances[stop]
        seat = max(before, key=lambda seat: (abs(after[seat] - before[seat]), seat == state.player))
        position = max(range(start + 1, stop + 1), key=lambda position: self._swing(position - 1, position))
        story = narrate(self.match.events_between(start, stop, self.viewpoint), self.match.name_of)
        return TurningPoint(position, state.turn, seat, before[seat], after[seat], " ".join(story))
