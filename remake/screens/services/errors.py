"""Putting what went wrong into an alert's words."""

from remake.match import RecordError
from remake.session.session import NotGranted
from remake.storage.locks import InPlay

REFUSALS = (InPlay, NotGranted, OSError, RecordError)  # what `Games` raises when a recorded game cannot be had


def cause_of(error: Exception) -> str:
    """An error as the last sentence of an alert."""
    cause = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return f"{cause[:1].upper()}{cause[1:]}."
