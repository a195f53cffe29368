"""A game in one line: its set-up and notes, packed, and its choices among the legal actions as one large number.

docs/records.md specifies it. The lists below are part of version 1, so nothing in them may ever move.
"""

import base64
import datetime
import io
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from remake.core.game import State
from remake.records.audit import Step
from remake.records.errors import RecordError
from remake.records.format import CHECKSUM_DIGITS, check_length, check_notes, options_text
from remake.records.notes import NO_NOTES, Notes
from remake.records.reader import check_version
from remake.records.setup import Setup, checked_names, checked_seed, options_from_text, seating, started_by
from remake.rules import rules_of

VERSION = 1

_GAMES = ("eternity", "eternal")
_SEATS = ("fire", "air", "earth", "water")
_PLAYERS = (
    *("", "human", "random"),
    *(f"{each}{level}" for each in ("offensive", "average", "defensive") for level in ("", ":1", ":2", ":3")),
)
_YEAR_ONE = datetime.datetime(1, 1, 1, tzinfo=datetime.timezone.utc)
_MILLISECOND = datetime.timedelta(milliseconds=1)
_LONGEST_NUMBER = 10  # bytes, which hold any seed
_SEAL_BYTES = 4


class Code(NamedTuple):
    setup: Setup
    notes: Notes
    length: int  # in actions
    choices: int
    checksum: str  # that of the record's end marker, which covers every state of the game

    def steps(self, state: State) -> Iterator[Step]:
        """Each action from the opening `state` on, and what came of it. Raises RecordError."""
        rules, rest = self.setup.rules, self.choices
        for _ in range(self.length):
            if not (legal := rules.legal_actions(state)):
                raise RecordError("this code goes on after its game is over")
            rest, place = divmod(rest, len(legal))
            state, events = rules.apply(state, legal[place])
            yield legal[place], state, events
        if rest:
            raise RecordError("this code holds more choices than actions")


def choices_in(setup: Setup, states: Sequence[State], actions: Sequence[str]) -> int:
    """Each action is a digit whose base is the number of legal ones, so a forced action takes no room at all."""
    rules, number = setup.rules, 0
    for state, action in reversed(list(zip(states, actions, strict=False))):
        legal = rules.legal_actions(state)
        number = number * len(legal) + legal.index(action)
    return number


# Writing


def letters_of(code: Code) -> str:
    """All of it but the marker that it begins with."""
    body = b"".join(_fields_of(code))
    return _in_letters(_sized(body) + _seal_of(body))


def _fields_of(code: Code) -> Iterator[bytes]:
    setup, notes = code.setup, code.notes
    yield from map(_number, (code.length, _GAMES.index(setup.game), setup.rules_version, setup.seed))
    yield from map(_number, (setup.date.toordinal(), _SEATS.index(setup.starter)))
    for seat in _SEATS:
        yield _number(_PLAYERS.index(setup.players.get(seat, "")))
        yield _sized(setup.names.get(seat, "").encode())
    other_notes = ",".join(replace(notes, id="", played=None).lines()).lower()
    for text in (options_text(setup).replace(" ", ""), setup.position, setup.battle, other_notes):
        yield _sized(text.encode())
    yield _sized(bytes.fromhex(notes.id))
    yield _number((notes.played - _YEAR_ONE) // _MILLISECOND if notes.played else 0)
    yield bytes.fromhex(code.checksum)
    yield code.choices.to_bytes((code.choices.bit_length() + 7) // 8, "little")


def _number(number: int) -> bytes:
    """Seven bits in a byte, the lowest first. The eighth says that another byte follows."""
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _number(number >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _seal_of(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_SEAL_BYTES, "little")


def _in_letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()


# Reading


def read_code(version: int, letters: str) -> tuple[Code, int]:
    """The code that these letters begin with, and how many of them it takes. Nothing is played. Raises RecordError."""
    try:
        check_version("code", version, VERSION)
        body, taken = _unsealed(letters)
        return _code_in(_Fields(body)), taken
    except (ValueError, OverflowError) as error:
        raise RecordError(str(error)) from None


class _Fields(io.BytesIO):
    def exactly(self, size: int) -> bytes:
        if len(data := self.read(size)) < size:
            raise ValueError("this code has been cut short; copy the whole of it")
        return data

    def number(self) -> int:
        number = 0
        for place in range(_LONGEST_NUMBER):
            (byte,) = self.exactly(1)
            number |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                return number
        raise ValueError("this code has been altered")

    def sized(self) -> bytes:
        return self.exactly(self.number())

    def one_of(self, things: Sequence[str]) -> str:
        if (place := self.number()) >= len(things):
            raise ValueError("this code has a game, seat or player that this program does not know; update Eternity")
        return things[place]


def _unsealed(letters: str) -> tuple[bytes, int]:
    """Other words may follow a code with nothing between, once the spaces are gone, so it says how long it is."""
    whole_bytes = len(letters) * 5 // 8
    fields = _Fields(base64.b32decode(letters.ljust(len(letters) + -len(letters) % 8, "a"), True)[:whole_bytes])
    body = fields.sized()
    fields.exactly(_SEAL_BYTES)
    if not letters.startswith(own := _in_letters(_sized(body) + _seal_of(body))):
        raise ValueError("this code does not match its checksum, so it has been cut short or altered")
    return body, len(own)


def _code_in(fields: _Fields) -> Code:
    length = fields.number()
    check_length(length)
    setup = _setup_in(fields)
    notes = _notes_in(fields, list(setup.players))
    checksum, choices = fields.exactly(CHECKSUM_DIGITS // 2).hex(), fields.read()
    if len(choices) > 2 * length:  # no position has anything like 65,536 legal actions
        raise ValueError("this code holds more choices than actions")
    return Code(setup, notes, length, int.from_bytes(choices, "little"), checksum)


def _setup_in(fields: _Fields) -> Setup:
    game, rules_version = fields.one_of(_GAMES), fields.number()
    check_version("rules", rules_version, rules_of(game).rules_version)
    seed, date, starter = (
        checked_seed(fields.number()),
        datetime.date.fromordinal(fields.number()),
        fields.one_of(_SEATS),
    )
    seats = [(seat, fields.one_of(_PLAYERS), fields.sized().decode()) for seat in _SEATS]
    players = seating([(seat, kind) for seat, kind, _ in seats if kind])
    names = checked_names({seat: name for seat, _, name in seats if name}, list(players))
    options, position, battle = (fields.sized().decode() for _ in range(3))
    settings = options_from_text(rules_of(game, rules_version), filter(None, options.split(",")))
    setup = Setup(game, rules_version, seed, date, players, next(iter(players)), names, settings, position, battle)
    setup = started_by(setup, starter)
    setup.opening()  # which refuses an impossible position
    return setup


def _notes_in(fields: _Fields, seats: Sequence[str]) -> Notes:
    lines = [line for line in fields.sized().decode().split(",") if line]
    check_notes(len(lines))
    notes = NO_NOTES
    for line in lines:
        notes = notes.with_line(line, seats)
    game_id, played = fields.sized().hex(), fields.number()
    return notes.changed(seats, id=game_id, played=_YEAR_ONE + played * _MILLISECOND if played else None)
