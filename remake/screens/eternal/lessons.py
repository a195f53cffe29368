"""Eternal's lessons. Between them they tell every rule."""

from collections.abc import Callable
from functools import partial

from remake.core.game import Event
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK, DISCARD
from remake.rules.eternal.cards import kind_of_set
from remake.screens.lessons.lesson import PUPIL, Lesson, Step

_lesson = partial(Lesson, "eternal")


def _draws_from(source: str) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, events.Drew) and (event.purpose, event.source) == ("draw", source)


def _plays(kind: str, size: int) -> Callable[[Event], bool]:
    return lambda event: (
        isinstance(event, events.SetPlayed)
        and event.seat == PUPIL
        and kind_of_set(event.cards) == kind
        and len(event.cards) >= size
    )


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
        position="fire hand 24468; air hand 11357; next 4",
        steps=(
            Step(_draws_from(DECK), "You hold two 4s, and need a third."),
            Step(_plays("match", 3), "Three of one number are a match. Pick them, and click Play Set."),
        ),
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
        position="fire hand 1378W; air hand 11357",
        steps=(
            Step(_plays("straight", 5), "1 follows 8, and the wild stands for a 2. Pick all five, and click Play Set."),
        ),
        afterword="That was 7 8 1 W 3, with the wild for a 2. A set is not your action: you still draw or ask in the "
        "same turn.",
        advice="Pick all five cards. They run 7, 8, 1, then the wild as a 2, and 3.",
    ),
    _lesson(
        "Use the Pile",
        briefing="The discard pile lies face up, and anyone may look through it. You may draw its top card in place of "
        "the deck’s.\n\nBetween taking a card and parting with one you hold six cards, and that is the one moment for "
        "a set of six.",
        goal="Draw from the pile, and score 10 points with one set.",
        position="fire hand 34567; air hand 11357; pile 218",
        steps=(
            Step(_draws_from(DISCARD), "The 8 on top of the pile makes your straight one card longer."),
            Step(_plays("straight", 6), "Play all six now, before you discard."),
        ),
        afterword="Mind what you discard: the next player can pick it up just so.",
        advice="Do not play the five yet. First draw the 8 from the pile, and then play all six before you discard.",
    ),
    _lesson(
        "Ask for a Card",
        briefing="Instead of drawing, you may ask one rival for a number, or for a wild. They must hand over one. If "
        "they lack the number but hold a wild, they must hand over the wild.\n\n"
        "If you get a card, you give any card back. If you get none, your action is spent.",
        goal="Click Air and ask for a 5. Play a match of four.",
        position="fire hand 25558; air hand 1137W; next 2",
        steps=(
            Step(
                lambda event: isinstance(event, events.Asked) and event.wanted == "5",
                "Air must hand over a 5, or failing that a wild.",
            ),
            Step(_plays("match", 4), "The wild stands for a fourth 5. Play it before you give a card back."),
        ),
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
        position="fire hand 12345; air hand 11357; pile 267W",
        steps=(
            Step(
                lambda event: isinstance(event, events.Drew) and event.source == DISCARD,
                "The pile’s top three cards are 6, 7 and a wild, which make a straight of eight.",
            ),
            Step(_wins, "A set of eight wins at once."),
        ),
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
        position="fire hand 25558, set 2345, set 666; air hand 11357, set 1234, set 777; deck 0",
        steps=(
            Step(lambda event: isinstance(event, events.DeckRanOut), "A draw from the empty deck ends the game."),
            Step(_plays("match", 3), "Your three 5s put you a point ahead."),
            Step(_wins, "The most points win."),
        ),
        afterword="So the player who is ahead hurries the deck along, and the one who is behind asks for cards, or "
        "draws from the pile, to gain time.",
        advice="Draw from the empty deck to end the game, and then play your three 5s.",
    ),
)
