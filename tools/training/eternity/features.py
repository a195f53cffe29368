"""The players' features again, in a form that numba compiles. A test holds the two to the same rows and amounts."""

import numpy as np

from remake.core.seats import SEATS
from remake.players.eternity import layout
from remake.players.eternity.features import HORIZON, KEY_CHANCE, reach, seen_from
from remake.players.eternity.layout import FOREIGN, NO_TOKEN, OWN, UNIT
from remake.rules.eternity.board import BOARDS, Board
from remake.rules.eternity.state import MAX_ENERGY, Pawn
from tools.training.accelerator import compilable
from tools.training.eternity.position import (
    BASE,
    EMPTY,
    ENTRY,
    EXIT,
    FACE_DOWN,
    NOWHERE,
    PAWNS,
    RING_OF,
    SPACES,
    VOID_ENERGY,
    Array,
    Record,
)  # fmt: skip
from tools.training.eternity.rules import next_seat, sectors

_MOST_FEATURES = 160

# For each seat, its features. The rest is room to work in.
DESCRIPTION = np.dtype(
    (
        np.record,
        [
            ("count", "i4", 4),
            ("rows", "i4", (4, _MOST_FEATURES)),
            ("amounts", "i4", (4, _MOST_FEATURES)),
            ("waits", "i4", 4),
            ("in_rings", "i4", PAWNS),
        ],
    )
)


def _tables_of(board: Board) -> tuple[Array, Array]:
    """`seen_from` by seat and space, and `reach` by space, energy and landing."""
    seen = np.zeros((len(SEATS), len(SPACES)), np.int64)
    reached = np.zeros((len(SPACES), MAX_ENERGY + 1, len(SPACES)), np.uint8)
    for space in board.spaces:
        seen[:, SPACES.index(space)] = [seen_from(board, seat, space) for seat in SEATS]
        for energy in range(MAX_ENERGY + 1):
            for landing, chance in reach(board, Pawn(SEATS[0], space, energy)).items():
                reached[SPACES.index(space), energy, SPACES.index(landing)] = chance
    return seen, reached


_SEEN_FROM, _REACH = map(np.array, zip(*map(_tables_of, BOARDS.values()), strict=True))
_meaning_of_face_down = compilable(layout.meaning_of_face_down)


@compilable
def describe(position: Record, out: Record) -> None:
    seat = position.player
    for wait in range(position.seats):
        out.waits[seat], out.count[seat] = wait, 0
        seat = next_seat(position, seat)
    in_rings = 0
    for pawn in range(PAWNS):
        if position.at[pawn] < BASE:
            out.in_rings[in_rings] = pawn
            in_rings += 1
            _describe_pawn(position, pawn, out)
    for seat in range(4):
        if position.playing[seat]:
            _describe_seat(position, seat, in_rings, out)


@compilable
def _add(out: Record, seat: int, row: int, amount: int) -> None:
    if amount:
        out.rows[seat, out.count[seat]], out.amounts[seat, out.count[seat]] = row, amount
        out.count[seat] += 1


@compilable
def _meaning(position: Record, cargo: int, seat: int) -> int:
    if cargo == EMPTY:
        return NO_TOKEN
    if cargo != FACE_DOWN:
        return OWN if cargo == seat else FOREIGN
    return _meaning_of_face_down(position.face_down[seat], _total(position.face_down))


@compilable
def _total(by_seat: Record) -> int:
    total: int = by_seat[0] + by_seat[1] + by_seat[2] + by_seat[3]
    return total


@compilable
def _describe_pawn(position: Record, pawn: int, out: Record) -> None:
    seat, at, energy, token = pawn // 4, position.at[pawn], position.energy[pawn], position.cargo[pawn]
    cargo = _meaning(position, token, seat)
    _add(out, seat, layout.PLACE[cargo, int(energy >= VOID_ENERGY), _SEEN_FROM[position.board, seat, at]], UNIT)
    _add(out, seat, layout.POWER[cargo, RING_OF[at], energy], UNIT)
    if at == position.shield:
        _add(out, seat, layout.SHELTERED[cargo, position.shield_turns // position.seats], UNIT)
    else:
        looming = HORIZON * (_total(position.disasters) - position.disasters[seat])
        _add(out, seat, layout.EXPOSED[cargo, energy // 2], 2 * UNIT * looming // (position.deck + looming))
    if position.bolt != NOWHERE:
        _add(out, seat, layout.NEAR_BOLT[energy], _REACH[position.board, at, energy, position.bolt])
    if token < FACE_DOWN and token != seat:
        _add(out, token, layout.STOLEN[position.score[token], energy // 2], UNIT)


@compilable
def _describe_seat(position: Record, seat: int, in_rings: int, out: Record) -> None:
    rivals, in_base, reserve = 0, 0, 0
    for step in range(3):
        rivals += position.playing[(seat + 1 + step) % 4] << step
    for pawn in range(4 * seat, 4 * seat + 4):
        if position.at[pawn] == BASE:
            in_base, reserve = in_base + 1, pawn
    score, own = position.score[seat], position.disasters[seat]
    _add(out, seat, layout.TABLE[rivals, out.waits[seat]], UNIT)
    _add(out, seat, layout.SCORE[position.seats, score, in_base], UNIT)
    _add(out, seat, layout.STOCK[score, position.void[seat], position.face_down[seat]], UNIT)
    _add(out, seat, layout.DECK[position.deck // 32, _total(position.disasters) - own, own], UNIT)
    for number in range(in_rings):
        rival = out.in_rings[number]
        at = position.at[rival]
        if rival // 4 == seat:
            continue
        if at == ENTRY[position.board, seat]:
            _add(out, seat, layout.BLOCKED[position.energy[rival]], UNIT)
        if at == position.shield and position.shield_turns > out.waits[seat]:
            continue
        if at == EXIT[position.board, seat] and in_base:
            _describe_attack(position, reserve, rival, KEY_CHANCE, out)
        for pawn in range(4 * seat, 4 * seat + 4):
            if position.at[pawn] < BASE:
                chance = _REACH[position.board, position.at[pawn], position.energy[pawn], at]
                if chance:
                    _describe_attack(position, pawn, rival, chance, out)


@compilable
def _describe_attack(position: Record, attacker: int, defender: int, chance: int, out: Record) -> None:
    seat, victim = attacker // 4, defender // 4
    first, band = int(out.waits[seat] < out.waits[victim]), sectors(position, attacker, defender) // 3
    stake = _meaning(position, position.cargo[defender], victim)
    held, prize = _meaning(position, position.cargo[attacker], seat), _meaning(position, position.cargo[defender], seat)
    _add(out, victim, layout.DANGER[first, stake, position.energy[defender] // 2, band], chance)
    _add(out, seat, layout.THREAT[first, held, prize, band], chance)
