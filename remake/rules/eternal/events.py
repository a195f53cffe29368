"""What can happen in Eternal. As a seat sees an event, the cards that it may not know are HIDDEN."""

from dataclasses import dataclass
from typing import Literal

from remake.core.chance import Odds
from remake.core.game import Event, Mark
from remake.core.seats import Namer, named
from remake.core.words import counted, listed
from remake.rules.eternal.actions import DECK
from remake.rules.eternal.cards import HIDDEN, WILD, as_laid, kind_of_set

Purpose = Literal["draw", "refill", "gamble"]
WayToWin = Literal["points", "eight", "survival"]


def describe_cards(cards: str) -> str:
    if HIDDEN in cards:
        return "a card" if len(cards) == 1 else f"{len(cards)} cards"
    if len(cards) == 1:
        return {WILD: "a wild", "8": "an 8"}.get(cards, f"a {cards}")
    return listed(["wild" if card == WILD else card for card in cards])


def describe_points(count: int) -> str:
    return counted(count, "point")


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: str
    purpose: Purpose
    source: str
    cards: str  # in the order drawn
    odds: Odds | None  # of these cards, given what the deck held; None where that is a secret

    @property
    def reveals(self) -> bool:
        return self.source == DECK or self.purpose == "gamble"

    @property
    def mark(self) -> Mark | None:
        return Mark.GAMBLE if self.purpose == "gamble" else None

    def narrate(self, name: Namer = str.title) -> str:
        verb = "gambles, drawing" if self.purpose == "gamble" else "draws"
        pile = "deck" if self.source == DECK else "discard pile"
        return f"{name(self.seat)} {verb} {describe_cards(self.cards)} from the {pile}."


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: str
    card: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} discards {describe_cards(self.card)}."


@dataclass(frozen=True, slots=True)
class Asked(Event):
    seat: str
    other: str
    wanted: str
    card: str | None  # what was handed over

    @property
    def reveals(self) -> bool:
        return True

    def narrate(self, name: Namer = str.title) -> str:
        answer = {None: "nothing", HIDDEN: "a card", WILD: "a wild instead", self.wanted: "one"}[self.card]
        return f"{name(self.seat)} asks {name(self.other)} for {describe_cards(self.wanted)} and gets {answer}."


@dataclass(frozen=True, slots=True)
class Gave(Event):
    seat: str
    other: str
    card: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} gives {name(self.other)} {describe_cards(self.card)}."


@dataclass(frozen=True, slots=True)
class SetPlayed(Event):
    seat: str
    cards: str
    points: int

    @property
    def mark(self) -> Mark:
        return Mark.SET

    def narrate(self, name: Namer = str.title) -> str:
        reward = f"for {describe_points(self.points)}" if self.points else "with all eight cards"
        return f"{name(self.seat)} plays a {kind_of_set(self.cards)}, {' '.join(as_laid(self.cards))}, {reward}."


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: str
    hand: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"The eight cards are no set, and {name(self.seat)} is out."


@dataclass(frozen=True, slots=True)
class DeckRanOut(Event):
    seat: str

    def narrate(self, name: Namer = str.title) -> str:
        return f"The deck has too few cards for {name(self.seat)}. Everyone may play a last set."


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    seat: str
    last: bool

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} plays no last set." if self.last else ""


@dataclass(frozen=True, slots=True)
class Won(Event):
    winners: tuple[str, ...]
    by: WayToWin
    score: int

    def narrate(self, name: Namer = str.title) -> str:
        names = named(self.winners, name)
        if self.by == "eight":
            return f"{names} wins with a set of eight!"
        if self.by == "survival":
            return f"{names} is the last one left, and wins."
        if len(self.winners) > 1:
            return f"{names} share the win, with {describe_points(self.score)} each."
        return f"{names} wins with {describe_points(self.score)}."
