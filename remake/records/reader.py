"""Reading a record's lines as plain values. Whether its turns are true is for the audit to find out."""

import datetime
import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from remake.core.game import Game
from remake.core.seats import SEATS
from remake.records.errors import quoted
from remake.records.format import (
    CHECKSUM_DIGITS,
    FORMAT,
    MOST_ACTIONS,
    MOST_BYTES,
    MOST_NOTES,
    EndMarker,
    Turn,
    check_length,
    check_size,
)
from remake.records.holders import Holder, holders_of, names_of, players_after, with_newcomers
from remake.records.lines import BLANKS, CODE_MARKER, NEW_LINE, Lines
from remake.records.notes import LONG_AGO, NO_NOTES, Notes
from remake.records.setup import Setup, checked_seed, name_from_hexadecimal, options_from_text, seating, started_by
from remake.rules import rules_of

T = TypeVar("T")

_AFTER_THE_TURNS = re.compile(rf"{NEW_LINE}(?:note|end)[{BLANKS}]*:")
_AFTER_AN_ACTION = ",["

# Matched with a line that has no needless space
_CHECKSUM = rf"\[([0-9a-f]{{{CHECKSUM_DIGITS}}})\]"
_TURN = re.compile(rf"([0-9]{{1,9}})\.([^\[\]]+){_CHECKSUM}")
_ENDING = re.compile(rf"end:([0-9]{{1,9}}) turns?,(?:unfinished|won by ([a-z, ]+)){_CHECKSUM}")


class Summary(NamedTuple):
    """What a record says of itself, read without replaying it."""

    setup: Setup
    ending: EndMarker
    notes: Notes

    @property
    def players(self) -> dict[str, str]:
        """Who sits in each seat now."""
        return players_after(self.setup.players, self.notes.handovers)

    @property
    def holders(self) -> dict[str, Holder]:
        return holders_of(self.setup, self.notes)

    @property
    def names(self) -> dict[str, str]:
        return names_of(self.setup, self.notes)

    @property
    def last_played(self) -> datetime.datetime:
        return self.notes.played or LONG_AGO

    @property
    def is_closed(self) -> bool:
        """Whether it was won or resigned."""
        return bool(self.ending.winners or self.notes.resigned)


def read_text(path: Path) -> str:
    """Of a file. A code or a link that is given in place of a file's name is its own text."""
    if is_code(path):
        return str(path)
    with path.open("rb") as file:
        return text_from(file.read(MOST_BYTES + 1))


def is_code(path: Path) -> bool:
    return CODE_MARKER.search(str(path).lower()) is not None and not os.path.lexists(path)


def text_from(data: bytes) -> str:
    check_size(len(data))
    # All that counts in a record is ASCII, so the text round it may be in any 8-bit encoding.
    return data.decode(json.detect_encoding(data), errors="replace")


