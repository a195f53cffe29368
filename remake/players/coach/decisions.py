"""One decision, judged by what its player could know."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NamedTuple

from remake.core.game import View
from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.players.judge import Choice, Judge


class Severity(IntEnum):
    """The value is how many times the judge's least mistake a choice costs."""

    SLIP = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def word(self) -> str:
        return self.name.lower()


class Decision(NamedTuple):
    position: int  # where the choice was still open
    turn: int
    seat: str
    action: str
    better: str  # the action itself, if none was
    reason: str  # for the better action
    chance: int  # of winning, with the better action
    cost: int
    blind_cost: int  # what choosing at random would have cost
    severity: Severity
    fault: str  # what kind of error it was, if any

    @classmethod
    def judged(cls, judge: Judge[Any], view: View[Any], action: str, position: int = 0) -> Decision:
        state, chances = view.state, dict(judge.choices(view))
        better = max(chances, key=lambda each: (chances[each], each == action))
        chance, cost = chances[better], chances[better] - chances[action]
        return cls(
            position,
            state.turn,
            view.seat,
            action,
            better,
            judge.reason(view, better),
            chance,
            cost,
            blind_cost=chance - sum(chances.values()) // len(chances),
            severity=Severity(min(cost // judge.standards(state).least_mistake[len(state.seats)], Severity.BLUNDER)),
            fault=judge.fault(view, action, better) if cost else "",
        )


def ranked(judge: Judge[Any], view: View[Any]) -> list[Choice]:
    """Every choice, from the best. Among equal chances, as in a game that is decided, a Master's choice is first."""
    favourite = judge.choose(view, "average")
    return sorted(judge.choices(view), key=lambda choice: (-choice.chance, choice.action != favourite))


def may_judge(match: Match, position: int, viewpoint: str) -> bool:
    """Whether the viewpoint knows the secrets of the player to act, which naming a better choice would betray."""
    state, conceal = match.state_at(position), match.rules.conceal
    return viewpoint == ALL_SEEING or conceal(state, viewpoint) == conceal(state, state.player)
