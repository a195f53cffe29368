"""The way to a lesson's goal. A lesson is a few actions long, so every way can be tried."""

from collections import deque
from collections.abc import Iterable

from remake.core.game import Event, State
from remake.match import Match
from remake.screens.lessons.lesson import PUPIL, Lesson


def way_to_goal(lesson: Lesson, match: Match, openings: Iterable[str]) -> tuple[str, ...] | None:
    """The fewest actions that begin with one of these and complete the goal's steps, or None if there are none.

    A lesson leaves the rival no choice that matters before its last step, so the rival's actions are tried like any.
    """
    rules, seen = match.rules, tuple(match.view(PUPIL).events)
    ways: deque[tuple[State, tuple[Event, ...], tuple[str, ...]]] = deque(
        [(match.state, seen, (action,)) for action in openings]
    )
    while ways:
        state, events, way = ways.popleft()
        state, news = rules.apply(state, way[-1])
        events += tuple(rules.conceal_event(event, PUPIL) for event in news)
        if not lesson.steps_left(events):
            return way
        if not lesson.is_over(state):
            ways += [(state, events, (*way, action)) for action in rules.legal_actions(state)]
    return None
