"""What a record tells of a game besides its play. None of it is an action, and none changes a state."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from remake.records.errors import quoted
from remake.records.setup import checked_player, checked_seat, name_from_hexadecimal, name_in_hexadecimal

FLAGS = ("branch", "outside", "hints", "secrets", "typed_number", "daily")
ID_BYTES = 8
LONG_AGO = datetime.datetime(1970, 1, 1, tzinfo=datetime.timezone.utc)

_ID = re.compile(rf"[0-9a-f]{{{2 * ID_BYTES}}}")
_MARK = re.compile("[a-z]{1,16}")
_TIME = re.compile(r"[0-9]{8}t[0-9]{6}\.[0-9]{3}z")
_AFTER = re.compile("after ([0-9]{1,9})")
_HANDOVER = re.compile(rf"(\w+)=(\S+) {_AFTER.pattern}")
_WINS = re.compile(r"(\w+)=([1-9][0-9]{0,8})")


class Handover(NamedTuple):
    position: int  # how many actions had been played
    seat: str
    kind: str  # who took it


@dataclass(frozen=True)
class Notes:
    id: str = ""  # a library gives it, with `played`
    played: datetime.datetime | None = None  # when it was last played, in UTC and to the millisecond
    branch: bool = False  # it began in the middle of another game
    branched_at: int = 0  # after how many actions, if that is known
    outside: bool = False  # it came from a file or the clipboard
    hints: bool = False  # advice was seen before it was over: a hint, the tutor or the coach
    secrets: bool = False  # its secrets were seen before it was over
    typed_number: bool = False  # somebody chose its seed
    daily: bool = False  # it is the battle of its date
    friends: tuple[str, ...] = ()  # the seats that belong to friends, even while a computer plays one
    guest_names: dict[str, str] = field(default_factory=dict)  # by seat: what a guest has called themselves
    handovers: tuple[Handover, ...] = ()
    earlier_wins: dict[str, int] = field(default_factory=dict)  # by seat, in the games that this is a rematch of
    resigned: str | None = None  # a seat
    marks: tuple[str, ...] = ()  # those won in a battle of the campaign

    @property
    def is_helped(self) -> bool:
        return self.hints or self.secrets

    @property
    def is_first_daily_try(self) -> bool:
        """Whether it is the try at a day's battle that counts for the streak."""
        return self.daily and not (self.outside or self.typed_number or self.branch)

    def changed(self, seats: Sequence[str], **facts: Any) -> Notes:
        """With these facts, which may name only these seats."""
        notes = replace(self, **facts)
        handed, resigned = (each.seat for each in notes.handovers), filter(None, [notes.resigned])
        for seat in (*notes.friends, *notes.guest_names, *handed, *notes.earlier_wins, *resigned):
            checked_seat(seat, seats)
        if notes.id and not _ID.fullmatch(notes.id):
            raise ValueError(f"an id is {2 * ID_BYTES} hexadecimal digits, not {quoted(notes.id)}")
        for mark in notes.marks:
            if not _MARK.fullmatch(mark):
                raise ValueError(f"a mark is a word of up to 16 small letters, not {quoted(mark)}")
        return replace(
            notes,
            friends=tuple(seat for seat in seats if seat in notes.friends),
            guest_names={seat: notes.guest_names[seat] for seat in seats if seat in notes.guest_names},
            earlier_wins={seat: notes.earlier_wins[seat] for seat in seats if notes.earlier_wins.get(seat)},
            marks=tuple(dict.fromkeys(notes.marks)),
        )

    def merged(self, other: Notes, seats: Sequence[str]) -> Notes:
        """With all that another copy of the same game admits, so that no copy can hide a hint or a friend."""
        flags = {flag: True for flag in FLAGS if getattr(other, flag)}
        return self.changed(seats, friends=self.friends + other.friends, marks=self.marks + other.marks, **flags)

    def taken_back_to(self, position: int) -> Notes:
        """After an undo. Whoever has been handed a seat keeps it."""
        handovers = tuple(each._replace(position=min(each.position, position)) for each in self.handovers)
        return replace(self, handovers=handovers, branched_at=min(self.branched_at, position), resigned=None, marks=())

    def lines(self) -> list[str]:
        """As a record spells them."""
        return [
            *([f"id {self.id}"] if self.id else []),
            *([f"played {_time_in_text(self.played)}"] if self.played else []),
            *(flag for flag in FLAGS if getattr(self, flag)),
            *([f"branched after {self.branched_at}"] if self.branched_at else []),
            *(f"friend {seat}" for seat in self.friends),
            *(f"called {seat}={name_in_hexadecimal(name)}" for seat, name in self.guest_names.items()),
            *(f"handed {seat}={kind} after {position}" for position, seat, kind in self.handovers),
            *(f"wins {seat}={wins}" for seat, wins in self.earlier_wins.items()),
            *([f"resigned {self.resigned}"] if self.resigned else []),
            *(f"mark {mark}" for mark in self.marks),
        ]

    def with_line(self, line: str, seats: Sequence[str]) -> Notes:
        """With one more of a record's lines, in lower case. Raises ValueError."""
        return self.changed(seats, **self._facts_in(line))

    def _facts_in(self, line: str) -> dict[str, Any]:
        match line.split(" ", 1):
            case [flag] if flag in FLAGS:
                return {flag: True}
            case ["id" | "resigned" as word, value]:
                return {word: value}
            case ["played", time] if _TIME.fullmatch(time):
                return {"played": _time_from_text(time)}
            case ["branched", rest] if found := _AFTER.fullmatch(rest):
                return {"branched_at": int(found[1])}
            case ["friend", seat]:
                return {"friends": (*self.friends, seat)}
            case ["called", pair]:
                seat, _, digits = pair.partition("=")
                return {"guest_names": self.guest_names | {seat: name_from_hexadecimal(digits)}}
            case ["handed", rest] if found := _HANDOVER.fullmatch(rest):
                return {"handovers": (*self.handovers, Handover(int(found[3]), found[1], checked_player(found[2])))}
            case ["wins", pair] if found := _WINS.fullmatch(pair):
                return {"earlier_wins": self.earlier_wins | {found[1]: int(found[2])}}
            case ["mark", mark]:
                return {"marks": (*self.marks, mark)}
        raise ValueError(f"there is no note {quoted(line)}")


NO_NOTES = Notes()


def _time_in_text(time: datetime.datetime) -> str:
    """ISO 8601 without colons, which a chat may take for an emoji."""
    return f"{time.year:04}{time:%m%dT%H%M%S}.{time.microsecond // 1000:03}Z"


def _time_from_text(text: str) -> datetime.datetime:
    try:
        return datetime.datetime.fromisoformat(
            f"{text[:4]}-{text[4:6]}-{text[6:8]}T{text[9:11]}:{text[11:13]}:{text[13:19]}+00:00"
        )
    except ValueError:
        raise ValueError(f"there is no time {quoted(text)}") from None
