"""How each temperament leans. A leaning tips only close choices, so all three stay about as strong."""

from typing import NamedTuple

from remake.core.game import View
from remake.players.eternal.hands import BEST_POINTS, GROWN, ONE
from remake.players.eternal.outlook import Outlook
from remake.rules.eternal.actions import (
    DECK,
    Action,
    Ask,
    Discard,
    Draw,
    Gamble,
    Give,
    PlaySet,
    parse,
)
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE
from remake.rules.eternal.events import Drew, TurnEnded
from remake.rules.eternal.state import State

PATIENCE = 3  # rounds without a card from the deck, after which a computer moves the game on


class Temperament(NamedTuple):
    """Each is a percentage by which the odds of winning seem better than they are."""

    asking: int
    gambling: int
    giving_away: int  # a card that is sure to lengthen a rival's set

    def appeal(self, outlook: Outlook, action: str, chance: int) -> int:
        match parse(action):
            case Ask():
                leaning = self.asking * ONE
            case Gamble(source) if source == DECK and len(outlook.state.deck) >= GAMBLE_SIZE:
                leaning = self.gambling * ONE
            case Discard(card) | Give(card) if self.giving_away:
                leaning = self.giving_away * chance_of_helping(outlook, card)
            case _:
                return chance
        seeming = chance * (100 * ONE + leaning)
        return ONE * seeming // (seeming + (ONE - chance) * 100 * ONE)


# By the figures alone, asking is best in five turns of six, though often barely. Average leans a little the other way,
# so that its games have a discard pile and it can be told from offensive.
TEMPERAMENTS = {
    "offensive": Temperament(asking=8, gambling=180, giving_away=0),
    "average": Temperament(asking=-6, gambling=0, giving_away=0),
    "defensive": Temperament(asking=-11, gambling=-50, giving_away=-35),
}


def chance_of_helping(outlook: Outlook, card: str) -> int:
    """The probability that a card lengthens the best set of the rival who is given it, or can pick it up."""
    hand = outlook.belief(outlook.state.asked or outlook.order[1])
    with_it = BEST_POINTS[hand.size + 1][GROWN[hand.size][:, CARDS.index(card)]]
    return hand.mean(ONE * (with_it > BEST_POINTS[hand.size]))


def worth_trying(view: View[State]) -> tuple[str, ...]:
    """The legal actions, less those that could keep a standstill going for ever."""
    actions = view.legal_actions()
    if view.state.phase != "act":
        return actions
    idle_turns = 0
    for event in reversed(view.events):
        if isinstance(event, Drew) and event.source == DECK:
            break
        idle_turns += isinstance(event, TurnEnded)
        if idle_turns == PATIENCE * len(view.state.still_in):
            return tuple(action for action in actions if _moves_the_game_on(parse(action)))
    return actions


def _moves_the_game_on(action: Action) -> bool:
    return action == Draw(DECK) or isinstance(action, Gamble | PlaySet)
