"""The people round a hosted game: who is here, and who wants another."""

from collections import Counter
from collections.abc import Callable, Iterable

from remake.core.seats import named
from remake.match import Match
from remake.screens.victory import rematch
from remake.session.session import Session


class Party:
    """`session` changes at a rematch, and each screen that follows it must notice."""

    def __init__(self, session: Session, begin: Callable[[Match], Session]) -> None:
        self.session = session
        self._begin = begin
        self._earlier_wins: Counter[str] = Counter()
        self._agreed: set[str] | None = None  # until somebody proposes a rematch
        self._present: list[str | None] = []  # a seat for each guest, or None for an onlooker

    @property
    def wins(self) -> Counter[str]:
        return self._earlier_wins + Counter(self.session.match.winners)

    def arrive(self, seat: str | None) -> None:
        self._present.append(seat)
        self._publish_presence()

    def depart(self, seat: str | None) -> None:
        self._present.remove(seat)
        self._publish_presence()

    def _publish_presence(self) -> None:
        self.session.connected = set(filter(None, self._present))
        self.session.onlookers = self._present.count(None)

    # The rematch

    def may_vote(self, seats: Iterable[str]) -> bool:
        return not set(seats).isdisjoint(self.session.humans)

    def agree_to_rematch(self, seats: Iterable[str]) -> None:
        """A host who has no seat can only propose it."""
        if not self.session.match.is_over:
            return
        self._agreed = {*(self._agreed or ()), *seats}
        if self._agreed.issuperset(self.session.humans):
            self._earlier_wins, self._agreed = self.wins, None
            self.session = self._begin(rematch(self.session.match))
            self._publish_presence()

    def rematch_news(self, seats: Iterable[str]) -> str:
        """A line for the victory screen of whoever plays these seats."""
        if self._agreed is None:
            return ""
        name = self.session.match.name_of
        willing = [seat for seat in self.session.humans if seat in self._agreed]
        undecided = [seat for seat in self.session.humans if seat not in self._agreed]
        if set(seats).isdisjoint(undecided):
            return f"Waiting for {named(undecided, name)} to play again."
        return f"{named(willing, name) or 'The host'} would like to play again."
