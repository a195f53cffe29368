"""The coach's analyses, kept so that the viewer, the review and the highlights repeat no work."""

from collections.abc import Callable
from functools import lru_cache

from remake.match import Match
from remake.players.coach.analysis import Analysis
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import progress


def analysis_of(match: Match, viewpoint: str) -> Analysis:
    """It may be under way or done already."""
    return _analysis(match, (match.ending, match.notes.resigned, match.notes.handovers), viewpoint)


def when_done(desktop: Desktop, analysis: Analysis, then: Callable[[], object]) -> None:
    """Finish an analysis behind a progress bar, if there is any of it left, and go on."""
    if analysis.done:
        then()
    else:
        progress(desktop, "The coach is going over the game…", analysis.steps(), then)


@lru_cache(maxsize=6)
def _analysis(match: Match, _history: object, viewpoint: str) -> Analysis:
    """The history is in the cache's key, so that a match that has gone on is analysed afresh."""
    return Analysis(match, viewpoint)
