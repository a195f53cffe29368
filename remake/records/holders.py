"""Who holds each seat of a game, and whose it is."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from remake.core.seats import HUMAN
from remake.records.notes import Handover, Notes
from remake.records.setup import Setup


class Whose(Enum):
    OWNERS = "the owner's"  # played at the screen of whoever keeps the record
    FRIENDS = "a friend's"  # played by a link
    NOBODYS = "nobody's"  # it has always been a computer's


class Holder(NamedTuple):
    """A seat that is handed to a computer stays whose it was, since its secrets are still theirs."""

    player: str  # the kind of player that has it now
    whose: Whose


def holders_of(setup: Setup, notes: Notes) -> dict[str, Holder]:
    def whose(seat: str) -> Whose:
        if seat in notes.friends:
            return Whose.FRIENDS
        return Whose.OWNERS if setup.players[seat] == HUMAN else Whose.NOBODYS

    return {seat: Holder(kind, whose(seat)) for seat, kind in players_after(setup.players, notes.handovers).items()}


def names_of(setup: Setup, notes: Notes) -> dict[str, str]:
    """A guest gives a name after the game has been set up."""
    return setup.names | notes.guest_names


def with_newcomers(setup: Setup, notes: Notes) -> Notes:
    """A person who takes over a computer's seat comes by a link, so that seat becomes a friend's."""
    taken = {each.seat for each in notes.handovers if each.kind == HUMAN and setup.players[each.seat] != HUMAN}
    return replace(notes, friends=tuple(seat for seat in setup.players if seat in taken or seat in notes.friends))


def players_after(players: dict[str, str], handovers: Sequence[Handover]) -> dict[str, str]:
    return players | {each.seat: each.kind for each in handovers}


def players_at(position: int, players: dict[str, str], handovers: Sequence[Handover]) -> dict[str, str]:
    return players_after(players, [each for each in handovers if each.position <= position])
