"""A game's turns as the lines of its record, each with a checksum that covers all before it."""

from collections.abc import Sequence

from remake.core.game import State
from remake.records.format import EndMarker, Turn, end_checksum, setup_checksum, turn_checksum
from remake.records.notes import Notes
from remake.records.setup import Setup


class Ledger:
    """It follows a game's actions and states. Play is saved at every turn, so a line is worked out only once."""

    def __init__(self, setup: Setup, actions: Sequence[str], states: Sequence[State]) -> None:
        self._setup = setup
        self._actions, self._states = actions, states
        self._whole: list[Turn] = []
        self._ends = [0]  # the position after each whole turn, from turn 0

    def trust(self, turn: Turn) -> None:
        """Take the line of the turn that has just been played from a record, instead of working it out again."""
        if self._states[-1].turn > turn.number:
            self._whole.append(turn)
            self._ends.append(len(self._actions))

    def forget_after(self, position: int) -> None:
        while self._ends[-1] > position:
            del self._ends[-1], self._whole[-1]

    def turns(self) -> Sequence[Turn]:
        for position in range(self._ends[-1] + 1, len(self._states)):
            if self._states[position].turn != self._states[position - 1].turn:
                self._whole.append(self._turn_up_to(position))
                self._ends.append(position)
        last = len(self._actions)
        return self._whole if self._ends[-1] == last else [*self._whole, self._turn_up_to(last)]

    def ending(self, notes: Notes) -> EndMarker:
        turns = self.turns()
        return EndMarker(len(turns), self._states[-1].winners, end_checksum(self._checksum_after(turns), notes))

    def _turn_up_to(self, position: int) -> Turn:
        actions = tuple(self._actions[self._ends[-1] : position])
        checksum = turn_checksum(self._checksum_after(self._whole), actions, self._states[position])
        return Turn(len(self._whole) + 1, actions, checksum)

    def _checksum_after(self, turns: Sequence[Turn]) -> str:
        return turns[-1].checksum if turns else setup_checksum(self._setup)
