"""Eternal's lessons. Between them they tell every rule."""

from collections.abc import Callable
from functools import partial

from remake.core.game import Event
from remake.rules.eternal import RULES, events
from remake.rules.eternal.cards import without
from remake.rules.eternal.state import State
from remake.screens.lessons.lesson import PUPIL, SEATS, Lesson

_lesson = partial(Lesson, "eternal")


def _position(hand: str, rivals_hand: str = "11357", next_card: str = "", pile: str = "") -> State:
    """The pile has its top card last. The deck holds all the other cards."""
    opening = RULES.start(SEATS, PUPIL, 1, {})
    deck = without(opening.deck + "".join(opening.hands), hand + rivals_hand + next_card + pile) + next_card
    return opening._replace(hands=(hand, rivals_hand), deck=deck, discard=pile)


def _empty_deck() -> State:
    state, sets = _position("25558"), (("2345", "666"), ("1234", "777"))
    return state._replace(sets=sets, deck="", discard=without(state.deck, "".join(sets[0] + sets[1])))


def _plays_a_set_of(size: int) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, events.SetPlayed) and len(event.cards) >= size


def _wins(event: Event) -> bool:
    return isinstance(event, events.Won) and event.winners == (PUPIL,)


LESSONS = (
    _lesson(
        "Make a Match",
        briefing="Two to four play, with five cards each. The cards are the numbers 1 to 8, and wilds. You score by "
        "laying down sets of three cards or more, and the most points win. One kind of set is a match: all the same "
        "number.\n\n"
        "Each turn you take one action. The simplest is to draw a card, and then discard any. You may also play one "
        "set, at any point of your turn: click its cards, and then Play Set.",
        goal="Draw from the deck, and play a match.",
        position=_position("24468", next_card="4"),
        reaches_goal=_plays_a_set_of(3),
        afterword="Straight after a set you draw as many cards as it had, all from the deck or all from the top of the "
        "discard pile. Then your turn goes on.\n\nA set on the table is final: no card joins it or leaves it.",
        advice="The deck’s top card is a third 4. Draw it, pick all three 4s, and click Play Set.",
    ),
    _lesson(
        "Straights and Wilds",
        briefing="The other kind of set is a straight: different numbers in unbroken order. It may turn the corner, "
        "since 1 follows 8.\n\n"
        "A wild stands for any card, and a set may hold any number of them. Longer sets are worth much more: three "
        "cards score 1 point, four score 3, five 6 and six 10.",
        goal="Play a straight of five, and then finish your turn.",
        position=_position("1378W"),
        reaches_goal=_plays_a_set_of(5),
        afterword="That was 7 8 1 W 3, with the wild for a 2. A set is not your action: you still draw or ask in the "
        "same turn.",
        advice="Pick all five cards. They run 7, 8, 1, then the wild as a 2, and 3.",
    ),
    _lesson(
        "Use the Pile",
        briefing="The discard pile lies face up, and anyone may look through it. You may draw its top card in place of "
        "the deck’s.\n\nBetween taking a card and parting with one you hold six cards, and that is the one moment for "
        "a set of six.",
        goal="Score 10 points with one set.",
        position=_position("34567", pile="218"),
        reaches_goal=_plays_a_set_of(6),
        afterword="Mind what you discard: the next player can pick it up just so.",
        advice="Do not play the five yet. First draw the 8 from the pile, and then play all six before you discard.",
    ),
    _lesson(
        "Ask for a Card",
        briefing="Instead of drawing, you may ask one rival for a number, or for a wild. They must hand over one. If "
        "they lack the number but hold a wild, they must hand over the wild.\n\n"
        "If you get a card, you give any card back. If you get none, your action is spent.",
        goal="Click Air and ask for a 5. Play a match of four.",
        position=_position("25558", rivals_hand="1137W", next_card="2"),
        reaches_goal=_plays_a_set_of(4),
        afterword="Air had no 5, so you got its wild. Everyone hears what is asked for, and sees whether a card "
        "changes hands, but only the two players see which.\n\nYour own wilds can be taken in the same way, so use "
        "them soon.",
        advice="Click Air’s cards and ask for a 5. Then play what you get with your three 5s, before you give one "
        "back.",
    ),
    _lesson(
        "The Gamble",
        briefing="The third action is the gamble: draw three cards, all from the deck or all from the pile. If your "
        "eight cards make one set, you win at once, whatever the scores.\n\n"
        "If they do not, you are out of the game, and your sets with you. You cannot gamble after this turn’s set.",
        goal="Look at the pile, and win in this turn.",
        position=_position("12345", pile="267W"),
        reaches_goal=_wins,
        afterword="From the deck, a gamble is nearly always a long shot. When all but one are out, that one wins.",
        advice="The pile’s top three cards are 6, 7 and a wild, which make your hand a straight of eight. Click "
        "Gamble, and then From Pile.",
    ),
    _lesson(
        "The Last Set",
        briefing="The game ends when somebody chooses to draw from the deck and it has too few cards. Nothing is "
        "drawn. Starting with that player, everyone may lay down one last set, even after a set in this turn.\n\n"
        "Then the most points win, and a tie is a shared win. The deck is empty now, and the scores are level.",
        goal="End the game, and win it with your last set.",
        position=_empty_deck(),
        reaches_goal=_wins,
        afterword="So the player who is ahead hurries the deck along, and the one who is behind asks for cards, or "
        "draws from the pile, to gain time.",
        advice="Draw from the empty deck to end the game, and then play your three 5s.",
    ),
)
