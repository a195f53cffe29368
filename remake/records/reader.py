"""Reading a record's text, as editors and mail leave it. Whether its turns are true is for the audit to find out."""

import datetime
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from remake.core.seats import SEATS
from remake.records.errors import RecordError, quoted
from remake.records.format import (
    CHECKSUM_DIGITS,
    MOST_ACTIONS,
    MOST_BYTES,
    NEWEST_FORMAT,
    TITLE,
    Ending,
    Turn,
    check_length,
    check_size,
)
from remake.records.setup import Setup, checked_seed, seating
from remake.rules import rules_of

T = TypeVar("T")

_LONGEST_LINE = 500
_MOST_WRAPS = 4
_LONGEST_PREAMBLE = 100_000
_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_BLANKS = r" \t\v\f\xa0\u2000-\u200a\u202f\u3000"

# Found in the whole text. Each starts with a fixed character and repeats only sets of characters, never a group,
# which keeps a search of 8 MB quick and small whatever is in it.
_GAP = rf"[{_BLANKS}]*"
_NEW_LINE = rf"\n[>{_BLANKS}]*"  # mail puts > before the lines of a reply
_TITLE_LINE = re.compile(rf"{_NEW_LINE}eternity{_GAP}record{_GAP},{_GAP}format{_GAP}[0-9]+{_GAP}(?=[#\n])")
_HEADER_LINE = re.compile(rf"{_NEW_LINE}game{_GAP}:")
_ENDING_LINE = re.compile(rf"{_NEW_LINE}end{_GAP}:")
_ANY_LINE = re.compile(rf"{_NEW_LINE}([^>{_BLANKS}#\n][^#\n]*)")
_COMMENT = re.compile(r"#[^\n]*")

# Matched with a line that has no needless space
_SPACED_MARK = re.compile(r" ?([.,:=\[\]]) ?")
_CHECKSUM = rf"\[([0-9a-f]{{{CHECKSUM_DIGITS}}})\]"
_TITLE = re.compile(r"eternity record,format ([0-9]{1,9})")
_TURN = re.compile(rf"([0-9]{{1,9}})\.([^\[\]]+){_CHECKSUM}")
_ENDING = re.compile(rf"end:([0-9]{{1,9}}) turns?,(?:unfinished|won by ([a-z, ]+)){_CHECKSUM}")


class Summary(NamedTuple):
    """What a record says of itself, read without replaying it."""

    setup: Setup
    ending: Ending


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    check_size(len(data))
    encoding = json.detect_encoding(data)
    try:
        # Text above the header may be in any 8-bit encoding, and a bad byte anywhere else fails on its own line.
        return data.decode(encoding, errors="replace" if encoding.startswith("utf-8") else "strict")
    except UnicodeDecodeError as damage:
        return data[: damage.start].decode(encoding)  # which reads as a record cut short there


def summarise(text: str) -> Summary:
    reader = Reader(text)
    return Summary(reader.setup, reader.skip_to_ending())


