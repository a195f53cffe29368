"""Eternity's lessons. Between them they tell every rule."""

from collections.abc import Callable
from functools import partial

from remake.core.game import Event
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, INNER
from remake.screens.lessons.lesson import PUPIL, Lesson, Step

_lesson = partial(Lesson, "eternity", options={"items": False})
_NO_USE_TO_RIVAL = "earth move 4 energy 0"


def _moves(test: Callable[[events.Moved], bool]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, events.Moved) and event.seat == PUPIL and test(event)


LESSONS = (
    _lesson(
        "Leave the Base",
        briefing="Two to four elements take turns, and you are Fire. The first to fetch its own four tokens from the "
        "void in the middle, and bring them home, wins.\n\n"
        "Each turn you draw a card. It has an element, a move and some energy. Your four pawns begin in your base, "
        "and one can leave only on a key: a card of your own element, or any card with a move of 1.",
        goal="Draw until you get a key, and bring a pawn out.",
        position=f"next water move 3 energy 2, {_NO_USE_TO_RIVAL}, fire move 5 energy 1",
        steps=(Step(_moves(lambda move: move.origin == BASE), "A Fire card is a key to your base."),),
        last_turn=3,
        afterword="A pawn that comes out stops on your exit space, whatever the card’s move, and has no energy yet.\n\n"
        "You move one pawn in a turn, or none: you may always pass.",
        advice="The second card was a Fire card, which is a key. Click the X beside your base to bring a pawn out.",
    ),
    _lesson(
        "Climb the Rings",
        briefing="After you draw, give the card’s energy to one of your pawns in the rings. It keeps its energy, up to "
        "9, and never spends it.\n\n"
        "Then move any one pawn clockwise by exactly the card’s move. The first step may be into the next ring, "
        "inwards or outwards. The middle ring takes 2 energy, and the inner ring 4.",
        goal="Reach the inner ring in two turns.",
        position=f"fire O6; next earth move 3 energy 2, {_NO_USE_TO_RIVAL}, water move 2 energy 2",
        steps=(
            Step(
                _moves(lambda move: move.steps[-1].startswith(INNER)),
                "A move changes ring only once, so go inwards in both turns.",
            ),
        ),
        last_turn=3,
        afterword="Going outwards needs no energy. A pawn passes over all others, but may not land on one of its own.",
        advice="Go inwards both times: to the middle ring with 2 energy, and to the inner ring with 4.",
    ),
    _lesson(
        "Choose a Fight",
        briefing="Landing on a rival starts a fight, which a spinner of 20 sectors decides. Each side starts with 10. "
        "Each point of energy more than the rival’s gains you a sector, and the element in whose quadrant the fight "
        "is gains 2. A pawn that attacks as it leaves its base gains 5. Neither side ever has all 20.\n\n"
        "Point at an X on a rival to see your odds.",
        goal="Draw, and attack where your odds are better.",
        position="fire M2 energy 5; air M4 energy 6, O6 energy 2; next water move 2 energy 0",
        seed=9,  # the spinner will stop between the two fights' odds, so that only the better one is won
        steps=(
            Step(
                lambda event: isinstance(event, events.Fought) and event.attacker_won,
                "This rival has less energy, and stands in your quadrant: 15 sectors in 20.",
            ),
        ),
        afterword="The winner keeps the space, and takes the loser’s energy and any token that it carries. If it had a "
        "token already, the old one goes back to the void.\n\nThe loser goes back to its base with nothing.",
        advice="One rival has 6 energy and stands in its own quadrant: 7 sectors for you. The other has 2, and stands "
        "in yours: 15.",
    ),
    _lesson(
        "Enter the Void",
        briefing="A pawn in the inner ring with 8 energy can enter the void in place of a move, on a key card. It "
        "takes any one token, and comes back to its space.\n\n"
        "Every element’s four tokens lie there face down, and only your own count for you. But if you enter from your "
        "home quadrant, the one by your base, one of your own is turned up first.",
        goal="Enter from home, and take the token that turns up.",
        position="fire I1 energy 8, I4 energy 8; next fire move 2 energy 0",
        steps=(
            Step(
                lambda event: isinstance(event, events.TokenRevealed),
                "This pawn stands in your home quadrant, so it turns up one of your tokens.",
            ),
            Step(
                lambda event: isinstance(event, events.TokenTaken) and event.token.element == PUPIL,
                "Only your own tokens count, and this one is sure to be yours.",
            ),
        ),
        afterword="A pawn carries one token at a time, and can change it by entering again. A token that has been "
        "turned up stays face up, and a face-down one stays a mystery, even to its carrier, until it is brought home.",
        advice="Choose the pawn in Fire’s own quadrant, click the X in the void, and then take the Fire token.",
    ),
    _lesson(
        "Bring a Token Back",
        briefing="To bring a token home, land exactly on your entry space: the one in the outer ring whose arrow "
        "points at your base.\n\nIf no move lands there, you can pass and wait for a better card, though a rival may "
        "catch you.",
        goal="Draw, and land on your entry space.",
        position="fire M0 energy 8 token fire; next earth move 3 energy 0",
        steps=(
            Step(
                lambda event: isinstance(event, events.TokenReturned),
                "It lands exactly on the arrow that points at your base.",
            ),
        ),
        afterword="That is one of four, and its pawn retires from the game.\n\n"
        "Had it been another element’s token, it would have gone back to the void face up, and the pawn to its base "
        "with no energy.",
        advice="Move outwards. Three steps bring the pawn exactly to the arrow that points at your base.",
    ),
    _lesson(
        "Weather the Storm",
        briefing="The deck holds one disaster for each element that plays. Whoever draws it, it spares its own "
        "element and sweeps all other pawns back to their bases. Their tokens return to the void, and the turn ends."
        "\n\n"
        "Now and then a lightning bolt or a shield appears. The bolt gives 1 to 5 energy to the pawn that lands on "
        "it. A pawn on the shield is safe from disasters and attacks.",
        goal="Air’s tornado is coming. Keep your pawn safe.",
        position="fire M2 energy 3; air O20 energy 2; bolt O6; shield M4 turns 5; "
        "next water move 2 energy 0, air disaster",
        options={},
        steps=(
            Step(
                lambda event: isinstance(event, events.DisasterStruck) and not event.victims,
                "A disaster spares a pawn that stands on the shield.",
            ),
        ),
        last_turn=2,
        afterword="The shield stays where it is, and fades after three rounds. When the deck runs out, it is shuffled "
        "anew, disasters and all.\n\nFor a short first game, choose Skirmish in New Game.",
        advice="The bolt is tempting, but energy is lost in a disaster. Move along the ring, onto the shield.",
    ),
)
