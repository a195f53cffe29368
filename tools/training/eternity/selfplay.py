"""The network plays itself, and each position gets a target to learn: its TD(λ) return."""

from typing import NamedTuple

import numpy as np

from remake.rules.eternity.state import MAX_ENERGY, TOKENS_EACH
from tools.training.accelerator import compilable
from tools.training.eternity import rules
from tools.training.eternity.features import DESCRIPTION
from tools.training.eternity.network import appraise
from tools.training.eternity.position import (
    BASE,
    EMPTY,
    FACE_DOWN,
    NOBODY,
    NOWHERE,
    PASS,
    PAWNS,
    POSITION,
    VOID,
    Array,
    Record,
)  # fmt: skip

MOST_TURNS = 600  # a game that is cut short is judged by the network

# How often a seat plays blindly, drawn from these for each game. The coach must also judge what beginners get into.
BLINDNESS = np.array([0, 0, 0, 0, 0, 0, 0, 0.3, 1, 1])


class Games(NamedTuple):
    """The kind of game that one network learns."""

    board: int  # its place in BOARDS
    goal: int  # the tokens that win
    without_disasters: float  # the share of such games


class Desk(NamedTuple):
    """Room to work in, so that no turn allocates memory."""

    seen: Array
    trials: Array  # positions: the game's, one with the energy placed, one with a token taken
    moves: Array
    ends: Array
    odds: Array
    shares: Array  # of the best turn, of one move, of the best token


def new_desk() -> Desk:
    return Desk(
        np.zeros(1, DESCRIPTION),
        np.zeros(3, POSITION),
        np.zeros((rules.MOST_MOVES, 2), np.int64),
        np.zeros(rules.MOST_OUTCOMES, POSITION),
        np.zeros(rules.MOST_OUTCOMES),
        np.zeros((3, 4), np.float32),
    )


@compilable
def fill(
    network: Record, positions: Array, targets: Array, kind: Games, trace: float, scattered: float, desk: Desk,
    chance: np.random.Generator,
) -> tuple[int, int]:  # fmt: skip
    """Play until there is no room for another game, and count the positions and the games."""
    count = games = 0
    while count + MOST_TURNS <= len(positions):
        lot = chance.random()
        set_up(desk.trials[0], 2 if lot < 0.6 else 3 if lot < 0.85 else 4, kind, chance)
        if chance.random() < scattered:
            _scatter(desk.trials[0], chance)
        count += _play_game(network, positions[count:], targets[count:], trace, desk, chance)
        games += 1
    return count, games


