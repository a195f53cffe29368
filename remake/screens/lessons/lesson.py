"""What a lesson is: a real position, one goal, and the words round it."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from remake.core.game import Event, State, View
from remake.match import Match
from remake.records.setup import Setup

PUPIL, RIVAL = SEATS = ("fire", "air")


@dataclass(frozen=True)
class Lesson:
    game: str
    title: str
    briefing: str  # the rules that it needs
    goal: str
    position: State
    reaches_goal: Callable[[Event], object]
    afterword: str  # on success: the rules that follow on
    advice: str  # on failure
    last_turn: int = 1

    @property
    def name(self) -> str:
        """As the preferences remember it."""
        return f"{self.game}: {self.title}"

    def new_match(self) -> Match:
        return Match.from_position(Setup.new(self.game, SEATS, 0, {RIVAL: "average"}), self.position)

    def outcome(self, view: View[State]) -> bool | None:
        """Whether the goal was reached, or None while the lesson goes on."""
        if view.state.winners or view.state.turn > self.last_turn:
            return any(map(self.reaches_goal, view.events))
        return None


def lessons_of(game: str) -> Sequence[Lesson]:
    lessons: Sequence[Lesson] = importlib.import_module(f"remake.screens.{game}.lessons").LESSONS
    return lessons
