"""The five kinds of action. `parse` reads an action's text, and `str` spells it."""

from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class AddEnergy:
    space: str  # where the pawn stands

    def __str__(self) -> str:
        return f"energy {self.space}"


@dataclass(frozen=True, slots=True)
class Move:
    origin: str  # a space or BASE
    target: str  # a space or VOID

    def __str__(self) -> str:
        return f"move {self.origin} {self.target}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class TakeToken:
    slot: int

    def __str__(self) -> str:
        return f"token {self.slot}"


Action = Draw | AddEnergy | Move | Pass | TakeToken

DRAW, PASS = str(Draw()), str(Pass())


@lru_cache(maxsize=1024)  # room for every action that can be legal
def parse(text: str) -> Action:
    """Whether the action is legal is another question."""
    match text.split():
        case ["draw"]:
            return Draw()
        case ["energy", space]:
            return AddEnergy(space)
        case ["move", origin, target]:
            return Move(origin, target)
        case ["pass"]:
            return Pass()
        case ["token", slot] if slot.isdecimal():
            return TakeToken(int(slot))
    raise ValueError(f"{text!r} is no action of Eternity")
