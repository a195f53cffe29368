"""All that one table may see of a session, and do in it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from remake.core.game import View
from remake.core.options import Settings
from remake.core.seats import PUBLIC
from remake.match import Match
from remake.session.session import Help, NotGranted, Session


class Permissions(NamedTuple):
    """What a kind of table lets its player do. Where others have secrets in the game, none of it is granted anyway."""

    undo: bool = True
    hints: bool = True
    copy: bool = True  # saving, copying, exporting and replaying


_EVERYTHING = Permissions()


class SeatAccess:
    """A table's link to a session, for some human seats, or for none if it only looks on.

    It has its own `position`, so that each table follows the game at its own pace.
    """

    def __init__(self, session: Session, seats: Iterable[str], permissions: Permissions = _EVERYTHING) -> None:
        self._session, self._match, self._permissions = session, session.match, permissions
        self._seats = frozenset(seats)
        self.position = self._match.position

    def is_to(self, session: Session) -> bool:
        return session is self._session

    @property
    def game(self) -> str:
        return self._match.setup.game

    @property
    def options(self) -> Settings:
        return self._match.options

    @property
    def players(self) -> dict[str, str]:
        return self._match.players

    @property
    def names(self) -> dict[str, str]:
        return self._match.names

    @property
    def seats(self) -> list[str]:
        """Those that this table plays."""
        return [seat for seat in self._session.humans if seat in self._seats]

    @property
    def is_hosted(self) -> bool:
        return self._session.is_hosted

    @property
    def friends(self) -> list[str]:
        """The seats that people are playing by a link."""
        return [seat for seat in self._session.linked_seats if seat in self._session.humans]

    def is_connected(self, friend: str) -> bool:
        return friend in self._session.connected

    @property
    def onlookers(self) -> int:
        return self._session.onlookers

    # The game, as far as this table has followed it

    @property
    def player(self) -> str:
        return self._match.state_at(self.position).player

    @property
    def is_over(self) -> bool:
        return bool(self._match.state_at(self.position).winners)

    @property
    def is_behind(self) -> bool:
        return self.position < self._match.position

    def view(self, seat: str) -> View[Any]:
        """As one of this table's seats knows the game, or the PUBLIC."""
        if seat != PUBLIC and seat not in self._seats:
            raise NotGranted(f"this table may not see the game as {seat}")
        return self._match.view_at(self.position, seat)

    def follow(self, seat: str) -> tuple[View[Any], View[Any]]:
        """Go on by one action, and give the views before and after it."""
        before = self.view(seat)
        self.position = min(self.position + 1, self._match.position)
        return before, self.view(seat)

    # Taking turns

    @property
    def must_choose(self) -> bool:
        return not (self.is_behind or self._match.is_closed) and self.player in self.seats

    @property
    def awaits_computer(self) -> bool:
        return not self.is_behind and self._session.awaits_computer

    @property
    def awaits_another_table(self) -> bool:
        return not (self.is_behind or self.is_over or self.must_choose or self.awaits_computer)

    def play(self, action: str) -> None:
        if not self.must_choose:
            raise NotGranted("it is not this table’s turn")
        self._session.play(action)

    def let_computer_think(self) -> None:
        if self.awaits_computer:
            self._session.let_computer_think()

    def let_computer_act(self) -> None:
        """A computer waits for the first table that is ready for it, so a slow or paused one holds nobody up."""
        if self.awaits_computer:
            self._session.let_computer_act()

    # What is granted only where every human is at this table

    @property
    def _is_private(self) -> bool:
        return not self.is_hosted and self._seats.issuperset(self._session.humans)

    @property
    def may_have_match(self) -> bool:
        """To save, copy or replay."""
        return self._permissions.copy and (self._is_private or self._match.is_over)

    def whole_match(self) -> Match:
        """It holds every secret."""
        if not (self._is_private or self._match.is_over):
            raise NotGranted("the game holds other players’ secrets until it is over")
        return self._match

    @property
    def may_hint(self) -> bool:
        return self._permissions.hints and self._is_private

    @property
    def cost_of_advice(self) -> str:
        """A sentence to put to the player first, or nothing if there is nothing to lose."""
        return self._session.cost_of_help

    def grant_advice(self) -> None:
        if not self.may_hint:
            raise NotGranted("this table gets no advice")
        self._session.grant(Help.ADVICE)

    @property
    def can_resign(self) -> bool:
        return self._is_private and self._session.can_resign

    def resign(self) -> None:
        if not self.can_resign:
            raise NotGranted("only a lone human can resign")
        self._session.resign()

    @property
    def offers_undo(self) -> bool:
        """Whether Undo can be asked for, if only to hear why not."""
        return self._permissions.undo and bool(self.seats) and not self.is_over

    @property
    def why_no_undo(self) -> str:
        """A sentence for the player, or nothing if undo is possible."""
        found = self._session.last_open_choice() if self._is_private else "There is no undo in a game with friends."
        return found if isinstance(found, str) else ""

    @property
    def can_undo(self) -> bool:
        return self._permissions.undo and not self.why_no_undo

    def undo(self) -> None:
        position = self._session.last_open_choice()
        if isinstance(position, str) or not self.can_undo:
            raise NotGranted(self.why_no_undo)
        self._session.go_back_to(position)
        self.position = position
