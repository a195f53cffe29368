"""What a table is for: an ordinary game, a lesson, a practice or a battle. It is told when it is made."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from remake.core.game import View
from remake.session.access import Permissions


class Goal(NamedTuple):
    """It stays in the strip below the table, in place of all tips unless it yields to them."""

    text: str
    heading: str = "Goal"
    stop: Callable[[], object] | None = None  # what a Stop button beside it does
    yields_to_tips: bool = False


class Hint(NamedTuple):
    action: str
    rank: str  # its label on the table, such as "1st"
    chance: str
    reason: str


class Attempt(NamedTuple):
    """A choice that a human has made, and that has not been played yet."""

    view: View[Any]
    action: str
    play: Callable[[], object]
    show_best: Callable[[], object]  # marks the best choices on the table


@dataclass(frozen=True)
class TableKind:
    finish: Callable[[], object]  # the game is over, or `is_done`, and all of it has been shown
    leave: Callable[[], object]  # Escape was pressed
    permissions: Permissions = field(default_factory=Permissions)
    goal: Goal | None = None
    shows_deal: bool = True
    has_rivals: bool = True  # unless the preferences turn them off
    is_done: Callable[[View[Any]], bool] = lambda view: False  # asked after each action, to stop before the game's end
    hints: Callable[[View[Any]], list[Hint]] | None = None  # in place of the coach's
    vet: Callable[[Attempt], object] | None = None  # takes each choice in the tutor's place, and may play it
