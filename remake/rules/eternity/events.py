"""What can happen in Eternity. `number` is a pawn's place in State.pawns, and `pawn` is that pawn afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from remake.core.chance import Odds
from remake.core.game import Event, Mark
from remake.core.seats import Namer, with_article
from remake.core.words import listed
from remake.rules.eternity.board import BASE, RINGS
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.fights import SECTORS
from remake.rules.eternity.state import Pawn, Shield, Token


def describe_token(token: Token) -> str:
    if not token.revealed or token.element is None:
        return "a face-down token"
    return f"{with_article(token.element)} token"


def describe_tokens(tokens: Sequence[Token]) -> str:
    """Such as "an Air token", "3 Air tokens", or "3 tokens" if they differ."""
    if len(tokens) == 1:
        return describe_token(tokens[0])
    kinds = {token.element.title() if token.revealed and token.element else "face-down" for token in tokens}
    return f"{len(tokens)} {kinds.pop()} tokens" if len(kinds) == 1 else f"{len(tokens)} tokens"


class _News(Event):
    __slots__ = ()

    @property
    def reveals(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class CardDrawn(_News):
    seat: str
    card: Card | Disaster
    odds: Odds

    def narrate(self, name: Namer = str.title) -> str:
        card = self.card
        if isinstance(card, Disaster):
            return f"{name(self.seat)} draws the {card.name}!"
        return f"{name(self.seat)} draws {card.element.title()}: move {card.move}, energy {card.energy}."


@dataclass(frozen=True, slots=True)
class EnergyAdded(Event):
    number: int
    pawn: Pawn

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.pawn.element)} raises a pawn to energy {self.pawn.energy}."


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} passes."


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: str
    number: int
    origin: str
    steps: tuple[str, ...]

    def narrate(self, name: Namer = str.title) -> str:
        if self.origin == BASE:
            return f"{name(self.seat)} brings out a pawn."
        rings_inwards = RINGS.index(self.steps[0][0]) - RINGS.index(self.origin[0])
        way = {0: "", 1: " inwards", -1: " outwards"}[rings_inwards]
        return f"{name(self.seat)} moves {len(self.steps)}{way}."


@dataclass(frozen=True, slots=True)
class Fought(_News):
    """The two pawns are as they were before. The attacker owns the spinner's sectors from 1 to `sectors`."""

    attacker_number: int
    attacker: Pawn
    defender_number: int
    defender: Pawn
    sectors: int
    landed_on: int
    winner: Pawn
    prize: Token | None

    @property
    def attacker_won(self) -> bool:
        return self.landed_on <= self.sectors

    @property
    def odds(self) -> Odds:
        return Odds(self.sectors if self.attacker_won else SECTORS - self.sectors, SECTORS)

    @property
    def mark(self) -> Mark:
        return Mark.FIGHT

    @property
    def spoils(self) -> list[str]:
        gain = self.winner.energy - (self.attacker if self.attacker_won else self.defender).energy
        return [f"{gain} energy"] * (gain > 0) + ([describe_token(self.prize)] if self.prize else [])

    def narrate(self, name: Namer = str.title) -> str:
        attacker, defender = name(self.attacker.element), name(self.defender.element)
        percent = 100 * self.sectors // SECTORS
        attack = f"{attacker} attacks {defender} with {'an' if percent // 10 == 8 else 'a'} {percent}% chance"
        if self.attacker_won:
            return f"{attack} and wins{f', taking {listed(self.spoils)}' if self.spoils else ''}."
        return f"{attack} and loses{f'; {defender} takes {listed(self.spoils)}' if self.spoils else ''}."


@dataclass(frozen=True, slots=True)
class DisasterStruck(Event):
    disaster: Disaster
    victims: tuple[int, ...]
    tokens: tuple[Token, ...]  # that they carried

    @property
    def mark(self) -> Mark:
        return Mark.DISASTER

    def narrate(self, name: Namer = str.title) -> str:
        count = len(self.victims)
        if count == 0:
            return "It catches nobody."
        swept = "It sweeps a pawn back to its base" if count == 1 else f"It sweeps {count} pawns back to their bases"
        return f"{swept}, and {describe_tokens(self.tokens)} into the void." if self.tokens else f"{swept}."


@dataclass(frozen=True, slots=True)
class VoidEntered(Event):
    number: int
    pawn: Pawn

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.pawn.element)} enters the void."


@dataclass(frozen=True, slots=True)
class TokenDropped(Event):
    slot: int
    token: Token
    space: str
    in_disaster: bool  # which tells of all its tokens in one sentence

    def narrate(self, name: Namer = str.title) -> str:
        return "" if self.in_disaster else f"The void takes back {describe_token(self.token)}."


@dataclass(frozen=True, slots=True)
class TokenRevealed(_News):
    slot: int
    token: Token
    odds: Odds

    def narrate(self, name: Namer = str.title) -> str:
        return f"The void turns up {describe_token(self.token)}."


@dataclass(frozen=True, slots=True)
class TokenTaken(Event):
    number: int
    pawn: Pawn
    slot: int
    token: Token

    @property
    def mark(self) -> Mark:
        return Mark.TOKEN

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.pawn.element)} takes {describe_token(self.token)}."


@dataclass(frozen=True, slots=True)
class TokenReturned(_News):
    number: int
    pawn: Pawn
    slot: int
    token: Token
    score: int
    goal: int  # the score that wins
    odds: Odds  # of its being this element's token, for all that anyone knew

    @property
    def counts(self) -> bool:
        return self.token.element == self.pawn.element

    @property
    def mark(self) -> Mark:
        return Mark.TOKEN

    def narrate(self, name: Namer = str.title) -> str:
        who = name(self.pawn.element)
        if self.counts:
            which = f"token {self.score} of {self.goal}" if self.goal > 1 else "the winning token"
            return f"{who} brings home {which}."
        return f"{who} brings home {describe_token(self.token)}, which goes back to the void."


@dataclass(frozen=True, slots=True)
class BoltTaken(_News):
    number: int
    pawn: Pawn
    energy: int
    odds: Odds

    def narrate(self, name: Namer = str.title) -> str:
        return f"The lightning bolt holds {self.energy} energy; the pawn now has {self.pawn.energy}."


@dataclass(frozen=True, slots=True)
class BoltAppeared(_News):
    space: str
    odds: Odds

    def narrate(self, name: Namer = str.title) -> str:
        return "A lightning bolt appears."


@dataclass(frozen=True, slots=True)
class ShieldAppeared(_News):
    shield: Shield
    odds: Odds

    def narrate(self, name: Namer = str.title) -> str:
        return "A shield appears."


@dataclass(frozen=True, slots=True)
class ShieldVanished(Event):
    space: str

    def narrate(self, name: Namer = str.title) -> str:
        return "The shield fades."


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    def narrate(self, name: Namer = str.title) -> str:
        return "The deck is shuffled anew."


@dataclass(frozen=True, slots=True)
class Won(Event):
    seat: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} rules the day!"
