"""What the judge notices about a position.

A sketch is a position as it will stand when the present turn is over: a row of traits for each seat that is still in,
from the one that moves next. For a hand that is not known, or is yet to be filled from the deck, each trait is a mean.
"""

from enum import IntEnum, auto

UNIT = 4096  # one point, one card, or a probability of one


class Trait(IntEnum):
    # Of the hand
    WORTH = 0  # what it adds to the points to come, against an average hand
    WORTH_UNROBBED = auto()  # the same, if no rival takes a card of it first
    BEST_POINTS = auto()  # of the best set in it
    POINTS_AFTER_ASKING = auto()
    HAS_THREE = auto()  # a set of at least so many cards
    HAS_FOUR = auto()
    HAS_FIVE = auto()
    HAS_SIX = auto()
    WILDS = auto()
    GAMBLE_ODDS = auto()
    DRAWS_NEXT_TURN = auto()  # cards

    # Of what is left of the present turn
    SCORE = auto()
    DRAWS_THIS_TURN = auto()
    OWES_ACTION = auto()
    OWES_CARD = auto()
    IS_OWED_CARD = auto()
    MAY_PLAY_SET = auto()

    # Of the hand and the discard pile together
    TOP_DISCARD = auto()  # what that card adds to its next turn
    SAFE_GAMBLE = auto()
    NEARLY_SAFE_GAMBLE = auto()  # one card short of it

    # Of the seat
    IS_HIDDEN = auto()
    MAY_NOT_ASK = auto()

    # Of the game, and so the same in every row
    WILDS_UNSEEN = auto()  # as a share of the unseen cards
    WILDS_IN_GAME = auto()
    DECK = auto()  # plainly in cards
    IS_ENDING = auto()  # only last sets are left


OF_PILE = slice(Trait.TOP_DISCARD, Trait.NEARLY_SAFE_GAMBLE + 1)
HAS_SET = slice(Trait.HAS_THREE, Trait.HAS_SIX + 1)
