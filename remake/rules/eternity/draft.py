"""The next state, while one action is being carried out."""

from remake.core.chance import roll
from remake.core.game import Event
from remake.rules.eternity.state import State

Transition = tuple[State, list[Event]]


class Draft:
    """What a move, a disaster or the end of a turn can change, and the events so far. A pawn is known by its number."""

    def __init__(self, before: State, *happened: Event) -> None:
        self.before, self.board = before, before.board
        self.events = list(happened)
        self.turn, self.player, self.phase = before.turn, before.player, before.phase
        self.pawns, self.tokens = list(before.pawns), list(before.tokens)
        self.deck, self.entered, self.winners = before.deck, before.entered, before.winners
        self.bolt, self.shield, self.chance = before.bolt, before.shield, before.chance

    def roll(self, stream: str, bound: int) -> int:
        """A number from 0 to `bound` - 1, out of one of the Streams."""
        number, word = roll(getattr(self.chance, stream), bound)
        self.chance = self.chance._replace(**{stream: word})
        return number

    def finished(self) -> Transition:
        state = State(
            seats=self.before.seats,
            options=self.before.options,
            card=self.before.card,
            turn=self.turn,
            player=self.player,
            phase=self.phase,
            deck=self.deck,
            pawns=tuple(self.pawns),
            tokens=tuple(self.tokens),
            entered=self.entered,
            bolt=self.bolt,
            shield=self.shield,
            winners=self.winners,
            chance=self.chance,
        )
        return state, self.events
