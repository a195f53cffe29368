"""What can be wrong with a record, and the words for it."""

from collections.abc import Sequence
from typing import Any

from remake.core.game import State
from remake.core.words import listed


class RecordError(ValueError):
    """A record cannot be read, or a game cannot be written as one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        self.intact: Any = None  # whoever replayed the turns before the damage leaves that game here


def quoted(text: object) -> str:
    """Someone else's text, made short and printable for a message."""
    shown = repr(text)
    return shown if len(shown) <= 50 else f"{shown[:46]}...{shown[-1]}"


def why_illegal(action: object, state: State, legal: Sequence[str]) -> str:
    if not legal:
        return f"{quoted(action)} is not legal: the game is over"
    choices = listed(legal, "or") if len(legal) <= 6 else f"{', '.join(legal[:5])}, …"
    return f"{quoted(action)} is not legal for {state.player} in turn {state.turn}; the choices are {choices}"