@compilable
def set_up(position: Record, seats: int, kind: Games, chance: np.random.Generator) -> None:
    places = np.argsort(chance.random(4))
    for seat in range(4):
        position.playing[seat] = places[seat] < seats
        position.face_down[seat] = TOKENS_EACH * position.playing[seat]
        position.void[seat] = position.score[seat] = 0
    for pawn in range(PAWNS):
        position.at[pawn] = BASE if position.playing[pawn // 4] else NOWHERE
        position.energy[pawn], position.cargo[pawn] = 0, EMPTY
    position.seats, position.void[FACE_DOWN] = seats, TOKENS_EACH * seats
    position.board, position.goal = kind.board, kind.goal
    position.with_disasters = chance.random() >= kind.without_disasters
    position.player, position.entered, position.winner = rules.next_seat(position, 3), NOBODY, NOBODY
    position.bolt, position.shield, position.shield_turns = NOWHERE, NOWHERE, 0
    rules.refill_deck(position)


@compilable
def _scatter(position: Record, chance: np.random.Generator) -> None:
    """Jump to a random middle game. A new network would never get far enough from the start to learn what wins."""
    for pawn in range(PAWNS):
        seat, lot = pawn // 4, chance.random()
        if not position.playing[seat] or lot < 0.2:
            continue
        position.at[pawn] = rules.free_space(position, chance)
        position.energy[pawn] = int(chance.random() * (MAX_ENERGY + 1))
        if lot > 0.4:
            position.void[FACE_DOWN] -= 1
            position.face_down[seat] -= 1
            position.cargo[pawn] = seat
        if lot > 0.6 and position.score[seat] < position.goal - 1:
            rules.retire(position, pawn)


@compilable
def _play_game(
    network: Record, positions: Array, targets: Array, trace: float, desk: Desk, chance: np.random.Generator
) -> int:
    position, seen = desk.trials[0], desk.seen[0]
    opinions = np.empty((MOST_TURNS, 4), np.float32)
    deck = rules.shuffled_deck(position, chance)
    blindness = BLINDNESS[(chance.random(4) * len(BLINDNESS)).astype(np.int64)]
    turns = 0
    while position.winner == NOBODY and turns < MOST_TURNS:
        positions[turns] = position
        appraise(network, position, seen)
        _copy(opinions[turns], network.shares)
        card = deck[position.deck - 1]
        if position.deck == 1:
            deck = rules.shuffled_deck(position, chance)
        _play_turn(network, card, chance.random() < blindness[position.player], desk, chance)
        _copy(targets[turns], desk.shares[0])
        turns += 1
    # A target starts as the chances once the card is known. Adding only the surprises of later cards, faded by
    # the trace, leaves out the luck of the spinner, whose odds were weighed exactly, and the cost of blind play.
    for turn in range(turns - 2, -1, -1):
        for seat in range(4):
            targets[turn, seat] += trace * (targets[turn + 1, seat] - opinions[turn + 1, seat])
    return turns


@compilable
def _play_turn(network: Record, card: int, blindly: bool, desk: Desk, chance: np.random.Generator) -> None:
    """Play the card. However it is played, the chances of playing it best are left in `desk.shares[0]`."""
    position = desk.trials[0]
    rules.draw(position, card)
    if card >= rules.FIRST_DISASTER:
        appraise(network, position, desk.seen[0])
        _copy(desk.shares[0], network.shares)
    else:
        charged, pawn, target = best_turn(network, card, desk)
        if blindly:
            takers = _energy_takers(position, card)
            charged = takers[int(chance.random() * len(takers))]
        if charged != NOBODY:
            rules.charge(position, charged, rules.CARD_FACES[card, 1])
        if blindly:
            pawn, target = desk.moves[int(chance.random() * rules.list_moves(position, card, desk.moves))]
        carry_out(pawn, target, desk, chance)
        if position.entered != NOBODY:
            any_token = np.searchsorted(np.cumsum(position.void), chance.random() * position.void.sum(), "right")
            rules.take_token(position, int(any_token) if blindly else best_token(network, position, desk))
    rules.add_items(position, chance)


@compilable
def carry_out(pawn: int, target: int, desk: Desk, chance: np.random.Generator) -> None:
    end, lot = rules.list_outcomes(desk.trials[0], pawn, target, desk.ends, desk.odds) - 1, chance.random()
    while end > 0 and lot >= desk.odds[end]:
        end, lot = end - 1, lot - desk.odds[end]
    desk.trials[0] = desk.ends[end]


@compilable
def best_turn(network: Record, card: int, desk: Desk) -> tuple[int, int, int]:
    """The pawn to get the energy, the pawn to move and its target."""
    position, energy = desk.trials[0], rules.CARD_FACES[card, 1]
    seat = position.player
    best, desk.shares[0, seat] = (NOBODY, NOBODY, PASS), -1
    for charged in _energy_takers(position, card):
        desk.trials[1] = position
        if charged != NOBODY:
            rules.charge(desk.trials[1], charged, energy)
        for move in range(rules.list_moves(desk.trials[1], card, desk.moves)):
            pawn, target = desk.moves[move, 0], desk.moves[move, 1]
            weigh_move(network, pawn, target, desk)
            if desk.shares[1, seat] > desk.shares[0, seat]:
                best = charged, pawn, target
                _copy(desk.shares[0], desk.shares[1])
    return best


@compilable
def _energy_takers(position: Record, card: int) -> list[int]:
    own = range(4 * position.player, 4 * position.player + 4)
    takers = [pawn for pawn in own if rules.CARD_FACES[card, 1] and rules.can_take_energy(position, pawn)]
    return takers if takers else [NOBODY]


@compilable
def weigh_move(network: Record, pawn: int, target: int, desk: Desk) -> None:
    for seat in range(4):
        desk.shares[1, seat] = 0
    for end in range(rules.list_outcomes(desk.trials[1], pawn, target, desk.ends, desk.odds)):
        if target == VOID:
            best_token(network, desk.ends[end], desk)
            _copy(network.shares, desk.shares[2])
        else:
            appraise(network, desk.ends[end], desk.seen[0])
        for seat in range(4):
            desk.shares[1, seat] += desk.odds[end] * network.shares[seat]


@compilable
def best_token(network: Record, position: Record, desk: Desk) -> int:
    best, desk.shares[2, position.player] = EMPTY, -1
    for cargo in range(EMPTY):
        if position.void[cargo]:
            desk.trials[2] = position
            rules.take_token(desk.trials[2], cargo)
            appraise(network, desk.trials[2], desk.seen[0])
            if network.shares[position.player] > desk.shares[2, position.player]:
                best = cargo
                _copy(desk.shares[2], network.shares)
    return best


@compilable
def _copy(shares: Array, source: Array) -> None:
    for seat in range(4):
        shares[seat] = source[seat]