class Reader:
    """Reads the header at once. Then come the turns, or a skip past them, and then the end marker."""

    def __init__(self, version: int, lines: Lines) -> None:
        """`lines` stands on the title, which gave the format's version."""
        self.version, self._lines, self.error = version, lines, lines.error
        try:
            check_version("record format", version, FORMAT)
        except ValueError as error:
            raise self.error(str(error)) from None
        lines.next()
        self.setup = self._read_setup()
        if version >= 2:
            self.setup = self._read_names_and_options(self.setup)
        self.notes = NO_NOTES  # as far as they have been read, and as they are written
        if version >= 3:
            self._read_position_and_battle()
            self._read_notes()

    def turns(self) -> Iterator[Turn]:
        """The actions come in lower case."""
        lines = self._lines
        if lines.count(_AFTER_AN_ACTION) > MOST_ACTIONS:  # comments are slow to remove, so only if it matters
            check_length(sum(map(lines.text_before(_AFTER_THE_TURNS).count, _AFTER_AN_ACTION)))
        while self._is_at_a_turn:
            turn = _TURN.match(lines.current)
            if not turn:
                raise lines.expected("a turn’s number, actions and checksum")
            if rest := lines.current[turn.end() :]:
                raise self.error(f"{quoted(rest)} follows the turn’s checksum; a comment must begin with #")
            yield Turn(int(turn[1]), tuple(turn[2].split(",")), turn[3])
            lines.next()

    def ending(self) -> EndMarker:
        """In format 2 this also reads `notes`, which stand above the end marker."""
        if self.version == 2:
            self._read_notes()
        if ending := ending_in(self._lines.current):
            return ending
        raise self._lines.expected("the end marker")

    def summary(self) -> Summary:
        if self._is_at_a_turn:
            self._lines.skip_to(_AFTER_THE_TURNS)
        return Summary(self.setup, self.ending(), with_newcomers(self.setup, self.notes))

    @property
    def _is_at_a_turn(self) -> bool:
        return not self._lines.current.startswith(("end", "note"))

    def _read_setup(self) -> Setup:
        game = self._field("game", rules_of).name
        rules = self._field("rules", lambda value: _rules(game, _number(value)))
        seed = self._field("seed", lambda value: checked_seed(_number(value)))
        date = self._field("date", _date)
        players = self._field("players", lambda value: _players(value, self.version))
        setup = Setup(game, rules.rules_version, seed, date, players, next(iter(players)))
        return self._field("starts", lambda seat: started_by(setup, seat))

    def _read_names_and_options(self, setup: Setup) -> Setup:
        names = {}
        for seat in setup.players:
            if self._lines.current.startswith(f"name:{seat}="):
                names[seat] = self._field("name", lambda pair: name_from_hexadecimal(pair.partition("=")[2]))
        if self._lines.current.startswith("options:"):
            options = self._field("options", lambda value: options_from_text(setup.rules, value.split(",")))
            setup = replace(setup, options=options)
        return replace(setup, names=names)

    def _read_position_and_battle(self) -> None:
        if self._lines.current.startswith("position:"):
            self.setup = self._field("position", lambda text: _arranged(self.setup, text))
        if self._lines.current.startswith("battle:"):
            self.setup = self._field("battle", lambda name: replace(self.setup, battle=name))

    def _read_notes(self) -> None:
        def add(line: str) -> None:  # before the next line is read, which fails if the record is cut there
            self.notes = self.notes.with_line(line, list(self.setup.players))

        for _ in range(MOST_NOTES):
            if not self._lines.current.startswith("note:"):
                break
            self._field("note", add)

    def _field(self, name: str, parse: Callable[[str], T]) -> T:
        found, _, text = self._lines.current.partition(":")
        if found != name:
            raise self._lines.expected(f"“{name}:”")
        try:
            value = parse(text)
        except ValueError as error:
            raise self.error(str(error)) from None
        self._lines.next()
        return value


def ending_in(line: str) -> EndMarker | None:
    """Of a tidied line, on which other words may follow the end marker."""
    found = _ENDING.match(line)
    winners = tuple(re.split(",| and ", found[2])) if found and found[2] else ()
    return EndMarker(int(found[1]), winners, found[3]) if found and set(winners) <= set(SEATS) else None


def check_version(what: str, found: int, newest: int) -> None:
    if found > newest:
        raise ValueError(f"{what} version {found} is newer than this program’s {newest}; update Eternity to open it")
    if found < 1:
        raise ValueError(f"there is no {what} version {found}")


def _rules(game: str, version: int) -> Game[Any]:
    check_version("rules", version, rules_of(game).rules_version)
    return rules_of(game, version)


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


def _players(value: str, version: int) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in value.split(","))
    players = seating([(seat, kind) for seat, _, kind in pairs])
    if version == 1 and ":" in value:
        raise ValueError("format 1 has no levels")
    return players


def _arranged(setup: Setup, position: str) -> Setup:
    setup = replace(setup, position=position)
    setup.opening()  # which refuses an impossible position
    return setup
