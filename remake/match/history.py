"""Every state that a game has passed through, and the events between them."""

from collections.abc import Sequence

from remake.core.game import Event, State


class History:
    """Position n is the state after n actions."""

    def __init__(self, opening: State) -> None:
        self.states = [opening]
        self.events: list[Event] = []
        self._event_counts = [0]  # for each position, how many events led to it

    def add(self, state: State, events: Sequence[Event]) -> None:
        self.states.append(state)
        self.events += events
        self._event_counts.append(len(self.events))

    def drop_after(self, position: int) -> None:
        del self.states[position + 1 :]
        del self._event_counts[position + 1 :]
        self.events = self.events[: self._event_counts[-1]]  # a new list, since older views read the old one

    def places_between(self, start: int, stop: int) -> range:
        """Where in `events` those from one position to another are."""
        return range(self._event_counts[start], self._event_counts[stop])
