"""What the network is told about a position: for each seat, some rows of its first layer and an amount of each.

Every seat is described as if it sat where Fire does, so one set of weights serves all seats at all tables.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from remake.core.seats import SEATS
from remake.players.eternity import layout
from remake.players.eternity.layout import UNIT
from remake.players.eternity.outcomes import face_down_counts
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, LARGE, RINGS, VOID, Board
from remake.rules.eternity.cards import CARDS, MOVES, Card, Disaster
from remake.rules.eternity.fights import attacker_sectors
from remake.rules.eternity.state import RETURNED, Pawn, State, Token

Feature = tuple[int, int]  # a row and its amount

USUAL_CHARGE = 2  # the energy that a card is expected to add before a pawn moves
HORIZON = 20  # a disaster counts by how likely it is within about this many cards

_NORMAL_CARDS = [card for card in CARDS if isinstance(card, Card)]
KEY_CHANCE = UNIT * sum(card.is_key_for(SEATS[0]) for card in _NORMAL_CARDS) // len(_NORMAL_CARDS)
_DISASTER_CARDS = {seat: CARDS.index(Disaster(seat)) for seat in SEATS}
_AT_REST = {seat: Pawn(seat) for seat in SEATS}


class _Situation(NamedTuple):
    """What a seat faces wherever the pawns stand."""

    wait: int  # how many turns come before the seat's own
    score: int
    peril: int  # how near a disaster is, in units
    meanings: dict[int | None, int]  # what the token in each slot is to the seat
    features: list[Feature]


def describe(state: State) -> dict[str, list[Feature]]:
    """Each seat's features, in a position between turns."""
    board, table, bolt, shield = state.board, len(state.seats), state.bolt, state.shield
    situations = _situations(state.seats, state.player, state.deck, state.tokens)
    features = {seat: situation.features.copy() for seat, situation in situations.items()}
    standing = {pawn.at: pawn for pawn in state.pawns if pawn.at in board.home_of}
    attackers = list(standing.values())

    for seat, situation in situations.items():
        in_base = state.pawns.count(_AT_REST[seat])
        features[seat].append((layout.SCORE.item(table, situation.score, in_base), UNIT))
        if in_base:
            attackers.append(_AT_REST[seat])
        if (blocker := standing.get(board.entry[seat])) and blocker.element != seat:
            features[seat].append((layout.BLOCKED.item(blocker.energy), UNIT))

    for space, pawn in standing.items():
        situation = situations[pawn.element]
        cargo = situation.meanings[pawn.token]
        shelter = shield.turns // table if shield and shield.at == space else None
        features[pawn.element] += _pawn_features(board, pawn, cargo, situation.peril, shelter, bolt)
        if pawn.token is not None and (owner := state.tokens[pawn.token].element) and owner != pawn.element:
            features[owner].append((layout.STOLEN.item(situations[owner].score, pawn.energy // 2), UNIT))

    for attacker in attackers:
        seat = attacker.element
        for space in reach(board, attacker).keys() & standing.keys():
            defender = standing[space]
            if defender.element == seat:
                continue
            attacking, defending = situations[seat], situations[defender.element]
            if not (shield and shield.at == space and shield.turns > attacking.wait):
                held, prize = attacking.meanings[attacker.token], attacking.meanings[defender.token]
                first, stake = attacking.wait < defending.wait, defending.meanings[defender.token]
                threat, danger = _attack_features(board, attacker, defender, first, held, prize, stake)
                features[seat].append(threat)
                features[defender.element].append(danger)
    return features


@lru_cache(maxsize=1024)  # the positions that one decision weighs share most of their pawns
def _pawn_features(
    board: Board, pawn: Pawn, cargo: int, peril: int, shelter: int | None, bolt: str | None
) -> list[Feature]:
    """`shelter` is the rounds that are left to a shield under the pawn."""
    ready = int(pawn.energy >= ENERGY_TO_ENTER[VOID])
    features = [
        (layout.PLACE.item(cargo, ready, seen_from(board, pawn.element, pawn.at)), UNIT),
        (layout.POWER.item(cargo, RINGS.index(pawn.at[0]), pawn.energy), UNIT),
    ]
    if shelter is not None:
        features.append((layout.SHELTERED.item(cargo, shelter), UNIT))
    elif peril:
        features.append((layout.EXPOSED.item(cargo, pawn.energy // 2), peril))
    if bolt and bolt in reach(board, pawn):
        features.append((layout.NEAR_BOLT.item(pawn.energy), reach(board, pawn)[bolt]))
    return features


@lru_cache(maxsize=1024)
def _attack_features(
    board: Board, attacker: Pawn, defender: Pawn, first: bool, held: int, prize: int, stake: int
) -> tuple[Feature, Feature]:
    """For the attacker and for the defender. The defender's token is a prize to the one and a stake to the other."""
    band, chance = attacker_sectors(board, attacker, defender) // 3, reach(board, attacker)[defender.at]
    threat = layout.THREAT.item(int(first), held, prize, band)
    danger = layout.DANGER.item(int(first), stake, defender.energy // 2, band)
    return (threat, chance), (danger, chance)


@lru_cache(maxsize=16)
def _situations(seats: tuple[str, ...], player: str, deck: bytes, tokens: tuple[Token, ...]) -> dict[str, _Situation]:
    disasters = [seat for seat in seats if _DISASTER_CARDS[seat] in deck]
    situations = {}
    for place, seat in enumerate(seats):
        wait = (place - seats.index(player)) % len(seats)
        rivals = sum(1 << (SEATS.index(rival) - SEATS.index(seat) - 1) % len(SEATS) for rival in seats if rival != seat)
        score, stock, meanings = _tokens_to(seat, seats, tokens)
        harmless = disasters.count(seat)
        harmful = len(disasters) - harmless
        peril = 2 * UNIT * HORIZON * harmful // (len(deck) + HORIZON * harmful)
        rows = layout.TABLE.item(rivals, wait), stock, layout.DECK.item(len(deck) // 32, harmful, harmless)
        situations[seat] = _Situation(wait, score, peril, meanings, [(row, UNIT) for row in rows])
    return situations


@lru_cache(maxsize=64)
def _tokens_to(seat: str, seats: tuple[str, ...], tokens: tuple[Token, ...]) -> tuple[int, int, dict[int | None, int]]:
    """The seat's score, the row for its stock of tokens, and what each token means to it."""
    face_down = face_down_counts(seats, tokens)
    bet = layout.meaning_of_face_down(face_down[seat], sum(face_down.values()))
    meanings: dict[int | None, int] = {None: layout.NO_TOKEN}
    for slot, token in enumerate(tokens):
        meanings[slot] = bet if not token.revealed else layout.OWN if token.element == seat else layout.FOREIGN
    score, in_void = tokens.count(Token(seat, True, RETURNED)), tokens.count(Token(seat, True, VOID))
    return score, layout.STOCK.item(score, in_void, face_down[seat]), meanings


@lru_cache(maxsize=256)
def reach(board: Board, pawn: Pawn) -> dict[str, int]:
    """Where a pawn may land on its next turn, and the chance of each, in units."""
    if pawn.at == BASE:
        return {board.exit[pawn.element]: KEY_CHANCE}
    return _reach_in_rings(board, pawn.at, pawn.energy + USUAL_CHARGE)


@cache
def _reach_in_rings(board: Board, space: str, energy: int) -> dict[str, int]:
    ways = Counter(
        route.landing for move in MOVES for route in board.routes(space, move) if energy >= route.energy_needed
    )
    return {landing: count * UNIT // len(MOVES) for landing, count in ways.items()}


@cache
def seen_from(board: Board, seat: str, space: str) -> int:
    """A space's number once the board is turned to put the seat where Fire is.

    A space of the small board takes the number of one in the same place on the large, so that its training can start
    from the large board's weights.
    """
    size = board.ring_sizes[space[0]]
    index = (int(space[1:]) - SEATS.index(seat) * size // len(SEATS)) % size
    return LARGE.spaces.index(f"{space[0]}{(index + 1) * LARGE.ring_sizes[space[0]] // size - 1}")
