"""The rules again, in a form that numba compiles. Tests hold them to the real ones, action by action."""

import numpy as np

from remake.core.seats import SEATS
from remake.rules.eternity.board import BOARDS, Board
from remake.rules.eternity.cards import CARDS, COPIES, KEY_MOVE, MOVES, Card
from remake.rules.eternity.effects import MOST_BOLT_ENERGY
from remake.rules.eternity.fights import BASE_ADVANTAGE, HOME_ADVANTAGE, SECTORS
from remake.rules.eternity.items import ITEM_RARITY, SHIELD_ROUNDS
from remake.rules.eternity.state import MAX_ENERGY
from tools.training.accelerator import compilable
from tools.training.eternity.position import (
    BASE,
    EMPTY,
    ENTRY,
    EXIT,
    FACE_DOWN,
    HOLDS_ITEMS,
    HOME_OF,
    INNER_RING,
    NOBODY,
    NOWHERE,
    PASS,
    PAWNS,
    RETIRED,
    RING_OF,
    SPACES,
    VOID,
    VOID_ENERGY,
    Array,
    Record,
)  # fmt: skip

MOST_MOVES = 16
MOST_OUTCOMES = 5

# Each card's element, energy and move. A disaster has no move.
CARD_FACES = np.array([(SEATS.index(card.element), *(card[1:] or (0, 0))) for card in CARDS])
FIRST_DISASTER = sum(isinstance(card, Card) for card in CARDS)


def _route_table(board: Board) -> Array:
    """By space and move value, three of (landing, energy needed). A route that is missing needs too much."""
    table = np.full((len(SPACES), MOVES.stop, 3, 2), MAX_ENERGY + 1)
    for space in board.spaces:
        for move in MOVES:
            for way, route in enumerate(board.routes(space, move)):
                table[SPACES.index(space), move, way] = SPACES.index(route.landing), route.energy_needed
    return table


_ROUTES = np.array([_route_table(board) for board in BOARDS.values()])


@compilable
def pawn_on(position: Record, space: int) -> int:
    for pawn in range(PAWNS):
        if position.at[pawn] == space:
            return pawn
    return NOBODY


@compilable
def can_take_energy(position: Record, pawn: int) -> bool:
    return bool(position.at[pawn] < BASE and position.energy[pawn] < MAX_ENERGY)


@compilable
def charge(position: Record, pawn: int, energy: int) -> None:
    position.energy[pawn] = min(MAX_ENERGY, position.energy[pawn] + energy)


