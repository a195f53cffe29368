"""Every group of pictures, and the function that paints it."""

from collections.abc import Callable

from tools.art import calamities, cards, fight, icon, marks, pieces, plates, replay, table
from tools.art.canvas import Pictures
from tools.art.eternal import cards as eternal_cards
from tools.art.eternal import furniture as eternal_furniture
from tools.art.eternal import victory as eternal_victory
from tools.art.scenes import title, victories

GROUPS: dict[str, Callable[[], Pictures]] = {
    "table": table.paint,
    "pieces": pieces.paint,
    "marks": marks.paint,
    "cards": cards.paint,
    "fight": fight.paint,
    "calamities": calamities.paint,
    "title": title.paint,
    "plates": plates.paint,
    "icon": icon.paint,
    "replay": replay.paint,
    "victories": victories.paint,
    "eternal-cards": eternal_cards.paint,
    "eternal-furniture": eternal_furniture.paint,
    "eternal-victory": eternal_victory.paint,
}
