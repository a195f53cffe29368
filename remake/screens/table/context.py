"""All that a table is told when it is made."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from remake.screens.scenery.seating import Seating
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.kind import TableKind
from remake.session.access import SeatAccess


class TableContext(NamedTuple):
    services: Services
    navigator: Navigator
    access: SeatAccess
    kind: TableKind
    document: Path | None = None  # the user's own file of the game

    @property
    def seating(self) -> Seating:
        """As it is now: seats change hands, and friends come and go."""
        return seating_of(self.access, with_rivals=self.kind.has_rivals and self.services.preferences.current.rivals)


def seating_of(access: SeatAccess, *, with_rivals: bool = False) -> Seating:
    connected = tuple((seat, access.is_connected(seat)) for seat in access.friends)
    you = access.seats[0] if access.is_hosted and len(access.seats) == 1 else None
    return _seating(tuple(access.players.items()), tuple(access.names.items()), connected, with_rivals, you)


@lru_cache(maxsize=16)  # each table asks at every tick
def _seating(
    players: tuple[tuple[str, str], ...],
    names: tuple[tuple[str, str], ...],
    connected: tuple[tuple[str, bool], ...],
    with_rivals: bool,
    you: str | None,
) -> Seating:
    return Seating.of(dict(players), dict(names), dict(connected), with_rivals=with_rivals, you=you)