class Reader:
    """Reads the header at once, then the turns, then the ending. `line` is the number of the line last read."""

    def __init__(self, text: str) -> None:
        check_size(len(text))
        for line_end in _LINE_ENDS:
            text = text.replace(line_end, "\n")
        self._text = "\n" + text.replace("\ufeff", "").lower() + "\n"  # so that line n begins with the nth line end
        self._counted = self.line = 0
        self._current = ""
        self._place = self._find_title()
        self.version = self._read_title()
        self.setup = self._read_setup()

    def error(self, cause: str) -> RecordError:
        return RecordError(cause, self.line)

    def _read_title(self) -> int:
        title = _TITLE.fullmatch(self._next_line())
        if not title:
            raise self._expected(f"“{TITLE} {NEWEST_FORMAT}”")
        self._check_version("record format", int(title[1]), NEWEST_FORMAT)
        return int(title[1])

    def _read_setup(self) -> Setup:
        rules = self._field("game", rules_of)
        rules_version = self._field("rules", _number)
        self._check_version("rules", rules_version, rules.rules_version)
        rules = rules_of(rules.name, rules_version)
        seed = self._field("seed", lambda value: checked_seed(_number(value)))
        date = self._field("date", _date)
        players = self._field("players", _players)
        starter = self._field("starts", str)
        if starter not in (players if rules.players_choose_starter else list(players)[:1]):
            raise self.error(f"{quoted(starter)} cannot start this game")
        return Setup(rules.name, rules_version, seed, date, players, starter)

    def turns(self) -> Iterator[Turn]:
        """The actions come in lower case."""
        self._check_length()
        while not self._next_line().startswith("end"):
            self._join_wrapped_lines()
            turn = _TURN.fullmatch(self._current)
            if not turn:
                raise self._expected("a turn’s number, actions and checksum")
            yield Turn(int(turn[1]), tuple(turn[2].split(",")), turn[3])

    def ending(self) -> Ending:
        ending = _ENDING.fullmatch(self._current)
        winners = tuple(re.split(",| and ", ending[2])) if ending and ending[2] else ()
        if not ending or not all(winner in SEATS for winner in winners):
            raise self._expected("the end marker")
        return Ending(int(ending[1]), winners, ending[3])

    def skip_to_ending(self) -> Ending:
        self._place = self._ending_place()
        self._next_line()
        return self.ending()

    def check_nothing_follows(self) -> None:
        """A signature may follow the end marker, but a second record may not: it would be lost unnoticed."""
        if second := _TITLE_LINE.search(self._text, self._place):
            self._count_lines_to(second)
            raise self.error("a second record begins here; give each game a file of its own")

    def _expected(self, what: str) -> RecordError:
        written = self._text[self._counted : self._place].strip()[:_LONGEST_LINE]
        return self.error(f"expected {what}, not {quoted(written)}")

    def _find_title(self) -> int:
        if title := _TITLE_LINE.search(self._text):
            return title.start()
        if self._text.isspace():
            raise RecordError("this is empty, and not a record")
        if re.search(r"[\0-\b]", self._text):
            raise RecordError("this is not text, and so not a record")
        # Where the rest of a header follows, it is the line above it that is damaged.
        header = _HEADER_LINE.search(self._text, 0, _LONGEST_PREAMBLE)
        line = self._text[: header.start()].rstrip().count("\n") if header else 1
        raise RecordError(f"this is not a record, which begins with “{TITLE} {NEWEST_FORMAT}”", max(line, 1))

    def _check_length(self) -> None:
        """Refuse too long a game before any of it is played. Comments are slow to remove, so only if it matters."""
        if _actions_in(self._text) > MOST_ACTIONS:
            check_length(_actions_in(_COMMENT.sub("", self._text[self._place : self._ending_place()])))

    def _ending_place(self) -> int:
        marker = _ENDING_LINE.search(self._text, self._place)
        return marker.start() if marker else len(self._text)

    def _next_line(self) -> str:
        found = _ANY_LINE.search(self._text, self._place)
        if not found:
            raise self.error("the record stops here without its end marker, so it has been cut short")
        self._count_lines_to(found)
        self._current, self._place = _tidied(found[1]), found.end()
        return self._current

    def _join_wrapped_lines(self) -> None:
        """Mail breaks a long turn at a space. The rest of it has neither a turn's full stop nor a field's colon."""
        for _ in range(_MOST_WRAPS):
            if "]" in self._current:
                break
            rest = _ANY_LINE.search(self._text, self._place)
            if not rest or "." in rest[1] or ":" in rest[1]:
                break
            self._current, self._place = _tidied(f"{self._current} {rest[1]}"), rest.end()

    def _count_lines_to(self, found: re.Match[str]) -> None:
        self.line += self._text.count("\n", self._counted, found.start() + 1)
        self._counted = found.start() + 1

    def _field(self, name: str, parse: Callable[[str], T]) -> T:
        found, _, value = self._next_line().partition(":")
        if found != name:
            raise self._expected(f"“{name}:”")
        try:
            return parse(value)
        except ValueError as error:
            raise self.error(str(error)) from None

    def _check_version(self, what: str, found: int, known: int) -> None:
        if found > known:
            raise self.error(f"{what} version {found} is newer than this program’s {known}; update Eternity to open it")
        if found < 1:
            raise self.error(f"there is no {what} version {found}")


def _tidied(line: str) -> str:
    return _SPACED_MARK.sub(r"\1", " ".join(line.split(None, _LONGEST_LINE))[:_LONGEST_LINE])


def _actions_in(turns: str) -> int:
    return turns.count(",") + turns.count("[")  # one or the other follows each action


def _number(value: str) -> int:
    if not re.fullmatch("[0-9]{1,30}", value):
        raise ValueError(f"expected a whole number, not {quoted(value)}")
    return int(value)


def _date(value: str) -> datetime.date:
    try:
        year, month, day = map(_number, value.split("-"))
        return datetime.date(year, month, day)
    except (ValueError, OverflowError):
        raise ValueError(f"expected a date such as 1999-12-31, not {quoted(value)}") from None


def _players(value: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in value.split(","))
    return seating([(seat, kind) for seat, _, kind in pairs])
