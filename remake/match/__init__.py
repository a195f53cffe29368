"""A game in progress, and its record."""

from remake.match.errors import IllegalAction, RecordError
from remake.match.match import Match

__all__ = ["IllegalAction", "Match", "RecordError"]
