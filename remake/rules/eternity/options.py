"""The house rules. With every default, the game is the manual's."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from remake.core.options import Option, Settings
from remake.rules.eternity.board import BOARDS, LARGE, SMALL


class Options(NamedTuple):
    tokens_to_win: int = 4
    flying_start: bool = False
    disasters: bool = True
    items: bool = True
    board: str = LARGE.name

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Options":
        return cls(**settings)


MANUAL = Options()

OPTIONS = (
    Option(
        "tokens_to_win",
        range(1, MANUAL.tokens_to_win + 1),
        MANUAL.tokens_to_win,
        label="Tokens to win",
        meaning="The first element to bring this many of its tokens home wins. Each still has four, and four pawns.",
    ),
    Option(
        "flying_start",
        (False, True),
        MANUAL.flying_start,
        label="Flying start",
        meaning="Each element begins with one pawn on its exit space, so nobody waits for a key card.",
    ),
    Option(
        "disasters",
        (False, True),
        MANUAL.disasters,
        label="Disasters",
        meaning="The deck holds a disaster for each element, which sweeps the others’ pawns back to their bases.",
    ),
    Option(
        "items",
        (False, True),
        MANUAL.items,
        label="Bolt and shield",
        meaning="Now and then a lightning bolt or a shield appears on the board.",
    ),
    Option(
        "board",
        tuple(BOARDS),
        MANUAL.board,
        label="Board",
        meaning="The small board has half the spaces, so ways are shorter and pawns meet far more often.",
    ),
)

PRESETS: Mapping[str, Settings] = {
    "As in the Manual": {},
    "Quick Game": {"tokens_to_win": 2, "flying_start": True},
    "Skirmish": {"tokens_to_win": 2, "flying_start": True, "disasters": False, "board": SMALL.name},
}
