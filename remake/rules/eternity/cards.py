"""The deck. It is kept as bytes, each the number of a card in CARDS, so that states stay small."""

from typing import NamedTuple

from remake.core.chance import Generator
from remake.core.game import Json
from remake.core.seats import SEATS
from remake.rules.eternity.options import Options

# Reconstructed: how the 240 normal cards are made up.
MOVES = range(1, 7)
ENERGIES = range(5)
COPIES = 2

KEY_MOVE = 1
DISASTER_NAMES = {"fire": "flash fire", "air": "tornado", "earth": "earthquake", "water": "flood"}


class Card(NamedTuple):
    element: str
    energy: int
    move: int

    def is_key_for(self, seat: str) -> bool:
        """Whether it lets the seat's pawns out of their base and into the void."""
        return self.element == seat or self.move == KEY_MOVE

    def to_dict(self) -> Json:
        return {"element": self.element, "energy": self.energy, "move": self.move}


class Disaster(NamedTuple):
    element: str

    @property
    def name(self) -> str:
        return DISASTER_NAMES[self.element]

    def to_dict(self) -> Json:
        return {"disaster": self.element}


_NORMAL = tuple(Card(element, energy, move) for element in SEATS for move in MOVES for energy in ENERGIES)
CARDS: tuple[Card | Disaster, ...] = (*_NORMAL, *map(Disaster, SEATS))
_NORMAL_DECK = [number for number in range(len(_NORMAL)) for _ in range(COPIES)]


def shuffled_deck(seats: tuple[str, ...], options: Options, chance: Generator) -> bytes:
    """All the cards of a game between these seats, top card last."""
    disasters = [CARDS.index(Disaster(seat)) for seat in seats] if options.disasters else []
    return bytes(chance.shuffled(_NORMAL_DECK + disasters))
