"""All that is settled before the first action."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from remake.core.chance import WORDS
from remake.core.game import Game, State
from remake.core.seats import FEWEST_SEATS, HUMAN, PLAYER_KINDS, SEATS, listed
from remake.records.errors import quoted
from remake.rules import rules_of

_FRESH_SEEDS = 10**9  # few enough digits to read out to a friend


@dataclass(frozen=True)
class Setup:
    game: str
    rules_version: int
    seed: int
    date: datetime.date
    players: dict[str, str]  # the kind of player in each seat, clockwise from Fire
    starter: str

    @classmethod
    def new(cls, game: str, seats: Iterable[str], seed: int | None, players: Mapping[str, str]) -> Setup:
        rules = rules_of(game)
        if isinstance(seats, str):
            raise ValueError(f"the seats must be a list of names, not the text {quoted(seats)}")
        seats = list(seats)
        if strangers := [seat for seat in players if seat not in seats]:
            raise ValueError(f"there is a player for {quoted(strangers[0])}, which has no seat in this game")
        seated = seating([(seat, players.get(seat, HUMAN)) for seat in seats])
        starter = seats[0] if rules.players_choose_starter else next(iter(seated))
        seed = fresh_seed() if seed is None else checked_seed(seed)
        return cls(game, rules.rules_version, seed, datetime.date.today(), seated, starter)

    @property
    def rules(self) -> Game[Any]:
        return rules_of(self.game, self.rules_version)

    def opening(self) -> State:
        state: State = self.rules.start(tuple(self.players), self.starter, self.seed, {})
        return state


def seating(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Check pairs of a seat and a kind of player, and put them in the order of play."""
    seats = [seat for seat, _ in pairs]
    for seat, kind in pairs:
        if seat not in SEATS:
            raise ValueError(f"there is no seat {quoted(seat)}; the seats are {listed(SEATS)}")
        if seats.count(seat) > 1:
            raise ValueError(f"the seat {seat} is given twice")
        if kind not in PLAYER_KINDS:
            raise ValueError(f"there is no player {quoted(kind)}; choose {listed(PLAYER_KINDS, 'or')}")
    if len(seats) < FEWEST_SEATS:
        raise ValueError(f"a game needs at least {FEWEST_SEATS} seats")
    return dict(sorted(pairs, key=lambda pair: SEATS.index(pair[0])))


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int) or isinstance(seed, bool) or not 0 <= seed < WORDS:
        raise ValueError(f"a seed is a whole number from 0 to {WORDS - 1}, not {quoted(seed)}")
    return seed


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8), "big") % _FRESH_SEEDS
