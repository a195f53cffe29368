"""What a lesson is: a set position, one goal, and the words round it."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from remake.core.game import Event, State, View
from remake.core.options import Settings
from remake.match import Match
from remake.records.setup import Setup

PUPIL, RIVAL = SEATS = ("fire", "air")


class Step(NamedTuple):
    """A part of a goal."""

    is_taken_by: Callable[[Event], object]  # an event as the pupil saw it
    reason: str  # what a hint says of an action that leads to it


@dataclass(frozen=True)
class Lesson:
    game: str
    title: str
    briefing: str  # the rules that it needs
    goal: str
    position: str
    steps: tuple[Step, ...]  # all that the goal asks for, in order
    afterword: str  # on success: the rules that follow on
    advice: str  # on failure
    last_turn: int = 1
    seed: int = 0
    options: Settings = field(default_factory=dict)

    @property
    def name(self) -> str:
        """As the preferences remember it."""
        return f"{self.game}: {self.title}"

    def new_match(self) -> Match:
        players = {RIVAL: "average"}
        return Match(Setup.new(self.game, SEATS, self.seed, players, options=self.options, position=self.position))

    def steps_left(self, events: Iterable[Event]) -> tuple[Step, ...]:
        left = self.steps
        for event in events:
            if left and left[0].is_taken_by(event):
                left = left[1:]
        return left

    def is_over(self, state: State) -> bool:
        return bool(state.winners) or state.turn > self.last_turn

    def outcome(self, view: View[State]) -> bool | None:
        """Whether the goal was reached, or None while the lesson goes on."""
        return not self.steps_left(view.events) if self.is_over(view.state) else None


def lessons_of(game: str) -> Sequence[Lesson]:
    lessons: Sequence[Lesson] = importlib.import_module(f"remake.screens.{game}.lessons").LESSONS
    return lessons
