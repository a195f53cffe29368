"""The coach's review of a game: each seat's chances along the way, its mistakes, and its luck and skill.

Every figure is in the judge's units, of which CERTAIN is a sure win and POINT is one percentage point.
"""

from collections.abc import Mapping
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from remake.core.game import Json, View, narrate
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match
from remake.players import judge_of
from remake.players.judge import CERTAIN
from remake.players.shares import shared_out

POINT = CERTAIN // 100
TURNING_POINTS = 3

# What an inaccuracy costs at least, by game and seats. Eternity has many more choices, and each counts for less.
LEAST_MISTAKE = {("eternity", 2): 2 * POINT, ("eternity", 3): 3 * POINT // 2, ("eternity", 4): POINT}
_AS_ON_LICHESS = 5 * POINT

# The judge overcharges a style unlike its own, and finds that out as the game goes on, which must not count as luck.
# While all play at least this accurately, they stay among positions that it knows, and it needs no second thoughts.
_FAMILIAR_ACCURACY = 90

_CHARTED_IN_A_STEP, _SETTLED_IN_A_STEP = 10, 3


class Severity(Enum):
    """The value is how many times the least mistake such a choice costs."""

    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @classmethod
    def of(cls, cost: int, game: str, seats: int) -> "Severity | None":
        times = min(cost // LEAST_MISTAKE.get((game, seats), _AS_ON_LICHESS), cls.BLUNDER.value)
        return cls(times) if times else None

    @property
    def word(self) -> str:
        return self.name.lower()


class Mistake(NamedTuple):
    position: int  # where the choice was still open
    turn: int
    seat: str
    action: str
    better: str
    reason: str  # for the better action
    cost: int
    severity: Severity


class Verdict(NamedTuple):
    """How a seat came by its result: start + skill + luck = result."""

    start: int  # its chance before any card was seen
    skill: int  # its share of what the others' choices cost them, less what its own cost, on second thoughts
    luck: int
    result: int  # its share of the win, or its last chance in an unfinished game
    cost: int  # of all its own choices
    accuracy: int | None  # 100 for the coach's own choices, 0 for choosing blindly; None if no choice was judged


class TurningPoint(NamedTuple):
    position: int  # just after the action that moved the chances most
    turn: int
    seat: str  # whose chance moved most over the turn
    before: int
    after: int
    story: str


class _Missed(NamedTuple):
    cost: int
    last_turn: int  # in which it may be refunded


class Analysis:
    """A review that is worked out a step at a time, so that a window can stay alive and show progress.

    It first charts the chances and the mistakes, and then has its second thoughts about luck and skill.
    It tells nothing that the `viewpoint` (a seat, PUBLIC or ALL_SEEING) could not know. The match's history must not
    change until it is done.
    """

    def __init__(self, match: Match, viewpoint: str = ALL_SEEING) -> None:
        self.match, self.viewpoint = match, viewpoint
        self.chances: list[Mapping[str, int]] = []  # for each position so far
        self.mistakes: list[Mistake] = []
        self.positions = match.length + 1
        self._judge = judge_of(match.setup.game)
        self._start = self._judge.chances(match.view_at(0, PUBLIC))
        self._cost = dict.fromkeys(match.players, 0)
        self._skill = dict.fromkeys(match.players, 0)
        self._blind_cost = dict.fromkeys(match.players, 0)
        self._missed: dict[str, dict[str, _Missed]] = {seat: {} for seat in match.players}  # by the better action
        self._doubts: list[int] = []  # the positions to think again about
        self._settled = 0  # how many of them

    @property
    def is_charted(self) -> bool:
        return len(self.chances) == self.positions

    @property
    def done(self) -> bool:
        return self.is_charted and self._settled == len(self._doubts)

    @property
    def progress(self) -> float:
        settled = self._settled / len(self._doubts) if self._doubts else self.is_charted
        return (len(self.chances) / self.positions + settled) / 2

    def chart(self, positions: int) -> None:
        """Work out the next few positions. Each takes about as long as a computer's decision."""
        for position in range(len(self.chances), min(len(self.chances) + positions, self.positions)):
            self.chances.append(self._judge.chances(self.match.view_at(position, self.viewpoint)))
            if position < self.positions - 1 and self._may_judge(position):
                self._judge_choice(position)

    def advance(self) -> None:
        """Do about a frame's worth of whatever is left."""
        if not self.is_charted:
            self.chart(_CHARTED_IN_A_STEP)
            return
        for position in self._doubts[self._settled : self._settled + _SETTLED_IN_A_STEP]:
            self._think_again(position)
            self._settled += 1

    def finish(self) -> "Analysis":
        while not self.done:
            self.advance()
        return self

    def verdicts(self) -> dict[str, Verdict]:
        """For each seat, as far as the analysis has come."""
        results = self.chances[-1] if self.chances else self._start
        verdicts = {}
        for seat, skill in self._skill.items():
            start, result = self._start[seat], results[seat]
            verdicts[seat] = Verdict(
                start, skill, result - start - skill, result, self._cost[seat], self._accuracy(seat)
            )
        return verdicts

    def turning_points(self) -> list[TurningPoint]:
        """The turns that moved the chances most, in the order of play."""
        ends = [
            end
            for turn in range(self.match.turn_count + 1)
            if (end := self.match.end_of_turn(turn)) < len(self.chances)
        ]
        swings = [(self._swing(start, stop), start, stop) for start, stop in pairwise(ends)]
        greatest = sorted(swings, reverse=True)[:TURNING_POINTS]
        return sorted(self._turning_point(start, stop) for swing, start, stop in greatest if swing >= POINT)

    def to_dict(self) -> Json:
        """The review as JSON, with chances in percentage points."""
        return {
            "game": self.match.setup.game,
            "finished": self.match.is_finished,
            "players": {
                seat: {"player": self.match.players[seat]} | _in_points(verdict._asdict())
                for seat, verdict in self.verdicts().items()
            },
            "mistakes": [_in_points(item._asdict()) | {"severity": item.severity.word} for item in self.mistakes],
            "turning_points": [_in_points(point._asdict()) for point in self.turning_points()],
            "chances": [{seat: chance / POINT for seat, chance in chances.items()} for chances in self.chances],
        }

    def report(self) -> str:
        """The review as plain text."""
        outcome = "Result" if self.match.is_finished else "Now"
        lines = [f"{'Seat':<7}{'Player':<10}{'Start':>7}{'Skill':>8}{'Luck':>8}{outcome:>8}{'Accuracy':>10}"]
        for seat, verdict in self.verdicts().items():
            lines.append(
                f"{seat.title():<7}{self.match.players[seat]:<10}{verdict.start / POINT:>7.1f}"
                f"{verdict.skill / POINT:>+8.1f}{verdict.luck / POINT:>+8.1f}{verdict.result / POINT:>8.1f}"
                f"{'-' if verdict.accuracy is None else verdict.accuracy:>10}"
            )
        lines.append(
            "Figures are chances of winning, in percent. Accuracy is 100 for the coach and 0 for blind choice."
        )
        turning_points = [
            f"  Turn {point.turn}, {point.seat.title()} {point.before / CERTAIN:.0%} to {point.after / CERTAIN:.0%}: "
            f"{point.story}"
            for point in self.turning_points()
        ]
        mistakes = [
            f"  Turn {item.turn}, {item.seat.title()}’s {item.severity.word}: “{item.action}” cost "
            f"{item.cost / POINT:.1f}. Better was “{item.better}” ({item.reason})."
            for item in self.mistakes
        ]
        lines += ["", "Turning points", *(turning_points or ["  None."]), "", "Mistakes", *(mistakes or ["  None."])]
        return "\n".join(lines)

    def _accuracy(self, seat: str) -> int | None:
        blind = self._blind_cost[seat]
        return max(0, 100 * (blind - self._cost[seat]) // blind) if blind else None

    def _may_judge(self, position: int) -> bool:
        """A better choice would betray its player's secrets, so the viewpoint must know them already."""
        state, conceal = self.match.state_at(position), self.match.rules.conceal
        return self.viewpoint == ALL_SEEING or conceal(state, self.viewpoint) == conceal(state, state.player)

    def _judge_choice(self, position: int) -> None:
        state, action = self.match.state_at(position), self.match.action_at(position)
        seat, view = state.player, self.match.view_at(position, state.player)
        if len(view.legal_actions()) == 1:
            if not self._is_familiar():
                self._doubts.append(position)
            return
        chances = dict(self._judge.choices(view))
        best = max(chances, key=chances.__getitem__)
        cost = chances[best] - chances[action]
        self._cost[seat] += cost
        self._blind_cost[seat] += chances[best] - sum(chances.values()) // len(chances)
        # What one seat throws away falls to the others, to each by its own chance.
        rivals = {other: chance for other, chance in self.chances[position].items() if other != seat}
        loss = cost - self._refund(view, chances)
        self._credit({seat: -loss} | shared_out(loss, rivals))
        if cost:
            self._missed[seat][best] = _Missed(cost, last_turn=state.turn + len(state.seats))
        if severity := Severity.of(cost, self.match.setup.game, len(state.seats)):
            reason = self._judge.reason(view, best)
            self.mistakes.append(Mistake(position, state.turn, seat, action, best, reason, cost, severity))

    def _refund(self, view: View[Any], chances: Mapping[str, int]) -> int:
        """An opening that was missed, and charged for, is not lost if it is still there a little later.

        Its cost comes back, as far as it is worth more than the judge had expected of the position.
        """
        missed = self._missed[view.seat]
        again = {action: missed.pop(action) for action in chances if action in missed}
        costs = {action: cost for action, (cost, last_turn) in again.items() if view.state.turn <= last_turn}
        if not costs:
            return 0
        expected = self._judge.chances(view)[view.seat]
        return max(0, *(min(cost, chances[action] - expected) for action, cost in costs.items()))

    def _think_again(self, position: int) -> None:
        """Whatever a forced action did to the chances, beyond its luck, is the judge correcting itself."""
        before, after = (self.match.view_at(place, self.viewpoint) for place in (position, position + 1))
        old, new = self.chances[position : position + 2]
        self._credit({seat: new[seat] - old[seat] - luck for seat, luck in self._judge.luck(before, after).items()})

    def _is_familiar(self) -> bool:
        return all(accuracy is None or accuracy >= _FAMILIAR_ACCURACY for accuracy in map(self._accuracy, self._cost))

    def _credit(self, skills: Mapping[str, int]) -> None:
        for seat, skill in skills.items():
            self._skill[seat] += skill

    def _swing(self, start: int, stop: int) -> int:
        return max(abs(self.chances[stop][seat] - chance) for seat, chance in self.chances[start].items())

    def _turning_point(self, start: int, stop: int) -> TurningPoint:
        state, before, after = self.match.state_at(start), self.chances[start], self.chances[stop]
        seat = max(before, key=lambda seat: (abs(after[seat] - before[seat]), seat == state.player))
        position = max(range(start + 1, stop + 1), key=lambda position: self._swing(position - 1, position))
        story = " ".join(narrate(self.match.events_between(start, stop, self.viewpoint)))
        return TurningPoint(position, state.turn, seat, before[seat], after[seat], story)


def _in_points(fields: Json) -> Json:
    chances = ("start", "skill", "luck", "result", "cost", "before", "after")
    return {name: value / POINT if name in chances else value for name, value in fields.items()}
