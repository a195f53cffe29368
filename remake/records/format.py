"""The record format: what is in one, its checksums, and how it is written. docs/records.md specifies it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from remake.core.game import State
from remake.core.options import spelled
from remake.core.seats import PLAYER_KINDS, listed
from remake.records.errors import RecordError
from remake.records.notes import Notes
from remake.records.setup import Setup

SUFFIX = ".eternity"
NEWEST_FORMAT = 2
TITLE = "Eternity record, format"

MOST_BYTES = 8 << 20
MOST_ACTIONS = 200_000
MOST_NOTES = 200
CHECKSUM_DIGITS = 8

_canonical_json = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


class Turn(NamedTuple):
    number: int
    actions: tuple[str, ...]
    checksum: str


class Ending(NamedTuple):
    turns: int
    winners: tuple[str, ...]
    checksum: str

    def __str__(self) -> str:
        result = f"won by {listed(self.winners)}" if self.winners else "unfinished"
        return f"{self.turns} turn{'s' * (self.turns != 1)}, {result}"


def format_for(setup: Setup, notes: Notes) -> int:
    """The oldest format that can hold the game, so that as many releases as possible can open it."""
    has_levels = not set(setup.players.values()) <= set(PLAYER_KINDS)
    return 2 if has_levels or setup.names or setup.options or notes else 1


def setup_checksum(setup: Setup, version: int) -> str:
    players = [list(pair) for pair in setup.players.items()]
    values = [version, setup.game, setup.rules_version, setup.seed, setup.date.isoformat(), players, setup.starter]
    if version >= 2:
        values += [{seat: _in_hexadecimal(name) for seat, name in setup.names.items()}, setup.options]
    return _checksum(values)


def turn_checksum(previous: str, actions: Sequence[str], state: State) -> str:
    return _checksum([previous, actions, state.to_dict(), state.chance])


def end_checksum(previous: str, notes: Notes) -> str:
    return _checksum([previous, notes.lines()]) if notes else previous


def _checksum(values: list[object]) -> str:
    return hashlib.sha256(_canonical_json(values).encode()).hexdigest()[:CHECKSUM_DIGITS]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(f"a record may be {MOST_BYTES >> 20} MB at most")


def check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        raise RecordError(f"a record may hold {MOST_ACTIONS:,} actions at most")


def write(setup: Setup, version: int, turns: Sequence[Turn], notes: Notes, ending: Ending) -> str:
    lines = [
        f"{TITLE} {version}",
        f"game: {setup.game}",
        f"rules: {setup.rules_version}",
        f"seed: {setup.seed}",
        f"date: {setup.date.isoformat()}",
        f"players: {', '.join(f'{seat}={kind}' for seat, kind in setup.players.items())}",
        f"starts: {setup.starter}",
        *_name_lines(setup),
        *([f"options: {options_text(setup)}"] if setup.options else []),
        "",
        *(f"{number}. {', '.join(actions)} [{checksum}]" for number, actions, checksum in turns),
        *(f"note: {line}" for line in notes.lines()),
        f"end: {ending} [{ending.checksum}]",
        "",
    ]
    text = "\n".join(lines)
    check_size(len(text.encode()))
    if len(notes.lines()) > MOST_NOTES:
        raise RecordError(f"a record may hold {MOST_NOTES:,} notes at most")
    return text


def options_text(setup: Setup) -> str:
    return ", ".join(f"{name}={spelled(value)}" for name, value in setup.options.items())


def _name_lines(setup: Setup) -> Iterator[str]:
    for seat, name in setup.names.items():
        yield f"# {seat.title()} is {name}"
        yield f"name: {seat}={_in_hexadecimal(name)}"


def _in_hexadecimal(name: str) -> str:
    """So that no editor, encoding, mail or chat can alter a name, and no name can be taken for part of the format."""
    return name.encode().hex()
