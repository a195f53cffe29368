"""Every group of pictures, and the function that paints it."""

from collections.abc import Callable

from tools.art import calamities, cards, fight, marks, pieces, table
from tools.art.canvas import Pictures

GROUPS: dict[str, Callable[[], Pictures]] = {
    "table": table.paint,
    "pieces": pieces.paint,
    "marks": marks.paint,
    "cards": cards.paint,
    "fight": fight.paint,
    "calamities": calamities.paint,
}
