"""The actions, and their text: `parse` reads it and `str` spells it."""

from dataclasses import dataclass
from functools import lru_cache

DECK, DISCARD = "deck", "discard"  # the sources of a draw


@dataclass(frozen=True, slots=True)
class Draw:
    source: str

    def __str__(self) -> str:
        return f"draw {self.source}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: str

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Ask:
    other: str
    wanted: str

    def __str__(self) -> str:
        return f"ask {self.other} {self.wanted}"


@dataclass(frozen=True, slots=True)
class Give:
    card: str

    def __str__(self) -> str:
        return f"give {self.card}"


@dataclass(frozen=True, slots=True)
class Gamble:
    source: str

    def __str__(self) -> str:
        return f"gamble {self.source}"


@dataclass(frozen=True, slots=True)
class PlaySet:
    cards: str  # sorted

    def __str__(self) -> str:
        return f"set {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Refill:
    source: str

    def __str__(self) -> str:
        return f"refill {self.source}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = Draw | Discard | Ask | Give | Gamble | PlaySet | Refill | End


@lru_cache(maxsize=1024)  # the computers weigh the same few actions again and again
def parse(text: str) -> Action:
    """Whether the action is legal is for `legal_actions` to say."""
    match text.split():
        case ["draw", source]:
            return Draw(source)
        case ["discard", card]:
            return Discard(card)
        case ["ask", other, wanted]:
            return Ask(other, wanted)
        case ["give", card]:
            return Give(card)
        case ["gamble", source]:
            return Gamble(source)
        case ["set", *cards] if cards:
            return PlaySet("".join(cards))
        case ["refill", source]:
            return Refill(source)
        case ["end"]:
            return End()
    raise ValueError(f"{text!r} is no action of Eternal")
