from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from remake.match.match import Match


class IllegalAction(ValueError):
    """The rules do not allow this action now."""


class RecordError(ValueError):
    """A record cannot be read, or a game is too long to be written as one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        self.intact: Match | None = None  # the turns before the damage, if there are any


def quoted(text: object) -> str:
    """Someone else's text, made short and printable for a message."""
    shown = repr(text)
    return shown if len(shown) <= 50 else f"{shown[:46]}...{shown[-1]}"
