"""A live game. It owns the match; tables reach it only through a `SeatAccess`."""

from enum import Enum
from typing import Any

from remake.core.seats import HUMAN
from remake.match import Match
from remake.players.autoplay import deliberation_in
from remake.players.deliberation import Deliberation
from remake.progress.counting import campaign_seat, cost_of_help
from remake.records.holders import Whose
from remake.session.recorder import Recorder


class NotGranted(Exception):
    """A screen asked for something that is not its player's to have. The message is the rest of a sentence."""


class Help(Enum):
    """What a player can be shown of an unfinished game beyond their own view. Each value is the note that says so."""

    ADVICE = "hints"
    SECRETS = "secrets"


class Session:
    """The match always stands after its last action. A `served` game has no owner's screen: everyone has a link."""

    def __init__(self, match: Match, recorder: Recorder | None = None, *, served: bool = False) -> None:
        self.match, self.recorder, self._is_served = match, recorder, served
        self._deliberation: Deliberation | None = None
        self.connected: set[str] = set()  # the seats whose browsers are here; the party keeps this up
        self.onlookers = 0
        if match.position < match.length:
            match.drop_rest()
        sharing_a_screen = self._seats_of(Whose.OWNERS)
        if served and len(sharing_a_screen) > 1 and not match.is_closed:  # each of them now has secrets
            match.note(friends=(*match.notes.friends, *sharing_a_screen))
            self._changed()

    # Who sits where

    @property
    def humans(self) -> list[str]:
        return [seat for seat, kind in self.match.players.items() if kind == HUMAN]

    @property
    def linked_seats(self) -> list[str]:
        """Those that have a link. One keeps it while a computer plays, since its person may come back."""
        return self._seats_of(Whose.FRIENDS, Whose.OWNERS) if self._is_served else self._seats_of(Whose.FRIENDS)

    @property
    def owners_seats(self) -> list[str]:
        """Those whose secrets the owner's screen may show."""
        return [] if self._is_served else self._seats_of(Whose.OWNERS)

    @property
    def is_hosted(self) -> bool:
        return self._is_served or bool(self.match.notes.friends)

    @property
    def is_campaigns_battle(self) -> bool:
        """Whether it is part of a campaign here. Any other battle, such as a friend's, is a game like all others."""
        if self.is_hosted or not campaign_seat(self.match.setup, self.match.notes):
            return False
        from remake.battles import BY_NAME  # it loads both games' rules

        return self.match.setup.battle in BY_NAME

    def _seats_of(self, *whose: Whose) -> list[str]:
        return [seat for seat, holder in self.match.holders.items() if holder.whose in whose]

    # Playing and recording

    def play(self, action: str) -> None:
        turn, is_humans = self.match.state.turn, self.match.players[self.match.player] == HUMAN
        self.match.play(action)
        if self.match.is_over and (seat := campaign_seat(self.match.setup, self.match.notes)):
            from remake.campaign.marks import marks_won  # it loads both games' rules

            self.match.note(marks=marks_won(self.match, seat))
        self._changed(by_play=True)
        # A computer would choose the same again, but a person's choice would be lost with a closed page.
        if is_humans or self.match.state.turn != turn or self.match.is_over or self.is_hosted:
            self.record()

    def record(self, *, patient: bool = False) -> bool:
        """Bring the game's file up to date, and say whether leaving now would lose nothing."""
        return self.recorder is None or self.recorder.record(patient=patient)

    def record_or_raise(self) -> None:
        """For a caller that can wait a second, and has nothing to show without it. Raises OSError or RecordError."""
        if self.recorder and not self.recorder.record(patient=True):
            assert self.recorder.failure
            raise self.recorder.failure

    def close(self) -> None:
        """The game's lock is about to be freed, so nothing more may be written."""
        self.recorder = None

    def leave(self) -> bool:
        """Record the game as the one last played, and say whether that worked."""
        if not self.match.is_closed:
            self._changed(by_play=True)
        return self.record()

    def _changed(self, *, by_play: bool = False) -> None:
        self._deliberation = None
        if self.recorder:
            self.recorder.changed(by_play=by_play)

    # What the record notes besides the play

    def note(self, **facts: Any) -> None:
        """Set some of the match's notes, and record them at once."""
        self.match.note(**facts)
        self._changed()
        self.record()

    def hand_over(self, seat: str, kind: str) -> None:
        self.match.hand_over(seat, kind)
        self._changed()
        self.record()

    @property
    def cost_of_help(self) -> str:
        """A sentence to put to the player before `grant`, or nothing if there is nothing to lose."""
        return cost_of_help(self.match.setup, self.match.notes) if self.recorder and not self.match.is_closed else ""

    def grant(self, wanted: Help) -> None:
        """Every screen calls this before it shows advice or secrets, so the record always knows of them."""
        if self.match.is_closed:
            return
        if self.is_hosted:
            raise NotGranted("a game with friends keeps its secrets, and gives no advice, until it is over")
        if not getattr(self.match.notes, wanted.value):
            self.note(**{wanted.value: True})

    @property
    def can_resign(self) -> bool:
        return self.recorder is not None and len(self.humans) == 1 and not (self.is_hosted or self.match.is_closed)

    def resign(self) -> None:
        (seat,) = self.humans
        self._changed(by_play=True)
        self.note(resigned=seat)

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
        self._changed(by_play=True)
        self.record()
