"""A game's actions, every state that they led through, and the events between them."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from remake.core.game import Event, Motive, State
from remake.core.seats import TEMPERAMENTS
from remake.records.ledger import Ledger
from remake.records.setup import Setup


class History:
    """Position n is the state after n actions."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self._rules = setup, setup.rules
        self.actions: list[str] = []
        self.states = [setup.opening()]
        self.events: list[Event] = []
        self._event_counts = [0]  # for each position, how many events led to it
        self.ledger = Ledger(setup, self.actions, self.states)

    def add(self, players: dict[str, str], action: str, state: State, events: Sequence[Event]) -> None:
        """A Master, which is a bare temperament, says why if what it does looks absurd."""
        before = self.states[-1]
        if players[before.player] in TEMPERAMENTS and (motive := self._rules.motive(before, action)):
            events = (Motive(before.player, motive), *events)
        self.actions.append(action)
        self.states.append(state)
        self.events += events
        self._event_counts.append(len(self.events))

    def drop_after(self, position: int) -> None:
        del self.actions[position:]
        del self.states[position + 1 :]
        del self._event_counts[position + 1 :]
        self.events = self.events[: self._event_counts[-1]]  # a new list, since older views read the old one
        self.ledger.forget_after(position)

    def leads_to(self, other: "History") -> bool:
        """Whether the other is this game at the same or a later action."""
        return self.setup == other.setup and self.actions == other.actions[: len(self.actions)]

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
