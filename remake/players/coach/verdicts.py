"""What an analysis says of each player."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from remake.core.seats import LEVELS
from remake.players.coach.analysis import Analysis, Find
from remake.players.coach.decisions import Decision
from remake.players.judge import CERTAIN
from remake.players.shares import shared_out

COSTLIEST = 5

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


def verdicts(analysis: Analysis) -> dict[str, Verdict]:
    """For each seat, once the analysis is done."""
    standards, found = analysis.judge.standards, {}
    for seat, skill in _skills(analysis).items():
        own = [decision for decision in analysis.decisions if decision.seat == seat]
        accuracy, start, result = accuracy_of(own), analysis.start[seat], analysis.chances[-1][seat]
        found[seat] = Verdict(
            None if accuracy is None else min(LEVELS) + sum(accuracy >= least for least in standards.least_accuracy),
            accuracy,
            analysis.best_finds.get(seat),
            sorted((each for each in own if each.cost), key=lambda each: -each.cost)[:COSTLIEST],
            _worst_habit(own, standards.least_mistake[len(analysis.start)]),
            sum(each.cost for each in own),
            start,
            skill,
            result - start - skill,
            result,
        )
    return found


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
    """What one seat throws away falls to the others, to each by its own chance at the time."""
    sums = Counter(dict.fromkeys(analysis.start, 0))
    for decision in analysis.decisions:
        rivals = {seat: chance for seat, chance in analysis.chances[decision.position].items() if seat != decision.seat}
        sums.update({decision.seat: -decision.cost} | shared_out(decision.cost, rivals))
    # Luck can give back what was thrown away, to be thrown away again. But nobody loses more than they started with.
    left = {seat: max(0, start + sums[seat]) for seat, start in analysis.start.items()}
    return {seat: share - analysis.start[seat] for seat, share in shared_out(CERTAIN, left).items()}
