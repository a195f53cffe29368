"""What is worth telling of a game of Eternal, once it is over."""

from collections.abc import Iterator
from typing import NamedTuple

from remake.core.game import View
from remake.core.seats import Namer
from remake.rules.eternal import events
from remake.rules.eternal.cards import WILD, as_laid
from remake.rules.eternal.state import State


class _Moment(NamedTuple):
    turn: int | None  # None among the last sets
    event: events.SetPlayed | events.WentOut

    @property
    def when(self) -> str:
        return f"in turn {self.turn}" if self.turn else "as a last set"


def recap(view: View[State], name: Namer) -> Iterator[str]:
    moments = list(_moments(view))
    if len(view.state.winners) == 1 and (decider := _decider(view, moments)):
        yield f"{f'In turn {decider.turn}' if decider.turn else 'In the last sets'}, {_deed(decider, view, name)}."
    sets = [(moment, moment.event) for moment in moments if isinstance(moment.event, events.SetPlayed)]
    if sets:
        moment, best = max(sets, key=lambda pair: (len(pair[1].cards), -pair[1].cards.count(WILD)))
        yield f"The best set: {name(best.seat)}’s {' '.join(as_laid(best.cards))}, {moment.when}."


def _moments(view: View[State]) -> Iterator[_Moment]:
    turn, has_run_out = 1, False
    for event in view.events:
        if isinstance(event, events.SetPlayed | events.WentOut):
            yield _Moment(None if has_run_out else turn, event)
        turn += isinstance(event, events.TurnEnded | events.WentOut)
        has_run_out |= isinstance(event, events.DeckRanOut)


def _decider(view: View[State], moments: list[_Moment]) -> _Moment | None:
    """The gamble that ended the game, or else what put the winner ahead for good."""
    state, won = view.state, view.events[-1]
    if isinstance(won, events.Won) and won.by != "points":
        return moments[-1]
    scores, decider = {seat: state.score(seat) for seat in state.seats}, None
    for event in (moment.event for moment in moments):  # back to the opening, which in a battle may have sets
        if isinstance(event, events.SetPlayed) and event.seat not in state.out:
            scores[event.seat] -= event.points
    for moment in moments:
        if isinstance(event := moment.event, events.SetPlayed):
            scores[event.seat] += event.points
        else:
            del scores[event.seat]
        is_ahead = all(score < scores[state.winners[0]] for seat, score in scores.items() if seat not in state.winners)
        decider = (decider or moment) if is_ahead else None
    return decider


def _deed(moment: _Moment, view: View[State], name: Namer) -> str:
    event, won = moment.event, view.events[-1]
    if isinstance(event, events.WentOut):
        return f"{name(event.seat)} gambled and lost"
    if isinstance(won, events.Won) and won.by == "eight":
        return f"{name(event.seat)} gambled and won"
    return f"{name(event.seat)} took the lead for good with {' '.join(as_laid(event.cards))}"
