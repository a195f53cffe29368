"""A sequence of actions that is tried from some position. It belongs to no match, so nothing of it is saved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from remake.core.chance import Generator
from remake.core.game import Event, Game, SeenEvents, State, View
from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.players import judge_of


class Variation:
    """Actions played on from a whole state. `events` are those that led to that state."""

    def __init__(self, rules: Game[Any], state: State, events: Iterable[Event]) -> None:
        self._rules, self._events = rules, list(events)
        self._steps = [(state, len(self._events))]
        self.actions: list[str] = []

    @classmethod
    def from_match(cls, match: Match, position: int) -> Variation:
        """A game that is over keeps its true deal. Any other gets an imagined one, which hides the cards to come."""
        if match.is_closed:
            return cls(match.rules, match.state_at(position), match.events_between(0, position, ALL_SEEING))
        view = match.view_at(position, match.state_at(position).player)
        return cls(match.rules, judge_of(match.setup.game).imagine(view, Generator(position)), view.events)

    @property
    def state(self) -> State:
        return self._steps[-1][0]

    def legal_actions(self) -> tuple[str, ...]:
        return self._rules.legal_actions(self.state)

    def view(self, seat: str) -> View[Any]:
        rules, state = self._rules, self.state
        events = SeenEvents(rules, seat, self._events, range(len(self._events)))
        legal = self.legal_actions() if seat == state.player else ()
        return View(seat, state if seat == ALL_SEEING else rules.conceal(state, seat), events, legal)

    def play(self, action: str) -> None:
        state, events = self._rules.apply(self.state, action)
        self._events += events
        self._steps.append((state, len(self._events)))
        self.actions.append(action)

    def take_back(self) -> None:
        del self._steps[-1], self.actions[-1]
        self._events = self._events[: self._steps[-1][1]]  # a new list, since earlier views read the old
