"""Advice and secrets in the replay of an unfinished game. The session of the library's own copy grants them."""

from pathlib import Path

from remake.match import Match
from remake.progress.counting import cost_of_help
from remake.records.reader import Summary
from remake.session.arrivals import records_of
from remake.session.games import Games
from remake.session.session import Help, Session


def cost_of_peeking(games: Games, match: Match) -> str:
    """A sentence to put to the player first, or nothing if there is nothing to lose."""
    costs = [cost_of_help(summary.setup, summary.notes) for _, summary in _unfinished_records_of(games, match)]
    return max([*costs, *(session.cost_of_help for session in _sessions_of(games, match))], default="")


def grant_peek(games: Games, match: Match, wanted: Help) -> None:
    """Raises NotGranted, InPlay, OSError or RecordError."""
    for session in _sessions_of(games, match):
        session.grant(wanted)
    for path, _ in _unfinished_records_of(games, match):
        session = games.session_at(path) or games.resume(Match.load(path), path)
        session.grant(wanted)
        session.record_or_raise()


def _sessions_of(games: Games, match: Match) -> list[Session]:
    """A game that has no action yet has a session, but no record."""
    return [session for session in games.sessions if session.match is match]


def _unfinished_records_of(games: Games, match: Match) -> list[tuple[Path, Summary]]:
    return [] if match.is_closed else [each for each in records_of(games, match) if not each[1].is_closed]
