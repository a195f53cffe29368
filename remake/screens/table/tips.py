"""The tips that any table can show. Each game has more in its own `tips`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from remake.core.game import View

_TURNS_BY_HAND = 10  # before a tip offers to play the forced steps
_MANY_CHOICES = 4


class Tip(NamedTuple):
    name: str  # remembered in the preferences, so that each is shown once
    text: str


FORCED_STEPS = Tip(
    "forced", "Steps that leave you no choice can play themselves. The Speed menu turns that on and off."
)
UNDO = Tip("undo", "Changed your mind? Click Undo before its red line runs out and the next card is drawn.")
_HINT = Tip("hint", "Stuck? Press H for a hint. A click hurries any animation, and the Speed menu has faster speeds.")
_LOG = Tip("log", "Missed something? The message area scrolls back through the whole game: use its arrows or Page Up.")


def general_tips(own: Iterable[Tip], view: View[Any], auto_forced: bool, *, has_hints: bool) -> Iterator[Tip]:
    """A game's own tips among those of any table, most pressing first."""
    choices, is_under_way = len(view.legal_actions()), view.state.turn > _TURNS_BY_HAND
    if is_under_way and choices == 1 and not auto_forced:
        yield FORCED_STEPS
    yield from own
    if has_hints and choices >= _MANY_CHOICES:
        yield _HINT
    if is_under_way:
        yield _LOG
