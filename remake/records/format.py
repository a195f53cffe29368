"""The record format: what is in one, its checksums, and how it is written. docs/records.md specifies it."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from remake.core.game import State
from remake.core.options import spelled
from remake.core.words import listed
from remake.records.errors import RecordError
from remake.records.notes import Notes
from remake.records.setup import Setup, name_in_hexadecimal

SUFFIX = ".eternity"
FORMAT = 3  # the one that is written; all from 1 are read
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


class EndMarker(NamedTuple):
    turns: int
    winners: tuple[str, ...]
    checksum: str

    def __str__(self) -> str:
        result = f"won by {listed(self.winners)}" if self.winners else "unfinished"
        return f"{self.turns} turn{'s' * (self.turns != 1)}, {result}"


def setup_checksum(setup: Setup, version: int = FORMAT) -> str:
    players = [list(pair) for pair in setup.players.items()]
    values = [version, setup.game, setup.rules_version, setup.seed, setup.date.isoformat(), players, setup.starter]
    if version >= 2:
        values += [{seat: name_in_hexadecimal(name) for seat, name in setup.names.items()}, setup.options]
    if version >= 3:
        values += [setup.position, setup.battle]
    return _checksum(values)


def turn_checksum(previous: str, actions: Sequence[str], state: State) -> str:
    return _checksum([previous, actions, state.to_dict(), state.chance])


def end_checksum(previous: str, notes: Notes) -> str:
    lines = notes.lines()
    return _checksum([previous, lines]) if lines else previous


def _checksum(values: list[object]) -> str:
    return hashlib.sha256(_canonical_json(values).encode()).hexdigest()[:CHECKSUM_DIGITS]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(f"a record may be {MOST_BYTES >> 20} MB at most")


def check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        raise RecordError(f"a record may hold {MOST_ACTIONS:,} actions at most")


def check_notes(count: int) -> None:
    if count > MOST_NOTES:
        raise RecordError(f"a record may hold {MOST_NOTES:,} notes at most")


def write(setup: Setup, turns: Sequence[Turn], notes: Notes, ending: EndMarker) -> str:
    lines = [
        f"{TITLE} {FORMAT}",
        f"game: {setup.game}",
        f"rules: {setup.rules_version}",
        f"seed: {setup.seed}",
        f"date: {setup.date.isoformat()}",
        f"players: {', '.join(f'{seat}={kind}' for seat, kind in setup.players.items())}",
        f"starts: {setup.starter}",
        *(f"name: {seat}={name_in_hexadecimal(name)}" for seat, name in setup.names.items()),
        *([f"options: {options_text(setup)}"] if setup.options else []),
        *([f"position: {setup.position}"] if setup.position else []),
        *([f"battle: {setup.battle}"] if setup.battle else []),
        *(f"note: {line}" for line in notes.lines()),  # above the turns, so that a record that is cut short keeps them
        "",
        *(f"{number}. {', '.join(actions)} [{checksum}]" for number, actions, checksum in turns),
        f"end: {ending} [{ending.checksum}]",
        "",
    ]
    text = "\n".join(lines)
    check_size(len(text.encode()))
    check_notes(len(notes.lines()))
    return text


def options_text(setup: Setup) -> str:
    return ", ".join(f"{name}={spelled(value)}" for name, value in setup.options.items())
