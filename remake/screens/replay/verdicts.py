"""Luck and skill in words that need no statistics."""

from remake.core.seats import named
from remake.players.analysis import POINT, Analysis, Severity, Verdict
from remake.screens.replay.look import counted, percent

_PLAY = ((95, "superbly"), (85, "well"), (65, "fairly well"), (35, "loosely"), (0, "poorly"))  # by accuracy
_LUCK = ((40, "very "), (15, ""), (5, "a little "))  # by points
_EVEN = 5 * POINT


def summary(analysis: Analysis) -> str:
    """The whole game in a sentence."""
    match, verdicts = analysis.match, analysis.verdicts()
    winners = match.state_at(match.length).winners
    if not winners:
        leader = max(verdicts, key=lambda seat: verdicts[seat].result)
        return f"The game is unfinished. {leader.title()} has the best chance, {percent(verdicts[leader].result)}."
    if len(winners) > 1:
        return f"{named(winners)} shared the win."
    skill, luck = verdicts[winners[0]].skill, verdicts[winners[0]].luck
    if skill <= -_EVEN:
        how = "by luck, against better play"
    elif luck <= -_EVEN:
        how = "by skill, in spite of bad luck"
    elif max(skill, luck) < 2 * min(skill, luck):
        how = "by luck and skill alike"
    else:
        how = "more by luck than by skill" if luck > skill else "more by skill than by luck"
    return f"{named(winners)} won {how}."


def appraisal(verdict: Verdict) -> str:
    degree = next((words for least, words in _LUCK if abs(verdict.luck) >= least * POINT), None)
    luck = "had even luck" if degree is None else f"was {degree}{'lucky' if verdict.luck > 0 else 'unlucky'}"
    if verdict.accuracy is None:
        return f"{luck.capitalize()}."
    return f"Played {next(words for least, words in _PLAY if verdict.accuracy >= least)}, and {luck}."


def slips(analysis: Analysis, seat: str) -> str:
    """How many poor choices a seat made, the gravest first."""
    if analysis.verdicts()[seat].accuracy is None:
        return "No choice could be judged."
    made = [mistake.severity for mistake in analysis.mistakes if mistake.seat == seat]
    counts = [
        counted(made.count(severity), severity.word, "inaccuracies" if severity is Severity.INACCURACY else "")
        for severity in reversed(Severity)
        if severity in made
    ]
    return f"{', '.join(counts) or 'No big mistakes'}."
