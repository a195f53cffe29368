"""A game being played: who decides, what can be taken back, and the file that it is recorded in."""

from pathlib import Path

from remake.core.seats import HUMAN
from remake.match import Match, RecordError
from remake.players.deliberation import Deliberation


class Session:
    def __init__(self, match: Match, path: Path) -> None:
        self.match = match
        self.path = path
        self.humans = [seat for seat, kind in match.players.items() if kind == HUMAN]
        self.failure: OSError | RecordError | None = None  # why the last recording failed
        self._is_recorded = False

    def deliberation(self) -> Deliberation:
        """Of the computer that is to act. Each position has its own seed, so a game goes on alike after a reload."""
        match = self.match
        seed = ~match.setup.seed - match.position
        return Deliberation(match.setup.game, match.players[match.player], seed, match.view(match.player))

    def play(self, action: str) -> None:
        turn = self.match.state.turn
        self.match.play(action)
        self._is_recorded = False
        if self.match.state.turn != turn or self.match.is_over:
            self.record()

    def record(self) -> bool:
        """Bring the file up to date, and say whether it is."""
        if not self._is_recorded:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.match.save(self.path)
            except (OSError, RecordError) as error:
                self.failure = error
            else:
                self.failure, self._is_recorded = None, True
        return self._is_recorded

    @property
    def can_undo(self) -> bool:
        return self._last_open_choice() is not None

    def undo(self) -> None:
        position = self._last_open_choice()
        if position is not None:
            self.match.seek(position)
            self.match.drop_rest()
            self._is_recorded = False
            self.record()

    def _last_open_choice(self) -> int | None:
        """Where a human last had more than one choice, if nothing has been revealed and no computer has acted since."""
        match = self.match
        for position in reversed(range(0 if match.is_over else match.position)):
            state = match.state_at(position)
            events = match.events_between(position, position + 1, state.player)
            if state.player not in self.humans or any(event.reveals for event in events):
                break
            if len(match.rules.legal_actions(state)) > 1:
                return position
        return None
