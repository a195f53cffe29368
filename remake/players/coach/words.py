"""The coach's findings in sentences, for the review window and the command line alike."""

from collections.abc import Mapping

from remake.core.seats import LEVELS, named, with_article
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import Habit, Verdict
from remake.players.judge import POINT

_CLEAR = 15 * POINT  # a smaller skill or luck is within the judge's own error over one game


def points(amount: int) -> str:
    """Of the chance of winning."""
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


def outcome(analysis: Analysis, verdicts: Mapping[str, Verdict]) -> str:
    """Who won. Luck gets the credit only where the winner was plainly outplayed."""
    match, name = analysis.match, analysis.match.name_of
    winners = match.state_at(match.length).winners
    if not winners:
        leader = max(verdicts, key=lambda seat: verdicts[seat].result)
        end = f"{name(match.notes.resigned)} resigned" if match.notes.resigned else "The game is unfinished"
        return f"{end}. The best chance is {name(leader)}’s: {percent(verdicts[leader].result)}."
    if len(winners) > 1:
        return f"{named(winners, name)} shared the win."
    winner, best_grade = verdicts[winners[0]], max(each.grade or 0 for each in verdicts.values())
    if winner.skill >= _CLEAR:
        return f"{name(winners[0])} won, and had the better of the play."
    if winner.skill <= -_CLEAR and (winner.grade or 0) < best_grade:
        return f"{name(winners[0])} won, with luck, against better play."
    return f"{name(winners[0])} won."
