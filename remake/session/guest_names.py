"""The name that a guest gives for their own seat."""

import unicodedata

from remake.core.seats import HUMAN, SEATS
from remake.match import Match
from remake.players.rivals import rival_at
from remake.progress.hall_of_fame import name_key
from remake.records.setup import checked_name
from remake.session.session import Session

_NO_NAMES = (*SEATS, "you", "the host")  # a table's sentences use these for somebody else


def may_give_name(match: Match, seat: str) -> bool:
    """Until the person's own first action. What a computer did in their place does not count."""
    has_acted = any(
        match.state_at(position).player == seat and match.players_at(position)[seat] == HUMAN
        for position in range(match.length)
    )
    return match.players[seat] == HUMAN and not (has_acted or match.is_closed)


def give_name(session: Session, seat: str, name: str) -> None:
    """With none, the seat is called as the host set it up. Raises ValueError, with the rest of a sentence."""
    match, name = session.match, " ".join(name.split())
    if not may_give_name(match, seat):
        raise ValueError("a name can be given only before your first move")
    names = {other: given for other, given in match.notes.guest_names.items() if other != seat}
    if name and name != match.setup.names.get(seat):
        if _as_seen(checked_name(name)) in map(_as_seen, _taken(match, seat)):
            raise ValueError(f"“{name}” means somebody else at this table")
        names[seat] = name
    if names != match.notes.guest_names:
        session.note(guest_names=names)


def _taken(match: Match, seat: str) -> list[str]:
    """A name from the set-up stays taken, since its seat can go back to it."""
    others = {other: kind for other, kind in match.players.items() if other != seat}
    rivals = filter(None, (rival_at(other, kind) for other, kind in others.items()))
    return [
        *_NO_NAMES,
        *(names[other] for names in (match.setup.names, match.names) for other in others if other in names),
        *(name for rival in rivals for name in (rival.name, rival.full_name)),
    ]


def _as_seen(name: str) -> str:
    return name_key("".join(letter for letter in name if unicodedata.category(letter) != "Cf"))
