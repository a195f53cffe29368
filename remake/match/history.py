"""A game's actions, every state that they led through, and the events between them."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from remake.core.game import Event, State


class History:
    """Position n is the state after n actions."""

    def __init__(self, opening: State) -> None:
        self.actions: list[str] = []
        self.states = [opening]
        self.events: list[Event] = []
        self._event_counts = [0]  # for each position, how many events led to it

    def add(self, action: str, state: State, events: Sequence[Event]) -> None:
        self.actions.append(action)
        self.states.append(state)
        self.events += events
        self._event_counts.append(len(self.events))

    def drop_after(self, position: int) -> None:
        del self.actions[position:]
        del self.states[position + 1 :]
        del self._event_counts[position + 1 :]
        self.events = self.events[: self._event_counts[-1]]  # a new list, since older views read the old one

    @property
    def turn_count(self) -> int:
        """How many turns have begun, counting one that is only partly played."""
        return self.states[-2].turn if self.actions else 0

    def end_of_turn(self, turn: int) -> int:
        """The position after a turn's last action. Turn 0 ends at the opening position."""
        return min(bisect_right(self.states, turn, key=attrgetter("turn")), len(self.actions))

    def places_between(self, start: int, stop: int) -> range:
        """Where in `events` those from one position to another are."""
        return range(self._event_counts[start], self._event_counts[stop])
