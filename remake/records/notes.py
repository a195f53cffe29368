"""What a record tells of a game besides its play. None of it is an action, and none changes a state."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from remake.records.errors import quoted
from remake.records.setup import checked_player, checked_seat

_FLAGS = ("branch", "outside", "hints", "typed_number", "daily")
_HANDOVER = re.compile(r"handed (\w+)=(\S+) after ([0-9]{1,9})")


class Handover(NamedTuple):
    position: int  # how many actions had been played
    seat: str
    kind: str  # who took it


@dataclass(frozen=True)
class Notes:
    branch: bool = False  # it began in the middle of another game
    outside: bool = False  # it came from a file or the clipboard
    hints: bool = False  # a hint or the tutor was used
    typed_number: bool = False  # somebody chose its seed
    daily: bool = False  # it is the battle of its date
    friends: tuple[str, ...] = ()  # the seats that are played from a browser
    handovers: tuple[Handover, ...] = ()
    resigned: str | None = None  # a seat

    def __bool__(self) -> bool:
        return self != NO_NOTES

    def changed(self, seats: Sequence[str], **facts: Any) -> Notes:
        """With these facts, which may name only these seats."""
        notes = replace(self, **facts)
        for seat in (*notes.friends, *(each.seat for each in notes.handovers), *filter(None, [notes.resigned])):
            checked_seat(seat, seats)
        return replace(notes, friends=tuple(seat for seat in seats if seat in notes.friends))

    def taken_back_to(self, position: int) -> Notes:
        """After an undo. Whoever has been handed a seat keeps it."""
        handovers = tuple(each._replace(position=min(each.position, position)) for each in self.handovers)
        return replace(self, handovers=handovers, resigned=None)

    def lines(self) -> list[str]:
        """As a record spells them."""
        return [
            *(flag for flag in _FLAGS if getattr(self, flag)),
            *(f"friend {seat}" for seat in self.friends),
            *(f"handed {seat}={kind} after {position}" for position, seat, kind in self.handovers),
            *([f"resigned {self.resigned}"] if self.resigned else []),
        ]

    @classmethod
    def from_lines(cls, lines: Sequence[str], seats: Sequence[str]) -> Notes:
        facts: dict[str, Any] = {}
        friends, handovers = [], []
        for line in lines:
            word, _, seat = line.partition(" ")
            if line in _FLAGS:
                facts[line] = True
            elif word == "friend" and seat:
                friends.append(seat)
            elif word == "resigned" and seat:
                facts[word] = seat
            elif found := _HANDOVER.fullmatch(line):
                handovers.append(Handover(int(found[3]), found[1], checked_player(found[2])))
            else:
                raise ValueError(f"there is no note {quoted(line)}")
        return cls().changed(seats, friends=friends, handovers=tuple(handovers), **facts)


NO_NOTES = Notes()


def players_after(players: dict[str, str], handovers: Sequence[Handover]) -> dict[str, str]:
    return players | {each.seat: each.kind for each in handovers}


def players_at(position: int, players: dict[str, str], handovers: Sequence[Handover]) -> dict[str, str]:
    return players_after(players, [each for each in handovers if each.position <= position])
