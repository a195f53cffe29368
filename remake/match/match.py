"""A game: the one engine behind live play, replay, export and simulation."""

from __future__ import annotations

import os
import zlib
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from remake import clock
from remake.core.game import Event, Json, SeenEvents, State, View
from remake.core.options import Settings, Value
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.core.words import listed
from remake.files import write_whole
from remake.match.history import History
from remake.match.loading import loading
from remake.records.codes import Code, choices_in
from remake.records.errors import quoted, why_illegal
from remake.records.format import EndMarker, check_length, check_notes, write
from remake.records.holders import Holder, holders_of, names_of, players_after, players_at, with_newcomers
from remake.records.notes import NO_NOTES, Handover, Notes
from remake.records.reader import Summary, read_text
from remake.records.setup import Setup, checked_player, checked_seat
from remake.records.sharing import code_in_text

_KEPT_BY_A_BRANCH = ("outside", "hints", "secrets", "typed_number")


class IllegalAction(ValueError):
    """The rules do not allow this action now."""


class Match:
    """A game's whole history, and a position in it. Position n is the state after n actions."""

    position: int
    state: State
    is_over: bool
    _legal: tuple[str, ...]

    def __init__(self, setup: Setup, history: History | None = None) -> None:
        self.setup, self.rules = setup, setup.rules
        self._history = history or History(setup)
        self.checksum_as_read = ""  # of the record that it was loaded from, whose format may be an older one
        self._text_as_read: int | None = None  # its CRC
        self._set_notes(NO_NOTES)
        self._stand_at(self.length)

    @classmethod
    def new(
        cls,
        game: str,
        seats: Iterable[str],
        seed: int | None = None,
        players: Mapping[str, str] | None = None,
        *,
        names: Mapping[str, str] | None = None,
        options: Settings | None = None,
    ) -> Match:
        """A new game. Without a seed it gets a fresh one, and a seat without a player is human."""
        return cls(Setup.new(game, seats, seed, players, names, options))

    @classmethod
    def battle(cls, name: str, seed: int | None = None, *, names: Mapping[str, str] | None = None) -> Match:
        """A battle of the campaign. The seed deals what its position leaves open."""
        from remake.battles import battle_named  # it loads both games' rules

        battle = battle_named(name)
        table = battle.players, seed, battle.players, names, battle.options
        return cls(Setup.new(battle.game, *table, position=battle.position, battle=name))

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
            raise IllegalAction(why_illegal(action, self.state, self._legal))
        if self.position < self.length or self.notes.resigned:
            self.drop_rest()
        self._history.add(self._players, action, *self.rules.apply(self.state, action))
        self._stand_at(self.position + 1)

    def seek(self, position: int) -> None:
        """Stand after this many actions. The rest are kept until another is played."""
        if not isinstance(position, int) or not 0 <= position <= self.length:
            raise ValueError(f"cannot seek to {quoted(position)}: this game has {self.length} actions")
        self._stand_at(position)

    def drop_rest(self) -> None:
        self._history.drop_after(self.position)
        self._set_notes(self.notes.taken_back_to(self.position))

    def _stand_at(self, position: int) -> None:
        self.position, self.state = position, self._history.states[position]
        self._legal = self.rules.legal_actions(self.state)
        self.is_over = not self._legal

    # The whole history

    @property
    def actions(self) -> list[str]:
        return list(self._history.actions)

    @property
    def length(self) -> int:
        return len(self._history.actions)

    @property
    def turn_count(self) -> int:
        return self._history.turn_count

    @property
    def is_finished(self) -> bool:
        """Whether the history reaches the game's end, wherever the match now stands."""
        return bool(self._history.states[-1].winners)

    def action_at(self, position: int) -> str:
        return self._history.actions[position]

    def state_at(self, position: int) -> State:
        return self._history.states[position]

    def end_of_turn(self, turn: int) -> int:
        return self._history.end_of_turn(turn)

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
        setup, notes = self.setup, self.notes
        seated = self.players | {self._seat(seat): checked_player(kind) for seat, kind in players.items()}
        names = {seat: name for seat, name in setup.names.items() if seated[seat] == setup.players[seat]}
        match = Match(replace(setup, date=clock.today(), players=seated, names=names, battle=""))
        kept = {flag: getattr(notes, flag) for flag in _KEPT_BY_A_BRANCH}
        match.note(branch=True, branched_at=self.position, **kept)
        for action in self._history.actions[: self.position]:
            match.play(action)
        return match

    # Who plays, and how

    @property
    def players(self) -> dict[str, str]:
        """Who sits in each seat now."""
        return dict(self._players)

    def players_at(self, position: int) -> dict[str, str]:
        return players_at(position, self.setup.players, self.notes.handovers)

    @property
    def holders(self) -> dict[str, Holder]:
        return holders_of(self.setup, self.notes)

    @property
    def names(self) -> dict[str, str]:
        return names_of(self.setup, self.notes)

    def name_of(self, seat: str) -> str:
        """As in a sentence: "Zoë (Fire)", or "Fire"."""
        name = self.names.get(seat)
        return f"{name} ({seat.title()})" if name else seat.title()

    @property
    def options(self) -> dict[str, Value]:
        return self.setup.all_options

    @property
    def is_closed(self) -> bool:
        """Whether the game was won or resigned, so that it is for watching and not for continuing."""
        return self.is_finished or self.notes.resigned is not None

    def note(self, **facts: Any) -> None:
        """Set some of the `Notes`. They outlast an undo, but playing on withdraws a resignation."""
        if facts.get("resigned") and self.is_finished:
            raise ValueError("a game that was won cannot be resigned")
        self._set_notes(self.notes.changed(list(self.setup.players), **facts))

    def hand_over(self, seat: str, kind: str) -> None:
        """Whoever has had the seat since the last action never played it, and is left out of the record."""
        kept = [each for each in self.notes.handovers if (each.position, each.seat) != (self.length, seat)]
        handover = Handover(self.length, self._seat(seat), checked_player(kind))
        is_change = handover.kind != players_after(self.setup.players, kept)[seat]
        self.note(handovers=(*kept, *[handover] * is_change))

    def _set_notes(self, notes: Notes) -> None:
        self.notes = with_newcomers(self.setup, notes)
        self._players = players_after(self.setup.players, notes.handovers)

    def _seat(self, seat: str) -> str:
        return checked_seat(seat, list(self.setup.players))

    # The record

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole history. If that fails, a file that was there stays as it was."""
        write_whole(Path(path), self.to_text().encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Match:
        return cls.from_text(read_text(Path(path)))

    def to_text(self, *, for_others: bool = False) -> str:
        """That a game came from outside concerns only the library that holds it, so a copy `for_others` omits it."""
        check_length(self.length)
        notes = replace(self.notes, outside=False) if for_others else self.notes
        return write(self.setup, self._history.ledger.turns(), notes, self._history.ledger.ending(notes))

    def to_code(self) -> str:
        """All that a copy for others holds, in one line."""
        check_length(self.length)
        notes, history = replace(self.notes, outside=False), self._history
        check_notes(len(notes.lines()))
        choices = choices_in(self.setup, history.states, history.actions)
        return code_in_text(Code(self.setup, notes, self.length, choices, history.ledger.ending(notes).checksum))

    def was_read_from(self, text: str) -> bool:
        return self._text_as_read == _crc_of(text)

    @classmethod
    def from_text(cls, text: str) -> Match:
        steps = cls.loading(text)
        while True:
            try:
                next(steps)
            except StopIteration as done:
                match: Match = done.value
                return match

    @classmethod
    def loading(cls, text: str, turns_in_a_step: int = 1) -> Generator[float, None, Match]:
        """For a caller that must stay responsive: it yields the part done after each step, and returns the game."""
        history, notes, checksum, damage = yield from loading(text, turns_in_a_step)
        match = cls(history.setup, history)
        match.checksum_as_read, match._text_as_read = checksum, _crc_of(text)
        match._set_notes(notes)
        if damage:
            damage.intact = match if match.length else None
            raise damage
        return match

    @property
    def ending(self) -> EndMarker:
        """What the record's end marker says."""
        return self._history.ledger.ending(self.notes)

    @property
    def summary(self) -> Summary:
        return Summary(self.setup, self.ending, self.notes)


def _crc_of(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
