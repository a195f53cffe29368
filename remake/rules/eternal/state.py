"""A position in Eternal."""

from typing import Literal, NamedTuple

from remake.core.chance import Generator
from remake.core.game import Json
from remake.core.options import Settings
from remake.rules.eternal.cards import HAND_SIZE, HIDDEN, in_order
from remake.rules.eternal.options import AS_ON_THE_SHEET, Options

Phase = Literal["act", "discard", "give", "end", "refill", "last", "over"]


class State(NamedTuple):
    seats: tuple[str, ...]
    turn: int
    player: str
    phase: Phase
    hands: tuple[str, ...]  # one for each seat, sorted
    sets: tuple[tuple[str, ...], ...]  # for each seat, in the order played
    deck: str  # top card last
    discard: str = ""
    set_played: bool = False
    out: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()
    asked: str | None = None  # who is owed a card
    interrupted: Phase | None = None  # the phase that goes on after a refill
    ended_by: str | None = None  # who found the deck too short
    may_not_ask: tuple[str, ...] = ()  # whose last action was to ask, if a house rule forbids asking again
    options: Options = AS_ON_THE_SHEET

    @property
    def chance(self) -> tuple[int, ...]:
        """The deck is shuffled once, so no chance is left to come."""
        return ()

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat not in self.out)

    @property
    def rivals(self) -> tuple[str, ...]:
        """The others who are still in, besides the player."""
        return tuple(seat for seat in self.seats if seat != self.player and seat not in self.out)

    @property
    def refill_size(self) -> int:
        return len(self.sets_of(self.player)[-1])

    def hand(self, seat: str) -> str:
        return self.hands[self.seats.index(seat)]

    def sets_of(self, seat: str) -> tuple[str, ...]:
        return self.sets[self.seats.index(seat)]

    def score(self, seat: str) -> int:
        return sum(map(self.options.points, self.sets_of(seat)))

    def next_after(self, seat: str) -> str:
        """The next seat clockwise that is still in."""
        following = self.seats[(self.seats.index(seat) + 1) % len(self.seats)]
        return self.next_after(following) if following in self.out else following

    def to_dict(self) -> Json:
        house_rule = {} if self.options.ask_again else {"may_not_ask": list(self.may_not_ask)}
        return {
            "turn": self.turn,
            "player": self.player,
            "phase": self.phase,
            "set_played": self.set_played,
            "hands": {seat: _listed(self.hand(seat)) for seat in self.seats},
            "sets": {seat: [list(cards) for cards in self.sets_of(seat)] for seat in self.seats},
            "deck": _listed(self.deck),
            "discard": list(self.discard),
            "out": list(self.out),
            "winners": list(self.winners),
            **house_rule,
        }


def _listed(cards: str) -> list[str | None]:
    return [None if card == HIDDEN else card for card in cards]


def start(seats: tuple[str, ...], starter: str, seed: int, settings: Settings) -> State:
    options = Options.of(settings)
    cards = "".join(Generator(seed).shuffled(options.full_deck))
    dealt = HAND_SIZE * len(seats)
    from_top = cards[::-1]
    hands = tuple(in_order(from_top[place : dealt : len(seats)]) for place in range(len(seats)))
    return State(
        seats=seats,
        turn=1,
        player=starter,
        phase="act",
        hands=hands,
        sets=((),) * len(seats),
        deck=cards[:-dealt],
        options=options,
    )
