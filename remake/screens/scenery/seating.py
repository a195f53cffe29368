"""Who sits where, as a table shows it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from remake.core.seats import HUMAN, describe_kind
from remake.match import Match
from remake.players.rivals import Rival, rival_at
from remake.records.reader import Summary


class Sitter(NamedTuple):
    seat: str
    kind: str
    name: str = ""
    connected: bool | None = None  # None unless it is a friend, who plays at a screen of their own
    rival: Rival | None = None  # the character that a computer plays, whose name it then has
    is_you: bool = False  # in a game with friends, the one seat that this screen plays

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    @property
    def called(self) -> str:
        """The name alone, for places where an emblem shows the element."""
        return self.name or self.seat.title()

    @property
    def in_full(self) -> str:
        return f"{self.name} ({self.seat.title()})" if self.name else self.seat.title()

    @property
    def role(self) -> str:
        """As in "human", "friend", "you" or "offensive Adept"."""
        return "you" if self.is_you else describe_kind(self.kind) if self.connected is None else "friend"

    @property
    def subtitle(self) -> str:
        """What goes in small letters beside `called`."""
        if not self.name or self.rival:
            return self.role
        return f"{self.seat.title()}, you" if self.is_you else self.seat.title()

    @property
    def introduction(self) -> str:
        """A sentence for a balloon."""
        if self.rival:
            return f"{self.seat.title()} is played by {self.rival.full_name}, {self.rival.epithet}: {self.role}."
        if not self.is_human:
            return f"{self.seat.title()} is played by the computer: {self.role}."
        if self.is_you:
            return f"You play {self.seat.title()}{f', as {self.name}' if self.name else ''}."
        if self.connected is None:
            return f"{self.seat.title()} is played by {self.name or 'a person'}."
        link = "connected" if self.connected else "not connected"
        return f"{self.seat.title()} is played by {self.name or 'a friend'}, who is {link}."


@dataclass(frozen=True)
class Seating:
    sitters: tuple[Sitter, ...]

    @classmethod
    def of(
        cls,
        players: Mapping[str, str],
        names: Mapping[str, str] | None = None,
        connected: Mapping[str, bool] | None = None,
        *,
        with_rivals: bool = False,
        you: str | None = None,
    ) -> Seating:
        """`connected` holds the seats of friends. A computer that has been given a name plays no rival."""
        names, connected = names or {}, connected or {}

        def sitter(seat: str, kind: str) -> Sitter:
            if with_rivals and not names.get(seat) and (rival := rival_at(seat, kind)):
                return Sitter(seat, kind, rival.name, rival=rival)
            if seat == you:
                return Sitter(seat, kind, names.get(seat, ""), is_you=True)
            return Sitter(seat, kind, names.get(seat, ""), connected.get(seat) if kind == HUMAN else None)

        return cls(tuple(sitter(seat, kind) for seat, kind in players.items()))

    @cached_property
    def rivals(self) -> dict[str, Rival]:
        return {sitter.seat: sitter.rival for sitter in self if sitter.rival}

    def __iter__(self) -> Iterator[Sitter]:
        return iter(self.sitters)

    def __getitem__(self, seat: str) -> Sitter:
        return next(sitter for sitter in self.sitters if sitter.seat == seat)

    def name_of(self, seat: str) -> str:
        """What a sentence calls a seat: "Fire" or "Zoë", or "Zoë (Fire)" if another seat could be meant."""
        return self._names.get(seat) or seat.title()  # an element that nobody plays still has its part of the board

    @cached_property
    def _names(self) -> dict[str, str]:
        def is_unclear(sitter: Sitter) -> bool:
            return any(sitter.called in (other.called, other.seat.title()) for other in self if other is not sitter)

        return {sitter.seat: sitter.in_full if is_unclear(sitter) else sitter.called for sitter in self}

    def called(self, seat: str) -> str:
        return self[seat].called


def seating_for(game: Match | Summary, *, with_rivals: bool) -> Seating:
    """Of a game that is looked back on, as it stands after its last action."""
    return Seating.of(game.players, game.names, with_rivals=with_rivals)
