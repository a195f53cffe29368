"""A position in Eternity."""

from typing import Literal, NamedTuple

from remake.core.chance import Generator
from remake.core.game import Json
from remake.core.options import Settings
from remake.rules.eternity.board import BASE, BOARDS, RETIRED, VOID, Board
from remake.rules.eternity.cards import Card, Disaster, shuffled_deck
from remake.rules.eternity.options import Options

MAX_ENERGY = 9
TOKENS_EACH = 4
PAWNS_EACH = 4  # reconstructed

CARRIED, RETURNED = "carried", "returned"

Phase = Literal["draw", "energy", "move", "token", "over"]


class Pawn(NamedTuple):
    element: str
    at: str = BASE  # a space, BASE or RETIRED
    energy: int = 0
    token: int | None = None  # the slot of the token that it carries

    @property
    def in_rings(self) -> bool:
        return self.at != BASE and self.at != RETIRED

    def charged(self, energy: int) -> "Pawn":
        return Pawn(self.element, self.at, min(MAX_ENERGY, self.energy + energy), self.token)

    def moved_to(self, space: str) -> "Pawn":
        return Pawn(self.element, space, self.energy, self.token)

    def carrying(self, token: int | None) -> "Pawn":
        return Pawn(self.element, self.at, self.energy, token)


class Token(NamedTuple):
    element: str | None  # None in a view, while it is face down
    revealed: bool = False
    at: str = VOID  # VOID, CARRIED or RETURNED


class Shield(NamedTuple):
    at: str
    turns: int


class Streams(NamedTuple):
    """Each kind of chance has its own stream, so that another move leaves the coming cards as they were."""

    deck: int = 0
    spinner: int = 0
    items: int = 0
    tokens: int = 0

    @classmethod
    def drawn_from(cls, chance: Generator) -> "Streams":
        return cls(*(chance.next() for _ in cls._fields))


class State(NamedTuple):
    seats: tuple[str, ...]
    turn: int
    player: str
    phase: Phase
    card: Card | Disaster | None
    deck: bytes  # top card last; sorted in a view, since everyone has seen which cards are gone
    pawns: tuple[Pawn, ...]  # four for each seat in turn; a pawn keeps its place here all game
    tokens: tuple[Token, ...]  # by slot
    entered: str | None
    bolt: str | None
    shield: Shield | None
    winners: tuple[str, ...]
    chance: Streams
    options: Options

    @property
    def board(self) -> Board:
        return BOARDS[self.options.board]

    def pawns_of(self, seat: str) -> tuple[Pawn, ...]:
        first = self.seats.index(seat) * PAWNS_EACH
        return self.pawns[first : first + PAWNS_EACH]

    def pawn_on(self, space: str) -> Pawn | None:
        for pawn in self.pawns:
            if pawn.at == space:
                return pawn
        return None

    def number_on(self, place: str) -> int:
        """The number of the player's first pawn in a place where it has one."""
        pawns, number = self.pawns, self.seats.index(self.player) * PAWNS_EACH
        while pawns[number].at != place:
            number += 1
        return number

    def score(self, seat: str) -> int:
        return self.tokens.count(Token(seat, revealed=True, at=RETURNED))

    def to_dict(self) -> Json:
        return {
            "turn": self.turn,
            "player": self.player,
            "phase": self.phase,
            "card": self.card.to_dict() if self.card else None,
            "deck": len(self.deck),
            "pawns": {
                seat: [{"at": pawn.at, "energy": pawn.energy, "token": pawn.token} for pawn in self.pawns_of(seat)]
                for seat in self.seats
            },
            "tokens": [{"element": token.element, "revealed": token.revealed, "at": token.at} for token in self.tokens],
            "entered": self.entered,
            "bolt": self.bolt,
            "shield": {"at": self.shield.at, "turns": self.shield.turns} if self.shield else None,
            "winners": list(self.winners),
        }


def start(seats: tuple[str, ...], starter: str, seed: int, settings: Settings) -> State:
    options = Options.of(settings)
    streams = Streams.drawn_from(Generator(seed))
    deck_chance, token_chance = Generator(streams.deck), Generator(streams.tokens)
    deck = shuffled_deck(seats, options, deck_chance)
    tokens = token_chance.shuffled(Token(seat) for seat in seats for _ in range(TOKENS_EACH))
    return State(
        seats=seats,
        turn=1,
        player=starter,
        phase="draw",
        card=None,
        deck=deck,
        pawns=tuple(pawn for seat in seats for pawn in _opening_pawns(seat, options)),
        tokens=tuple(tokens),
        entered=None,
        bolt=None,
        shield=None,
        winners=(),
        chance=streams._replace(deck=deck_chance.word, tokens=token_chance.word),
        options=options,
    )


def _opening_pawns(seat: str, options: Options) -> list[Pawn]:
    first = Pawn(seat, at=BOARDS[options.board].exit[seat] if options.flying_start else BASE)
    return [first] + [Pawn(seat)] * (PAWNS_EACH - 1)
