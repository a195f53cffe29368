"""What is worth telling of a game of Eternity, once it is over."""

from collections import Counter
from collections.abc import Iterator

from remake.core.game import View
from remake.core.seats import Namer
from remake.rules.eternity.events import CardDrawn, Fought, TokenReturned, TokenTaken
from remake.rules.eternity.fights import SECTORS
from remake.rules.eternity.state import State

_LONG_ODDS = 7  # sectors or fewer


class Recap:
    def __init__(self, view: View[State], name: Namer) -> None:
        self._state, self._name = view.state, name
        self.fights, self.fights_won, self.stolen = Counter[str](), Counter[str](), Counter[str]()
        self._upset = (_LONG_ODDS + 1, 0, "")  # the fewest sectors that won a fight, the turn, and the winner
        self._decider: tuple[int, str | None] | None = None
        got: dict[int, tuple[int, str | None]] = {}  # by pawn: the turn in which it got its token, and from whom
        scores = _opening_scores(view)
        leader, turn = None, 0
        for event in view.events:
            match event:
                case CardDrawn():
                    turn += 1
                case TokenTaken():
                    got[event.number] = turn, None
                case Fought():
                    self._count(event, turn)
                    if event.prize and event.attacker_won:
                        got[event.attacker_number] = turn, event.defender.element
                    elif event.prize:
                        got[event.defender_number] = turn, event.attacker.element
                case TokenReturned(counts=True):
                    scores[seat := event.pawn.element] = event.score
                    is_ahead = all(score < event.score for other, score in scores.items() if other != seat)
                    if is_ahead and leader != seat:
                        leader, self._decider = seat, got.get(event.number)
                    elif not is_ahead and event.score == max(scores.values()):
                        leader = None

    def sentences(self) -> Iterator[str]:
        name = self._name
        if self._state.winners and self._decider:
            turn, victim = self._decider
            deed = f"stole from {name(victim)}" if victim else "fetched"
            prize = "winning token" if self._state.options.tokens_to_win == 1 else "token that won the lead for good"
            yield f"In turn {turn}, {name(self._state.player)} {deed} the {prize}."
        sectors, turn, winner = self._upset
        if winner:
            chance = f"{sectors / SECTORS:.0%}"
            yield f"The greatest upset: in turn {turn}, {name(winner)} won a fight with a chance of only {chance}."

    def _count(self, fight: Fought, turn: int) -> None:
        winner = fight.winner.element
        self.fights.update((fight.attacker.element, fight.defender.element))
        self.fights_won[winner] += 1
        self.stolen[winner] += fight.prize is not None
        sectors = fight.sectors if fight.attacker_won else SECTORS - fight.sectors
        self._upset = min(self._upset, (sectors, turn, winner))


def _opening_scores(view: View[State]) -> dict[str, int]:
    """A battle may begin with tokens already home."""
    brought = Counter(event.pawn.element for event in view.events if isinstance(event, TokenReturned) and event.counts)
    return {seat: view.state.score(seat) - brought[seat] for seat in view.state.seats}