@compilable
def sectors(position: Record, attacker: int, defender: int) -> int:
    home = HOME_OF[position.board, position.at[defender]]
    count: int = SECTORS // 2 + position.energy[attacker] - position.energy[defender]
    count += HOME_ADVANTAGE * (home == attacker // 4) - HOME_ADVANTAGE * (home == defender // 4)
    count += BASE_ADVANTAGE * (position.at[attacker] == BASE)
    return max(1, min(SECTORS - 1, count))


@compilable
def list_moves(position: Record, card: int, moves: Array) -> int:
    """Fill `moves` with each legal (pawn, target), ending with the pass, and count them."""
    seat, value = position.player, CARD_FACES[card, 2]
    has_key = CARD_FACES[card, 0] == seat or value == KEY_MOVE
    may_leave_base = has_key and _is_open(position, EXIT[position.board, seat])
    count = 0
    for pawn in range(4 * seat, 4 * seat + 4):
        at = position.at[pawn]
        if at == BASE and may_leave_base:
            count = _add_move(moves, count, pawn, EXIT[position.board, seat])
            may_leave_base = False
        elif at < BASE:
            for way in range(3):
                landing = _ROUTES[position.board, at, value, way, 0]
                if position.energy[pawn] >= _ROUTES[position.board, at, value, way, 1] and _is_open(position, landing):
                    count = _add_move(moves, count, pawn, landing)
            if has_key and RING_OF[at] == INNER_RING and position.energy[pawn] >= VOID_ENERGY:
                count = _add_move(moves, count, pawn, VOID)
    return _add_move(moves, count, NOBODY, PASS)


@compilable
def _add_move(moves: Array, count: int, pawn: int, target: int) -> int:
    moves[count, 0], moves[count, 1] = pawn, target
    return count + 1


@compilable
def _is_open(position: Record, space: int) -> bool:
    pawn = pawn_on(position, space)
    return bool(pawn == NOBODY or (pawn // 4 != position.player and space != position.shield))


@compilable
def list_outcomes(position: Record, pawn: int, target: int, ends: Array, odds: Array) -> int:
    """Fill `ends` and `odds` with what a move may lead to, before any item appears, and count them."""
    ends[0], odds[0] = position, 1.0
    if target == VOID:
        return _enter_void(pawn, ends, odds)
    count = 1 if target == PASS else _land(position, pawn, target, ends, odds)
    for number in range(count):
        if ends[number].winner == NOBODY:
            end_turn(ends[number])
    return count


@compilable
def _land(position: Record, pawn: int, target: int, ends: Array, odds: Array) -> int:
    if target == position.bolt:
        for number in range(MOST_BOLT_ENERGY):
            ends[number], odds[number] = position, 1 / MOST_BOLT_ENERGY
            ends[number].at[pawn], ends[number].bolt = target, NOWHERE
            charge(ends[number], pawn, number + 1)
        return MOST_BOLT_ENERGY
    last, defender = 0, pawn_on(position, target)
    if defender != NOBODY:
        last, ends[1], odds[1] = 1, position, sectors(position, pawn, defender) / SECTORS
        odds[0] = 1 - odds[1]
        _defeat(ends[0], defender, pawn)
        _defeat(ends[1], pawn, defender)
    ends[last].at[pawn] = target
    if target == ENTRY[position.board, position.player] and ends[last].cargo[pawn] != EMPTY:
        return _return_token(pawn, ends, odds, last)
    return last + 1


@compilable
def _defeat(position: Record, winner: int, loser: int) -> None:
    charge(position, winner, position.energy[loser])
    if position.cargo[loser] != EMPTY:
        _drop_token(position, winner)
        position.cargo[winner], position.cargo[loser] = position.cargo[loser], EMPTY
    send_to_base(position, loser)


@compilable
def _return_token(pawn: int, ends: Array, odds: Array, first: int) -> int:
    """Carry on from `ends[first]`, with an outcome for each seat whose token it may prove to be."""
    count = first + 1
    if ends[first].cargo[pawn] == FACE_DOWN:
        owners = np.flatnonzero(ends[first].face_down)
        count = first + len(owners)
        for number in range(count - 1, first - 1, -1):  # backwards, so that the original is changed last
            owner = owners[number - first]
            ends[number] = ends[first]
            odds[number] = odds[first] * ends[first].face_down[owner] / ends[first].face_down.sum()
            ends[number].cargo[pawn] = owner
            ends[number].face_down[owner] -= 1
    for number in range(first, count):
        end = ends[number]
        if end.cargo[pawn] == end.player:
            retire(end, pawn)
        else:
            send_to_base(end, pawn)
    return count


@compilable
def retire(position: Record, pawn: int) -> None:
    position.at[pawn], position.energy[pawn], position.cargo[pawn] = RETIRED, 0, EMPTY
    position.score[pawn // 4] += 1
    if position.score[pawn // 4] == position.goal:
        position.winner = pawn // 4


@compilable
def _enter_void(pawn: int, ends: Array, odds: Array) -> int:
    position, seat = ends[0], pawn // 4
    _drop_token(position, pawn)
    position.entered = pawn
    if HOME_OF[position.board, position.at[pawn]] != seat:
        return 1
    face_down, barren = position.face_down.sum(), 1.0  # the chance that none of the seat's own is in the void
    for own in range(position.face_down[seat]):
        barren *= max(0, face_down - position.void[FACE_DOWN] - own) / (face_down - own)
    if position.face_down[seat] == 0 or position.void[FACE_DOWN] == 0:
        return 1
    ends[1], odds[0], odds[1] = position, 1 - barren, barren
    position.void[FACE_DOWN] -= 1
    position.void[seat] += 1
    position.face_down[seat] -= 1
    return 2 if barren > 0 else 1


@compilable
def take_token(position: Record, cargo: int) -> None:
    position.void[cargo] -= 1
    position.cargo[position.entered], position.entered = cargo, NOBODY
    end_turn(position)


@compilable
def _drop_token(position: Record, pawn: int) -> None:
    if position.cargo[pawn] != EMPTY:
        position.void[position.cargo[pawn]] += 1
        position.cargo[pawn] = EMPTY


@compilable
def send_to_base(position: Record, pawn: int) -> None:
    _drop_token(position, pawn)
    position.at[pawn], position.energy[pawn] = BASE, 0


@compilable
def draw(position: Record, card: int) -> None:
    """Take the card off the deck. A disaster strikes, and ends the turn."""
    position.deck -= 1
    if card >= FIRST_DISASTER:
        spared = CARD_FACES[card, 0]
        position.disasters[spared] = 0
        for pawn in range(PAWNS):
            if position.at[pawn] < BASE and pawn // 4 != spared and position.at[pawn] != position.shield:
                send_to_base(position, pawn)
        end_turn(position)


@compilable
def end_turn(position: Record) -> None:
    position.shield_turns = max(0, position.shield_turns - 1)
    if position.shield_turns == 0:
        position.shield = NOWHERE
    if position.deck == 0:
        refill_deck(position)
    position.player = next_seat(position, position.player)


@compilable
def refill_deck(position: Record) -> None:
    position.deck = FIRST_DISASTER * COPIES + position.seats * position.with_disasters
    for seat in range(4):
        position.disasters[seat] = position.playing[seat] * position.with_disasters


@compilable
def next_seat(position: Record, seat: int) -> int:
    seat = (seat + 1) % 4
    while not position.playing[seat]:
        seat = (seat + 1) % 4
    return seat


@compilable
def shuffled_deck(position: Record, chance: np.random.Generator) -> Array:
    normal = np.arange(FIRST_DISASTER * COPIES) // COPIES
    cards = np.concatenate((normal, FIRST_DISASTER + np.flatnonzero(position.playing * position.with_disasters)))
    return cards[np.argsort(chance.random(len(cards)))]


@compilable
def add_items(position: Record, chance: np.random.Generator) -> None:
    if position.bolt == NOWHERE and chance.random() < 1 / ITEM_RARITY:
        position.bolt = free_space(position, chance)
    if position.shield == NOWHERE and chance.random() < 1 / ITEM_RARITY:
        position.shield, position.shield_turns = free_space(position, chance), SHIELD_ROUNDS * position.seats


@compilable
def free_space(position: Record, chance: np.random.Generator) -> int:
    while True:
        space = int(chance.random() * len(SPACES))
        is_free = pawn_on(position, space) == NOBODY and space != position.bolt and space != position.shield
        if is_free and HOLDS_ITEMS[position.board, space]:
            return space
