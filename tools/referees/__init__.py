"""What tools/conformance.py must know of each game. The module named after a game has its REFEREE."""

import importlib
from collections.abc import Iterable, Sequence
from typing import Protocol

from remake.core.game import Event, Json
from remake.core.options import Settings


class Violation(Exception):
    pass


def require(holds: object, rule: str) -> None:
    if not holds:
        raise Violation(rule)


class Referee(Protocol):
    """What the checks must know of one game. It comes from the rule book, and not from the code that it checks."""

    def check_pieces(self, state: Json, options: Settings) -> None: ...

    def check_step(self, before: Json, after: Json, events: Sequence[Event], options: Settings) -> None: ...

    def as_seen(self, state: Json, seat: str) -> Json: ...

    def tells_secret(self, event: Event, seat: str) -> bool: ...

    def cards_dealt(self, events: Iterable[Event]) -> Sequence[object]: ...


def referee_of(game: str) -> Referee:
    referee: Referee = importlib.import_module(f"{__name__}.{game}").REFEREE
    return referee
