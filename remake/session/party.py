"""The people round a hosted game: who is here, what they say, and who wants another."""

from collections import deque
from collections.abc import Callable, Collection

from remake.core.seats import SEATS, named
from remake.match import Match
from remake.session.phrases import Saying
from remake.session.rematch import rematch
from remake.session.session import Session


class Party:
    """At a rematch `session` becomes `previous`, and each screen that shows that game moves on to the new one."""

    def __init__(self, session: Session, begin: Callable[[Match], Session]) -> None:
        self.session = session
        self.previous: Session | None = None
        self._begin = begin
        self._agreed: set[str] | None = None  # until somebody proposes a rematch
        self._declined: set[str] = set()
        self._present: list[str | None] = []  # a seat for each guest, or None for an onlooker
        self.sayings: deque[Saying] = deque(maxlen=len(SEATS) + 1)  # the latest; every screen looks in each tick

    def say(self, seat: str | None, phrase: str) -> None:
        self.sayings.append(Saying(self.sayings[-1].number + 1 if self.sayings else 1, seat, phrase))

    def note_presence(self, seat: str | None, is_here: bool) -> None:
        """A guest's page has come or gone."""
        if is_here:
            self._present.append(seat)
        else:
            self._present.remove(seat)
        self._publish_presence()

    def _publish_presence(self) -> None:
        self.session.connected = set(filter(None, self._present))
        self.session.onlookers = self._present.count(None)

    # The rematch

    def may_vote(self, seats: Collection[str]) -> bool:
        return not set(seats).isdisjoint(self.session.humans)

    def awaits_answer_from(self, seats: Collection[str]) -> bool:
        return self._agreed is not None and self.may_vote(set(seats) - self._agreed - self._declined)

    def agree_to_rematch(self, seats: Collection[str]) -> None:
        """It asks again whoever has declined. A host who has no seat can only propose it."""
        if not self.session.match.is_over:
            return
        self._agreed, self._declined = {*(self._agreed or ()), *seats}, set()
        if self._agreed.issuperset(self.session.humans):
            self._agreed, self.previous = None, self.session
            self.session = self._begin(rematch(self.previous.match, hosted=True))
            self._publish_presence()

    def decline_rematch(self, seats: Collection[str]) -> None:
        if self._agreed is not None:
            self._declined.update(seats)

    def rematch_news(self, seats: Collection[str]) -> str:
        """A sentence for whoever plays these seats, or nothing before a rematch is proposed."""
        if self._agreed is None:
            return ""
        name, humans = self.session.match.name_of, self.session.humans
        if unwilling := [seat for seat in humans if seat in self._declined and seat not in seats]:
            return f"{named(unwilling, name)} would rather not play again just now."
        undecided = [seat for seat in humans if seat not in self._agreed]
        if set(seats).isdisjoint(undecided):
            return f"Waiting for {named(undecided, name)} to play again."
        willing = [seat for seat in humans if seat in self._agreed]
        return f"{named(willing, name) or 'The host'} would like to play again."
