"""What an analysis says of each player."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from remake.core.seats import LEVELS
from remake.players.coach.analysis import Analysis, Find
from remake.players.coach.decisions import Decision
from remake.players.judge import CERTAIN, POINT
from remake.players.shares import shared_out

_COSTLIEST = 5
_TRIFLE = POINT // 2  # a smaller cost is not worth a player's attention
_TIMES_THAT_MAKE_A_HABIT = 3


class Habit(NamedTuple):
    fault: str
    times: int
    cost: int


class Verdict(NamedTuple):
    """How a seat played, and how it came by its result: start + skill + luck = result."""

    grade: int | None  # the level that its play was nearest; None if no choice was judged
    accuracy: int | None  # 100 for the coach's own choices, 0 for choosing blindly
    best_find: Find | None
    costliest: list[Decision]
    habit: Habit | None
    cost: int  # of all its own choices
    start: int
    skill: int
    luck: int
    result: int  # its share of the win, or its last chance in an unfinished game

    @property
    def worth_a_look(self) -> list[Decision]:
        """The costliest choices, without the trifles."""
        return [each for each in self.costliest if each.cost >= _TRIFLE]


def verdicts(analysis: Analysis) -> dict[str, Verdict]:
    """For each seat, once the analysis is done."""
    standards, results, found = analysis.judge.standards(analysis.match.state), _results(analysis), {}
    for seat, skill in _skills(analysis).items():
        own = [decision for decision in analysis.decisions if decision.seat == seat]
        accuracy, start, result = accuracy_of(own), analysis.start[seat], results[seat]
        found[seat] = Verdict(
            None if accuracy is None else min(LEVELS) + sum(accuracy >= least for least in standards.least_accuracy),
            accuracy,
            analysis.best_finds.get(seat),
            sorted((each for each in own if each.cost), key=lambda each: -each.cost)[:_COSTLIEST],
            _worst_habit(own, standards.least_mistake[len(analysis.start)]),
            sum(each.cost for each in own),
            start,
            skill,
            result - start - skill,
            result,
        )
    return found


def _results(analysis: Analysis) -> Mapping[str, int]:
    """A seat that resigned has lost, and the others share the win by their chances at the time."""
    chances, loser = analysis.chances[-1], analysis.match.notes.resigned
    return {loser: 0} | shared_out(CERTAIN, _without(chances, loser)) if loser else chances


def _without(chances: Mapping[str, int], seat: str) -> dict[str, int]:
    return {other: chance for other, chance in chances.items() if other != seat}


def accuracy_of(decisions: Sequence[Decision]) -> int | None:
    if not decisions:
        return None
    blind, cost = sum(each.blind_cost for each in decisions), sum(each.cost for each in decisions)
    return max(0, 100 * (blind - cost) // blind) if blind else 100


def _worst_habit(decisions: Sequence[Decision], least_cost: int) -> Habit | None:
    costs = defaultdict(list)
    for decision in decisions:
        if decision.fault:
            costs[decision.fault].append(decision.cost)
    habits = [Habit(fault, len(each), sum(each)) for fault, each in costs.items()]
    worth_naming = [each for each in habits if each.times >= _TIMES_THAT_MAKE_A_HABIT and each.cost >= least_cost]
    return max(worth_naming, key=lambda habit: habit.cost, default=None)


def _skills(analysis: Analysis) -> dict[str, int]:
    """What one seat throws away, by a choice or by resigning, falls to the others by their chances at the time."""
    losses = [(each.seat, each.cost, analysis.chances[each.position]) for each in analysis.decisions]
    if loser := analysis.match.notes.resigned:
        losses.append((loser, analysis.chances[-1][loser], analysis.chances[-1]))
    sums = Counter(dict.fromkeys(analysis.start, 0))
    for seat, cost, chances in losses:
        sums.update({seat: -cost} | shared_out(cost, _without(chances, seat)))
    # Luck can give back what was thrown away, to be thrown away again. But nobody loses more than they started with.
    left = {seat: max(0, start + sums[seat]) for seat, start in analysis.start.items()}
    return {seat: share - analysis.start[seat] for seat, share in shared_out(CERTAIN, left).items()}
