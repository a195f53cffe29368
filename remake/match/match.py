"""The one engine behind live play, loading, replay, export and simulation."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

from remake.core.game import Event, Game, Json, SeenEvents, State, View
from remake.core.seats import ALL_SEEING, PUBLIC, listed
from remake.files import write_whole
from remake.match.errors import IllegalAction, RecordError, quoted
from remake.match.history import History
from remake.match.setup import Setup
from remake.records import format as record
from remake.records.format import Ending, Turn
from remake.records.reader import Reader, read_text
from remake.rules import rules_of


class Match:
    """A game's whole history, and a position in it. Position n is the state after n actions."""

    position: int
    state: State
    is_over: bool
    _legal: tuple[str, ...]

    def __init__(self, setup: Setup, opening: State | None = None) -> None:
        self.setup = setup
        self.rules: Game[Any] = rules_of(setup.game)
        self.can_be_saved = opening is None
        self._opening: State = opening or self.rules.start(tuple(setup.players), setup.starter, setup.seed, {})
        self._actions: list[str] = []
        self._kept: History | None = None
        self._turns: list[Turn] = []  # the whole turns whose checksums have been worked out
        self._stand_at(0, self._opening)

    @classmethod
    def new(
        cls, game: str, seats: Iterable[str], seed: int | None = None, players: Mapping[str, str] | None = None
    ) -> Match:
        """A new game. Without a seed it gets a fresh one, and a seat without a player is human."""
        return cls(Setup.new(game, seats, seed, players or {}))

    @classmethod
    def from_position(cls, setup: Setup, state: State) -> Match:
        """A game that opens in a position of the caller's making. No seed leads there, so it cannot be saved."""
        if state.seats != tuple(setup.players):
            raise ValueError(f"the position is for {listed(state.seats)}, and not for {listed(list(setup.players))}")
        return cls(setup, state)

    # The present position

    @property
    def player(self) -> str:
        return self.state.player

    @property
    def winners(self) -> list[str]:
        return list(self.state.winners)

    def legal_actions(self) -> list[str]:
        return [*self._legal]

    def to_dict(self) -> Json:
        return self.state.to_dict()

    def view(self, seat: str) -> View[Any]:
        """The present position as a seat, the PUBLIC or the ALL_SEEING knows it."""
        return self.view_at(self.position, seat)

    def play(self, action: str) -> None:
        """Carry out an action here, dropping any that followed."""
        if action not in self._legal:
            raise IllegalAction(self._refusal(action))
        if self.position < len(self._actions):
            self.drop_rest()
        state, events = self.rules.apply(self.state, action)
        self._actions.append(action)
        if self._kept:
            self._kept.add(state, events)
        self.position += 1
        self.state, self._legal = state, self.rules.legal_actions(state)
        self.is_over = not self._legal

    def seek(self, position: int) -> None:
        """Stand after this many actions. The rest are kept until another is played."""
        if not isinstance(position, int) or not 0 <= position <= self.length:
            raise ValueError(f"cannot seek to {quoted(position)}: this game has {self.length} actions")
        self._stand_at(position, self.state_at(position))

    def drop_rest(self) -> None:
        self._history.drop_after(self.position)
        del self._actions[self.position :]
        del self._turns[self.state.turn - 1 :]

    def _stand_at(self, position: int, state: State) -> None:
        self.position, self.state = position, state
        self._legal = self.rules.legal_actions(state)
        self.is_over = not self._legal

    def _refusal(self, action: object) -> str:
        if self.is_over:
            return f"{quoted(action)} is not legal: the game is over"
        choices = listed(self._legal, "or") if len(self._legal) <= 6 else f"{', '.join(self._legal[:5])}, …"
        return f"{quoted(action)} is not legal for {self.player} in turn {self.state.turn}; the choices are {choices}"

    # The whole history

    @property
    def _history(self) -> History:
        """Worked out from the actions when first needed, and kept up from then on, so a bare playout needs none."""
        if not self._kept:
            history = History(self._opening)
            for action in self._actions:
                history.add(*self.rules.apply(history.states[-1], action))
            self._kept = history
        return self._kept

    @property
    def players(self) -> dict[str, str]:
        return dict(self.setup.players)

    @property
    def actions(self) -> list[str]:
        return list(self._actions)

    @property
    def length(self) -> int:
        return len(self._actions)

    @property
    def turn_count(self) -> int:
        """How many turns have begun, counting one that is only partly played."""
        return self._history.states[-2].turn if self._actions else 0

    @property
    def is_finished(self) -> bool:
        """Whether the history reaches the game's end, wherever the match now stands."""
        return bool(self._history.states[-1].winners)

    def action_at(self, position: int) -> str:
        return self._actions[position]

    def state_at(self, position: int) -> State:
        return self._history.states[position]

    def end_of_turn(self, turn: int) -> int:
        """The position after a turn's last action. Turn 0 ends at the opening position."""
        return min(bisect_right(self._history.states, turn, key=attrgetter("turn")), self.length)

    def view_at(self, position: int, seat: str) -> View[Any]:
        state = self.state_at(position)
        if seat not in state.seats and seat not in (PUBLIC, ALL_SEEING):
            raise ValueError(f"{quoted(seat)} has no seat in this game, which is between {listed(state.seats)}")
        legal: tuple[str, ...] = ()
        if seat == state.player:
            legal = self._legal if position == self.position else self.rules.legal_actions(state)
        seen = state if seat == ALL_SEEING else self.rules.conceal(state, seat)
        return View(seat, seen, self.events_between(0, position, seat), legal)

    def events_between(self, start: int, stop: int, seat: str) -> Sequence[Event]:
        """What a seat saw happen from one position to another."""
        history = self._history
        return SeenEvents(self.rules, seat, history.events, history.places_between(start, stop))

    def branch(self, players: Mapping[str, str]) -> Match:
        """A new game, of today and with these players, that has come to the present position the same way."""
        setup = self.setup
        seats = sorted(setup.players, key=lambda seat: seat != setup.starter)
        match = Match.new(setup.game, seats, setup.seed, {**setup.players, **players})
        match._kept = History(match._opening)  # a branch is made to be shown, which would replay it a second time
        for action in self._actions[: self.position]:
            match.play(action)
        return match

    # The record

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole history. If that fails, a file that was there stays as it was."""
        write_whole(Path(path), self.to_text().encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Match:
        return cls.from_text(read_text(Path(path)))

    def to_text(self) -> str:
        if not self.can_be_saved:
            raise RecordError("this game began from a set position, which a record cannot hold")
        record.check_length(self.length)
        return record.write(self.setup, self._lines(), self.ending)

    @property
    def ending(self) -> Ending:
        """What the record's end marker says."""
        lines = self._lines()
        checksum = lines[-1].checksum if lines else record.setup_checksum(self.setup)
        return Ending(len(lines), self._history.states[-1].winners, checksum)

    @classmethod
    def from_text(cls, text: str) -> Match:
        reader = Reader(text)
        match = cls(reader.setup())
        trusted = 0
        try:
            for turn in reader.turns():
                match._replay(turn, reader)
                trusted = match.length
            if reader.ending() != match.ending:
                raise reader.error("the end marker does not fit the lines above it, so one is lost or changed")
            reader.check_nothing_follows()
        except RecordError as error:
            if trusted:
                match.seek(trusted)
                match.drop_rest()
                error.intact = match
            raise
        return match

    def _replay(self, turn: Turn, reader: Reader) -> None:
        if turn.number != self.turn_count + 1:
            raise reader.error(
                f"expected turn {self.turn_count + 1}, not {turn.number}; a line is lost or out of place"
            )
        for written in turn.actions:
            action = next((legal for legal in self._legal if legal.lower() == written), None)
            if action is None:
                raise reader.error(self._refusal(written) + self._header_doubt(turn))
            if self.state.turn != turn.number:
                raise reader.error(f"{quoted(action)} belongs to turn {self.state.turn}, not to turn {turn.number}")
            self.play(action)
        if self._lines()[-1].checksum != turn.checksum:
            raise reader.error(f"turn {turn.number} does not match its checksum{self._header_doubt(turn)}")

    @staticmethod
    def _header_doubt(turn: Turn) -> str:
        return " (this line, or the header’s seed, date or players, has been changed)" if turn.number == 1 else ""

    def _lines(self) -> list[Turn]:
        """The record's line for each turn. A whole turn's is worked out once, since play is saved after every turn."""
        while len(self._turns) < self._history.states[-1].turn - 1:
            self._turns.append(self._next_line())
        return self._turns if len(self._turns) == self.turn_count else [*self._turns, self._next_line()]

    def _next_line(self) -> Turn:
        number = len(self._turns) + 1
        previous = self._turns[-1].checksum if self._turns else record.setup_checksum(self.setup)
        stop = self.end_of_turn(number)
        actions = tuple(self._actions[self.end_of_turn(number - 1) : stop])
        return Turn(number, actions, record.turn_checksum(previous, actions, self.state_at(stop)))
