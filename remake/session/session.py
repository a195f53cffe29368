"""A live game. It owns the match; tables reach it only through a `SeatAccess`."""

from pathlib import Path

from remake.core.seats import HUMAN
from remake.match import Match
from remake.players.autoplay import deliberation_in
from remake.players.deliberation import Deliberation
from remake.session.recorder import Recorder


class Session:
    """The match always stands after its last action. It is recorded at `path`, if it can be saved."""

    def __init__(self, match: Match, path: Path | None = None) -> None:
        self.match = match
        self.recorder = Recorder(match, path) if path and match.can_be_saved else None
        self._deliberation: Deliberation | None = None
        self.connected: set[str] = set()  # the friends whose browsers are here; whoever hosts keeps this up
        self.onlookers = 0
        if match.position < match.length:
            match.drop_rest()

    @property
    def humans(self) -> list[str]:
        return [seat for seat, kind in self.match.players.items() if kind == HUMAN]

    @property
    def friends(self) -> list[str]:
        """The humans who play from a browser."""
        return [seat for seat in self.humans if seat in self.match.notes.friends]

    @property
    def is_hosted(self) -> bool:
        """It stays so when a friend's seat goes to a computer, since the friend may come back."""
        return bool(self.match.notes.friends)

    @property
    def owners_seats(self) -> list[str]:
        return [seat for seat in self.humans if seat not in self.friends]

    def play(self, action: str) -> None:
        turn = self.match.state.turn
        self.match.play(action)
        self._changed()
        if self.match.state.turn != turn or self.match.is_over or self.is_hosted:
            self.record()

    def record(self) -> bool:
        """Bring the game's file up to date, and say whether leaving now would lose nothing."""
        return self.recorder is None or self.recorder.record()

    def _changed(self) -> None:
        self._deliberation = None
        if self.recorder:
            self.recorder.is_current = False

    # What the record notes besides the play

    def hand_over(self, seat: str, kind: str) -> None:
        self.match.hand_over(seat, kind)
        self._changed()
        self.record()

    def note_hint(self) -> None:
        if not self.match.notes.hints:
            self._note(hints=True)

    @property
    def can_resign(self) -> bool:
        return self.recorder is not None and len(self.humans) == 1 and not (self.is_hosted or self.match.is_closed)

    def resign(self) -> None:
        (seat,) = self.humans
        self._note(resigned=seat)

    def _note(self, **facts: object) -> None:
        self.match.note(**facts)
        self._changed()
        self.record()

    # Computers

    @property
    def awaits_computer(self) -> bool:
        return not self.match.is_closed and self.match.player not in self.humans

    def let_computer_think(self) -> None:
        """Do a part of the work of its decision, short enough for one frame."""
        self._deliberating().advance()

    def let_computer_act(self) -> None:
        self.play(self._deliberating().choice())

    def _deliberating(self) -> Deliberation:
        if self._deliberation is None:
            self._deliberation = deliberation_in(self.match)
        return self._deliberation

    # Undo

    def last_open_choice(self) -> int | str:
        """Where a human last had more than one choice, or else a sentence on why there is no going back."""
        match = self.match
        if match.is_closed:
            return "The game is over."
        for position in reversed(range(match.position)):
            state = match.state_at(position)
            if state.player not in self.humans:
                return f"It is too late to undo: {match.name_of(state.player)} has played since."
            if any(event.reveals for event in match.events_between(position, position + 1, state.player)):
                return "Undo cannot go back past something that has been revealed."
            if len(match.rules.legal_actions(state)) > 1:
                return position
        return "You have made no choice yet."

    def go_back_to(self, position: int) -> None:
        self.match.seek(position)
        self.match.drop_rest()
        self._changed()
        self.record()
