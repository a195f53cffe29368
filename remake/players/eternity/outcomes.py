"""Every way in which an action can turn out, found by playing it under the real rules with loaded dice."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count
from math import comb
from typing import NamedTuple

from remake.core.chance import Generator, Odds
from remake.core.game import View
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import Move, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.cards import shuffled_deck
from remake.rules.eternity.effects import MOST_BOLT_ENERGY
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.options import Options
from remake.rules.eternity.state import TOKENS_EACH, Pawn, State, Streams, Token

_SURE = Odds(1, 1)


class Outcome(NamedTuple):
    odds: Odds
    state: State


class Landing(NamedTuple):
    pawn: Pawn
    target: str
    defender: Pawn | None


def known_position(view: View[State]) -> State:
    """The position to look ahead from: no secret is in it, and no item will appear."""
    state = RULES.conceal(view.state, PUBLIC) if view.seat == ALL_SEEING else view.state
    deck = state.deck or _new_deck(state.seats, state.options)
    return state._replace(deck=deck, chance=_loaded_dice(), options=state.options._replace(items=False))


def move_of(state: State, action: str) -> Landing | None:
    """Who goes where, and against whom, if the action is a move."""
    move = parse(action)
    if not isinstance(move, Move):
        return None
    pawn = state.pawns[state.number_on(move.origin)]
    return Landing(pawn, move.target, state.pawn_on(move.target))


def is_attack(state: State, action: str) -> bool:
    move = parse(action)
    return isinstance(move, Move) and state.pawn_on(move.target) is not None


def outcomes(state: State, action: str) -> list[Outcome]:
    """What a decision in a known position may lead to. The odds add up to one."""
    move = move_of(state, action)
    worlds = _worlds(state, move) if move else [Outcome(_SURE, state)]
    return [Outcome(odds, RULES.apply(world, action)[0]) for odds, world in worlds if odds.ways]


@lru_cache(maxsize=64)
def face_down_counts(seats: tuple[str, ...], tokens: tuple[Token, ...]) -> dict[str, int]:
    """How many of each seat's tokens have yet to be turned up."""
    face_up = [token.element for token in tokens if token.revealed]
    return {seat: TOKENS_EACH - face_up.count(seat) for seat in seats}


def _worlds(state: State, move: Landing) -> Iterator[Outcome]:
    """The position, with what chance has in store for this move settled in each way that matters."""
    if move.target == VOID:
        yield from _void_worlds(state, move.pawn)
    elif move.defender:
        sectors = attacker_sectors(state.board, move.pawn, move.defender)
        held = move.pawn.token if move.defender.token is None else move.defender.token
        yield from _landing_worlds(state, move.target, held, Odds(sectors, SECTORS))
        yield Outcome(Odds(SECTORS - sectors, SECTORS), state._replace(chance=_loaded_dice(sector=SECTORS)))
    elif move.target == state.bolt:
        for energy in range(1, MOST_BOLT_ENERGY + 1):
            yield Outcome(Odds(1, MOST_BOLT_ENERGY), state._replace(chance=_loaded_dice(bolt=energy)))
    else:
        yield from _landing_worlds(state, move.target, move.pawn.token, _SURE)


def _landing_worlds(state: State, target: str, slot: int | None, odds: Odds) -> Iterator[Outcome]:
    """A face-down token that is brought home may prove to be anyone's."""
    if target != state.board.entry[state.player] or slot is None or state.tokens[slot].revealed:
        yield Outcome(odds, state)
        return
    face_down = face_down_counts(state.seats, state.tokens)
    for element, ways in face_down.items():
        yield Outcome(Odds(odds.ways * ways, odds.total * sum(face_down.values())), _supposing(state, slot, element))


def _void_worlds(state: State, pawn: Pawn) -> Iterator[Outcome]:
    """From home the void turns up one of the player's tokens, unless other pawns carry all that are face down."""
    face_down = [slot for slot, token in enumerate(state.tokens) if not token.revealed]
    in_void = [slot for slot in face_down if state.tokens[slot].at == VOID or slot == pawn.token]
    if state.board.home_of[pawn.at] != pawn.element or not in_void:
        yield Outcome(_SURE, state)
        return
    own = face_down_counts(state.seats, state.tokens)[pawn.element]
    deals, barren = comb(len(face_down), own), comb(len(face_down) - len(in_void), own)
    yield Outcome(Odds(deals - barren, deals), _supposing(state, in_void[0], pawn.element))
    yield Outcome(Odds(barren, deals), state)


def _supposing(state: State, slot: int, element: str) -> State:
    tokens = list(state.tokens)
    tokens[slot] = tokens[slot]._replace(element=element)
    return state._replace(tokens=tuple(tokens))


@cache
def _loaded_dice(sector: int = 1, bolt: int = 1) -> Streams:
    """Streams with which the spinner stops on this sector, and a bolt holds this energy."""
    return Streams(spinner=_word_for(sector, SECTORS), items=_word_for(bolt, MOST_BOLT_ENERGY))


def _word_for(number: int, most: int) -> int:
    return next(word for word in count() if 1 + Generator(word).below(most) == number)


@cache
def _new_deck(seats: tuple[str, ...], options: Options) -> bytes:
    """What an empty deck is about to become. Putting it in early spares a shuffle for every outcome."""
    return bytes(sorted(shuffled_deck(seats, options, Generator(0))))
