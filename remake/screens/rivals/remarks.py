"""The rivals' moods and remarks. They follow from a game's public events alone, so every table hears the same."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from remake.core.game import Event, View
from remake.core.seats import PUBLIC
from remake.players.rivals import Rival
from remake.resources import RESOURCES
from remake.rules import rules_of
from remake.screens.rivals.faces import Mood
from remake.screens.rivals.occasions import Occasion, Reaction, Witness

_GREETING_TURN = 3  # by when games have begun to differ, and so their greetings do


def witness_of(game: str, view: View[Any]) -> Witness:
    """It is imported now, with its game's rules, so that the launch need not wait for those."""
    witness: Witness = import_module(f"remake.screens.rivals.{game}").WITNESS(view)
    return witness


class Remark(NamedTuple):
    rival: Rival
    occasion: Occasion
    line: str  # as it is written, with {other} for a name
    other: str

    def words(self, name: Callable[[str], str]) -> str:
        return self.line.replace("{other}", name(self.other))


@cache
def lines_of(rival: Rival) -> dict[str, list[str]]:
    """By the key of their occasion. Each line of the rival's file is "key: words"."""
    lines: dict[str, list[str]] = {}
    for line in (RESOURCES / "remarks" / f"{rival.key}.txt").read_text(encoding="utf-8").splitlines():
        key, _, words = line.partition(": ")
        lines.setdefault(key, []).append(words)
    return lines


class Conversation:
    """All that the rivals have said and felt in a game, up to the last view that it was shown."""

    def __init__(self, game: str, rivals: Mapping[str, Rival], view: View[Any]) -> None:
        self.rivals = rivals
        self.remarks: list[Remark] = []
        self.events_seen = 0
        self._rules, self._witness = rules_of(game), witness_of(game, view)
        self._feelings: dict[str, tuple[Mood, int]] = {}  # each with the turn in which it passes
        self._round = len(view.state.seats)
        self._quiet_since = _GREETING_TURN - self._witness.PAUSE
        self._chance = 0  # a checksum of the game so far: the seed is a secret
        self.follow(view)

    def follow(self, view: View[Any]) -> None:
        """The view continues the last one."""
        for event in view.events[self.events_seen :]:
            self._hear(self._rules.conceal_event(event, PUBLIC))
        self.events_seen = len(view.events)

    def mood_of(self, seat: str) -> Mood:
        mood, until = self._feelings.get(seat, (Mood.CALM, 0))
        return mood if self._witness.turn < until else Mood.CALM

    def last_word(self, winners: tuple[str, ...]) -> Remark | None:
        """A rival who has won has it, or else one who has lost."""
        gloating = [Reaction(seat, Occasion.VICTORY, seat) for seat in winners if seat in self.rivals]
        return self._choose(gloating or [Reaction(seat, Occasion.DEFEAT, winners[0]) for seat in self.rivals])

    def _hear(self, event: Event) -> None:
        self._chance = zlib.crc32(event.narrate().encode(), self._chance)
        reactions = [each for each in self._witness.see(event) if each.seat in self.rivals]
        turn = self._witness.turn
        for seat, occasion, _ in reversed(reactions):
            self._feelings[seat] = occasion.mood, turn + self._round
        if turn == _GREETING_TURN and not self.remarks:
            reactions += [Reaction(seat, Occasion.GREETING, seat) for seat in self.rivals]
        pauses = (turn - self._quiet_since) // self._witness.PAUSE
        if remark := self._choose(each for each in reactions if each.occasion.pauses <= pauses):
            self.remarks.append(remark)
            self._quiet_since = turn

    def _choose(self, reactions: Iterable[Reaction]) -> Remark | None:
        """A line not yet said, for the greatest occasion, from whoever has said least."""
        fresh = [
            Remark(self.rivals[seat], occasion, line, other)
            for seat, occasion, other in reactions
            for line in lines_of(self.rivals[seat])[occasion.key]
            if all(line != said.line for said in self.remarks)
        ]
        return min(fresh, key=self._precedence, default=None)

    def _precedence(self, remark: Remark) -> tuple[int, int, int]:
        spoken = sum(said.rival == remark.rival for said in self.remarks)
        return remark.occasion.pauses, spoken, zlib.crc32(f"{self._chance} {remark.line}".encode())
