"""A game: its set-up, its actions and their history."""

from remake.match.match import IllegalAction, Match
from remake.records.errors import RecordError

__all__ = ["IllegalAction", "Match", "RecordError"]
