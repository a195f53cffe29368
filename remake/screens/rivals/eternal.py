"""What the rivals notice in Eternal."""

from collections.abc import Iterator

from remake.core.game import Event, View
from remake.rules.eternal.events import Asked, SetPlayed, TurnEnded, WentOut
from remake.rules.eternal.state import State
from remake.screens.rivals.occasions import Occasion, Reaction

BIG_SET = 6  # cards, or more


class EternalWitness:
    PAUSE = 2

    def __init__(self, view: View[State]) -> None:
        self.turn = 1
        # A game from a set position may open with points on the table.
        self._scores = {seat: view.state.score(seat) for seat in view.state.seats}
        for event in view.events:
            if isinstance(event, SetPlayed):
                self._scores[event.seat] = max(self._scores[event.seat] - event.points, 0)
        self._last_taker: dict[frozenset[str], str] = {}  # for each two seats between which a card has passed

    def see(self, event: Event) -> Iterator[Reaction]:
        match event:
            case TurnEnded():
                self.turn += 1
            case Asked(seat, other, card=None):
                yield Reaction(seat, Occasion.MISSES, other)
            case Asked(seat, other):
                yield from self._taking(seat, other)
            case SetPlayed(seat, cards, points) if points:
                yield from self._set(seat, cards, points)
            case WentOut(seat):
                del self._scores[seat]
                yield Reaction(seat, Occasion.BUST, seat)
                yield from (Reaction(other, Occasion.SEES_BUST, seat) for other in self._scores)

    def _taking(self, taker: str, giver: str) -> Iterator[Reaction]:
        pair = frozenset((taker, giver))
        last_taker, self._last_taker[pair] = self._last_taker.get(pair), taker
        if last_taker == giver:
            yield Reaction(taker, Occasion.TAKES_BACK, giver)
        if last_taker == taker:
            yield Reaction(giver, Occasion.PESTERED, taker)
        yield Reaction(taker, Occasion.TAKES_CARD, giver)
        yield Reaction(giver, Occasion.LOSES_CARD, taker)

    def _set(self, seat: str, cards: str, points: int) -> Iterator[Reaction]:
        best, before = max(self._scores.values()), self._scores[seat]
        self._scores[seat] += points
        if len(cards) >= BIG_SET:
            yield from (
                Reaction(each, Occasion.BIG_SET if each == seat else Occasion.ENVIES, seat) for each in self._scores
            )
        if before < best < before + points:
            yield Reaction(seat, Occasion.TAKES_LEAD, seat)


WITNESS = EternalWitness
