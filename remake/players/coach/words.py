"""The coach's findings in sentences, for the review window and the command line alike."""

from collections.abc import Mapping
from typing import NamedTuple

from remake.core.seats import HUMAN, LEVELS, Namer, named, renamed, with_article
from remake.match import Match
from remake.players.coach.analysis import Analysis, Find
from remake.players.coach.decisions import Decision
from remake.players.coach.verdicts import Habit, Verdict, verdicts
from remake.players.judge import POINT

_CLEAR = 15 * POINT  # a smaller skill or luck is within the judge's own error over one game


class PostMortem(NamedTuple):
    text: str
    position: int | None  # of the choice that cost most, unless all were trifles


def points(amount: int) -> str:
    """An amount of the chance of winning, such as "2.5 points"."""
    figure = f"{amount / POINT:.{2 if amount < POINT // 10 else 1}f}".removesuffix(".0")
    return f"{figure} point{'s' * (figure != '1')}"


def percent(chance: int) -> str:
    return f"{chance / POINT:.1f}%"


def like(grade: int) -> str:
    return f"like {with_article(LEVELS[grade].lower())}"


def appraisal(name: str, verdict: Verdict) -> str:
    if verdict.grade is None:
        return f"No choice of {name}’s could be judged."
    return f"{name} played {like(verdict.grade)}, with an accuracy of {verdict.accuracy}."


def habit_line(habit: Habit) -> str:
    return f"A costly habit: {habit.fault} ({habit.times} times, {points(habit.cost)} in all)."


def compared(match: Match, decision: Decision, name: Namer = str.title) -> tuple[str, str]:
    """What was chosen, and what was better and why."""
    chosen, better = (_describe(match, decision, action) for action in (decision.action, decision.better))
    return renamed(f"Chosen: {chosen}.", name), renamed(f"Better: {better} ({decision.reason}).", name)


def praised(match: Match, find: Find, name: Namer = str.title) -> tuple[str, str]:
    """What was chosen and why, and what a Novice would have chosen."""
    chosen, obvious = (_describe(match, find.decision, action) for action in (find.decision.action, find.obvious))
    return renamed(f"Chosen: {chosen} ({find.decision.reason}).", name), renamed(f"A Novice’s choice: {obvious}.", name)


def after_a_loss(analysis: Analysis, seat: str, name: Namer = str.title) -> PostMortem:
    """The one most useful thing to tell a player, once the analysis is done."""
    verdict = verdicts(analysis)[seat]
    if not verdict.worth_a_look:
        resigned = analysis.match.notes.resigned == seat and analysis.chances[-1][seat] >= POINT
        chance = f"You still had a chance of {percent(analysis.chances[-1][seat])} when you resigned."
        return PostMortem(f"No choice of yours cost much. {chance if resigned else 'Play that way again.'}", None)
    worst, habit = verdict.worth_a_look[0], verdict.habit
    if habit and habit.cost > 2 * worst.cost:
        return PostMortem(f"What cost you most was {habit.fault}. That happened {habit.times} times.", worst.position)
    better = _describe(analysis.match, worst, worst.better)
    text = f"Turn {worst.turn} cost you most. It was better to {better[0].lower()}{better[1:]} ({worst.reason})."
    return PostMortem(renamed(text, name), worst.position)


def outcome(analysis: Analysis, found: Mapping[str, Verdict], name: Namer | None = None) -> str:
    """Who won. Luck gets the credit only where the winner was plainly outplayed."""
    match, name = analysis.match, name or analysis.match.name_of
    winners = match.state_at(match.length).winners
    if loser := match.notes.resigned:
        return f"{name(loser)} resigned in turn {match.state_at(match.length).turn}, and lost."
    if not winners:
        leader = max(found, key=lambda seat: found[seat].result)
        return f"The game is unfinished. The best chance is {name(leader)}’s: {percent(found[leader].result)}."
    if len(winners) > 1:
        return f"{named(winners, name)} shared the win."
    (seat,) = winners
    if _had_stand_in(match, seat):
        return f"{name(seat)} won, with a computer in the seat for part of the game."
    if found[seat].skill >= _CLEAR:
        return f"{name(seat)} won, and had the better of the play."
    if found[seat].skill <= -_CLEAR and (found[seat].grade or 0) < max(each.grade or 0 for each in found.values()):
        return f"{name(seat)} won, with luck, against better play."
    return f"{name(seat)} won."


def _had_stand_in(match: Match, seat: str) -> bool:
    kinds = {match.setup.players[seat], *(each.kind for each in match.notes.handovers if each.seat == seat)}
    return HUMAN in kinds and len(kinds) > 1


def _describe(match: Match, decision: Decision, action: str) -> str:
    return match.rules.describe(match.view_at(decision.position, decision.seat).state, action)
