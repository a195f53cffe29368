"""The record format: what is in one, its checksums, and how it is written. docs/records.md specifies it."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from remake.core.game import State
from remake.core.seats import listed
from remake.records.errors import RecordError
from remake.records.setup import Setup

SUFFIX = ".eternity"
NEWEST_FORMAT = 1
TITLE = "Eternity record, format"

MOST_BYTES = 8 << 20
MOST_ACTIONS = 200_000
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


def setup_checksum(setup: Setup, version: int) -> str:
    players = [list(pair) for pair in setup.players.items()]
    date = setup.date.isoformat()
    return _checksum([version, setup.game, setup.rules_version, setup.seed, date, players, setup.starter])


def turn_checksum(previous: str, actions: Sequence[str], state: State) -> str:
    return _checksum([previous, actions, state.to_dict(), state.chance])


def _checksum(values: list[object]) -> str:
    return hashlib.sha256(_canonical_json(values).encode()).hexdigest()[:CHECKSUM_DIGITS]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(f"a record may be {MOST_BYTES >> 20} MB at most")


def check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        raise RecordError(f"a record may hold {MOST_ACTIONS:,} actions at most")


def write(setup: Setup, version: int, turns: Sequence[Turn], ending: Ending) -> str:
    lines = [
        f"{TITLE} {version}",
        f"game: {setup.game}",
        f"rules: {setup.rules_version}",
        f"seed: {setup.seed}",
        f"date: {setup.date.isoformat()}",
        f"players: {', '.join(f'{seat}={kind}' for seat, kind in setup.players.items())}",
        f"starts: {setup.starter}",
        "",
        *(f"{number}. {', '.join(actions)} [{checksum}]" for number, actions, checksum in turns),
        f"end: {ending} [{ending.checksum}]",
        "",
    ]
    text = "\n".join(lines)
    check_size(len(text))
    return text
