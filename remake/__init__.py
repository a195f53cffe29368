"""Eternity and Eternal. The names here are the whole public API, which docs/api.md describes."""

from remake.match import IllegalAction, Match, RecordError
from remake.players import computer

__all__ = ["IllegalAction", "Match", "RecordError", "computer"]
