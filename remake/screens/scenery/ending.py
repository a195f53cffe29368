"""What a game's closing picture is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic

from remake.core.game import S, View
from remake.screens.scenery.seating import Seating

FINALE_BOTTOM = 412  # the victory screen's plates lie below


@dataclass(frozen=True)
class Ending(Generic[S]):
    view: View[S]  # the last, with nothing hidden
    seating: Seating
    tally: Mapping[str, int]  # each seat's wins at this sitting
    resigned: str | None = None
    news: tuple[str, ...] = ()  # sentences from the Hall of Fame
    recap: tuple[str, ...] | None = None  # sentences in place of the game's own, for a film that shows only a part
