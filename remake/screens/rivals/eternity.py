"""What the rivals notice in Eternity."""

from collections.abc import Iterator

from remake.core.game import Event, View
from remake.rules.eternity.events import CardDrawn, DisasterStruck, Fought, TokenReturned
from remake.rules.eternity.fights import SECTORS
from remake.rules.eternity.state import PAWNS_EACH, State
from remake.screens.rivals.occasions import Occasion, Reaction

LONG_SHOT = 7  # of the spinner's sectors, or fewer


class EternityWitness:
    PAUSE = 7

    def __init__(self, view: View[State]) -> None:
        self.turn = 0
        self._seats = view.state.seats
        self._last_winner: dict[frozenset[str], str] = {}  # for each two seats that have fought

    def see(self, event: Event) -> Iterator[Reaction]:
        match event:
            case CardDrawn():
                self.turn += 1
            case Fought():
                yield from self._fight(event)
            case DisasterStruck(disaster, victims) if victims:
                for seat in dict.fromkeys(self._seats[number // PAWNS_EACH] for number in victims):
                    yield Reaction(seat, Occasion.SWEPT, seat)
                yield Reaction(disaster.element, Occasion.SPARED, disaster.element)
            case TokenReturned():
                yield from self._homecoming(event)

    def _fight(self, fight: Fought) -> Iterator[Reaction]:
        sides = fight.attacker.element, fight.defender.element
        winner, loser = sides if fight.attacker_won else sides[::-1]
        sectors = fight.sectors if fight.attacker_won else SECTORS - fight.sectors
        last_winner, self._last_winner[frozenset(sides)] = self._last_winner.get(frozenset(sides)), winner
        if fight.prize:
            yield Reaction(winner, Occasion.STEALS, loser)
            yield Reaction(loser, Occasion.ROBBED, winner)
        if sectors <= LONG_SHOT:
            yield Reaction(winner, Occasion.LONG_SHOT, loser)
            yield Reaction(loser, Occasion.UPSET, winner)
        if last_winner == loser:
            yield Reaction(winner, Occasion.REVENGE, loser)
        if last_winner == winner:
            yield Reaction(loser, Occasion.BEATEN_AGAIN, winner)
        yield Reaction(winner, Occasion.WINS_FIGHT, loser)
        yield Reaction(loser, Occasion.BEATEN, winner)

    def _homecoming(self, event: TokenReturned) -> Iterator[Reaction]:
        bearer = event.pawn.element
        if not event.counts:
            yield Reaction(bearer, Occasion.WRONG_TOKEN, bearer)
        elif event.score == event.goal - 1:
            for seat in self._seats:
                yield Reaction(seat, Occasion.NEARLY_WINS if seat == bearer else Occasion.THREATENED, bearer)
        elif event.score < event.goal:
            yield Reaction(bearer, Occasion.SCORES, bearer)


WITNESS = EternityWitness
