"""Going over a whole game: each seat's chances along the way, and every decision."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from remake.core.game import View, narrate
from remake.core.seats import ALL_SEEING, HUMAN, LEVELS, PUBLIC, Namer
from remake.match import Match
from remake.players import judge_of
from remake.players.coach.decisions import Decision, may_judge
from remake.players.judge import POINT, most_appealing

TURNING_POINTS = 3

_POSITIONS_IN_A_STEP = 6


class TurningPoint(NamedTuple):
    position: int  # the end of the turn, where the chance is `after`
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
    """The coach's work on one game, done a step at a time so that a window can stay alive and show progress.

    It tells nothing that the `viewpoint` (a seat, PUBLIC or ALL_SEEING) could not know. The match's history must not
    change until it is done.
    """

    def __init__(self, match: Match, viewpoint: str = ALL_SEEING) -> None:
        self.match, self.viewpoint, self.judge = match, viewpoint, judge_of(match.setup.game)
        self.positions = match.length + 1
        self.players = _judged_players(match)
        self.start = self.judge.chances(match.view_at(0, PUBLIC))  # before any card was seen
        self.chances: list[Mapping[str, int]] = []  # for each position so far
        self.decisions: list[Decision] = []
        self.mistakes: list[Decision] = []  # the decisions that are worse than a slip
        self.best_finds: dict[str, Find] = {}

    @property
    def done(self) -> bool:
        return len(self.chances) == self.positions

    def advance(self, positions: int) -> None:
        """Go over some more positions. Each takes about as long as a computer's decision."""
        match = self.match
        for position in range(len(self.chances), min(len(self.chances) + positions, self.positions)):
            self.chances.append(self.judge.chances(match.view_at(position, self.viewpoint)))
            if position < match.length and may_judge(match, position, self.viewpoint):
                self._judge_choice(position)

    def steps(self) -> Iterator[float]:
        """Go over the rest, about a frame's worth at a time, and yield the part that is done."""
        while not self.done:
            self.advance(_POSITIONS_IN_A_STEP)
            yield len(self.chances) / self.positions

    def finish(self) -> Analysis:
        self.advance(self.positions)
        return self

    def turning_points(self, name: Namer | None = None) -> list[TurningPoint]:
        """The turns that moved the chances most, in the order of play."""
        turns = range(self.match.turn_count + 1)
        ends = [end for end in map(self.match.end_of_turn, turns) if end < len(self.chances)]
        swings = [(self.swing(start, stop), start, stop) for start, stop in pairwise(ends)]
        greatest = sorted(swings, reverse=True)[:TURNING_POINTS]
        name = name or self.match.name_of
        return sorted(self._turning_point(start, stop, name) for swing, start, stop in greatest if swing >= POINT)

    def swing(self, start: int, stop: int) -> int:
        """The most that any seat's chance moved from one position to another."""
        return max(abs(self.chances[stop][seat] - chance) for seat, chance in self.chances[start].items())

    def _judge_choice(self, position: int) -> None:
        view = self.match.view_at(position, self.match.state_at(position).player)
        if len(view.legal_actions()) == 1 or not self._is_own_choice(position, view.seat):
            return
        decision = Decision.judged(self.judge, view, self.match.action_at(position), position)
        self.decisions.append(decision)
        if decision.severity:
            self.mistakes.append(decision)
        elif not decision.cost:
            self._compare_with_novice(view, decision)

    def _is_own_choice(self, position: int, seat: str) -> bool:
        """Not one that a computer made for a person, nor one from the game that this one branched from."""
        is_stand_in = self.players[seat] == HUMAN and self.match.players_at(position)[seat] != HUMAN
        return position >= self.match.notes.branched_at and not is_stand_in

    def _compare_with_novice(self, view: View[Any], decision: Decision) -> None:
        obvious = most_appealing(self.judge.appeals(view, "average", min(LEVELS)))
        if obvious != decision.action:
            gain, best = decision.chance - dict(self.judge.choices(view))[obvious], self.best_finds.get(view.seat)
            if gain > (best.gain if best else POINT // 2):
                self.best_finds[view.seat] = Find(decision, obvious, gain)

    def _turning_point(self, start: int, stop: int, name: Namer) -> TurningPoint:
        state, before, after = self.match.state_at(start), self.chances[start], self.chances[stop]
        seat = max(before, key=lambda seat: (abs(after[seat] - before[seat]), seat == state.player))
        story = narrate(self.match.events_between(start, stop, self.viewpoint), name)
        return TurningPoint(stop, state.turn, seat, before[seat], after[seat], " ".join(story))


def _judged_players(match: Match) -> dict[str, str]:
    """Whose play is judged in each seat: a person's if one ever held it, and otherwise its present computer's."""
    held = [*match.setup.players.items(), *((each.seat, each.kind) for each in match.notes.handovers)]
    return match.players | {seat: kind for seat, kind in held if kind == HUMAN}
