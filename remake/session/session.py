"""A live game. It owns the match; tables reach it only through a `SeatAccess`."""

from pathlib import Path

from remake.core.seats import HUMAN
from remake.match import Match
from remake.players.deliberation import Deliberation
from remake.session.recorder import Recorder


class Session:
    """The match always stands after its last action. It is recorded at `path`, if it can be saved."""

    def __init__(self, match: Match, path: Path | None = None) -> None:
        self.match = match
        self.recorder = Recorder(match, path) if path and match.can_be_saved else None
        self._deliberation: Deliberation | None = None
        match.drop_rest()

    @property
    def humans(self) -> list[str]:
        return [seat for seat, kind in self.match.players.items() if kind == HUMAN]

    def play(self, action: str) -> None:
        turn = self.match.state.turn
        self.match.play(action)
        self._changed()
        if self.match.state.turn != turn or self.match.is_over:
            self.record()

    def record(self) -> bool:
        """Bring the game's file up to date, and say whether leaving now would lose nothing."""
        return self.recorder is None or self.recorder.record()

    def _changed(self) -> None:
        self._deliberation = None
        if self.recorder:
            self.recorder.is_current = False

    # Computers

    @property
    def awaits_computer(self) -> bool:
        return not self.match.is_over and self.match.player not in self.humans

    def let_computer_think(self) -> None:
        """Do a part of the work of its decision, short enough for one frame."""
        self._deliberating().advance()

    def let_computer_act(self) -> None:
        self.play(self._deliberating().choice())

    def _deliberating(self) -> Deliberation:
        if self._deliberation is None:
            match = self.match
            seed = ~match.setup.seed - match.position  # one for each position, so a game goes on alike after a reload
            kind, view = match.players[match.player], match.view(match.player)
            self._deliberation = Deliberation(match.setup.game, kind, seed, view)
        return self._deliberation

    # Undo

    def last_open_choice(self) -> int | None:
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

    def go_back_to(self, position: int) -> None:
        self.match.seek(position)
        self.match.drop_rest()
        self._changed()
        self.record()
