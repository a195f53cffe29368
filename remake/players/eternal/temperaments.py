"""How each temperament leans. A Master's leanings tip only close choices, so all three stay about as strong."""

from typing import NamedTuple

from remake.players.eternal.hands import GROWN, LONGEST
from remake.players.eternal.network import ONE
from remake.players.eternal.outlook import Outlook
from remake.rules.eternal.actions import DECK, Action, Ask, Discard, Gamble, Give, PlaySet
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE


class Leanings(NamedTuple):
    """What each kind of action seems to add, in thousandths of the logarithm of the odds of winning."""

    asking: int = 0
    gambling: int = 0
    giving_away: int = 0  # a card that is sure to lengthen a rival's set
    scoring: int = 0  # laying down a set, however small

    def towards(self, action: Action, outlook: Outlook) -> int:
        match action:
            case Ask():
                return self.asking
            case Gamble(source) if source == DECK and len(outlook.state.deck) >= GAMBLE_SIZE:
                return self.gambling
            case Discard(card) | Give(card) if self.giving_away:
                return self.giving_away * chance_of_helping(outlook, card) // ONE
            case PlaySet():
                return self.scoring
        return 0


# By the figures alone, asking is best in most turns, though often barely. Average leans a little the other way, so
# that its games have a discard pile and it can be told from offensive.
TEMPERAMENTS = {
    "offensive": Leanings(asking=80, gambling=700),
    "average": Leanings(asking=-40),
    "defensive": Leanings(asking=-90, gambling=-500, giving_away=-280),
}
# Below Master these are added, and are strong enough for a temperament to show within one game.
BELOW_MASTER = {
    "offensive": Leanings(asking=150, scoring=350, gambling=200),
    "average": Leanings(),
    "defensive": Leanings(asking=-130, scoring=-100),
}
# In percent of the level's blur. Asking is the stronger habit, and this evens the three out.
BLUR_PERCENT = {"offensive": 170, "average": 100, "defensive": 30}


def chance_of_helping(outlook: Outlook, card: str) -> int:
    """Out of ONE, that a card lengthens the best set of the rival who is given it, or can pick it up."""
    hand = outlook.belief(outlook.state.asked or outlook.order[1])
    with_it = LONGEST[hand.size + 1][GROWN[hand.size][:, CARDS.index(card)]]
    return ONE * hand.weight_of(with_it > LONGEST[hand.size]) // hand.total
