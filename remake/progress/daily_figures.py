"""The figures of a finished Today's Battle: the score, the accuracy, and how a Master fares on the same deal."""

from collections.abc import Generator
from dataclasses import replace

from remake.core.seats import MASTER, at_level
from remake.core.words import counted
from remake.match import Match
from remake.players.autoplay import deliberation_in
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import verdicts
from remake.progress.daily import seat_in
from remake.records.format import MOST_ACTIONS

STAND_IN = at_level("average", MASTER)


def figures_of(match: Match) -> Generator[float, None, str]:
    """Works in steps of a few milliseconds, yielding the part that is done, and returns a line that tells no card."""
    setup, seat = match.setup, seat_in(match.setup)
    analysis = Analysis(match, seat)
    yield from (part / 2 for part in analysis.steps())
    masters = Match(replace(setup, players=setup.players | {seat: STAND_IN}))
    while not masters.is_over and masters.position < MOST_ACTIONS:
        masters.play(deliberation_in(masters).choice())
        yield 1 - 0.5 ** (1 + 3 * masters.position / max(match.length, 100))  # its length is not known beforehand
    accuracy = verdicts(analysis)[seat].accuracy
    own = f"Score {_score(match, seat)}{'' if accuracy is None else f', accuracy {accuracy}'}."
    turns = masters.state.turn
    outcome = "lost" if seat not in masters.winners else "won" if len(masters.winners) == 1 else "tied"
    return f"{own} A Master on the same deal {outcome}, {_score(masters, seat)}, in {counted(turns, 'turn')}."


def _score(match: Match, seat: str) -> str:
    """The seat's, and the best of the others'."""
    state = match.state
    return f"{state.score(seat)} to {max(state.score(other) for other in state.seats if other != seat)}"
