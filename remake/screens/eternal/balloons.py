"""Balloon Help for every part of Eternal's table."""

from remake.rules.eternal.cards import HIDDEN, WILD, as_laid
from remake.rules.eternal.events import describe_cards, describe_points
from remake.rules.eternal.options import Options
from remake.screens.eternal import layout
from remake.screens.eternal.scene import TableScene
from remake.screens.eternal.words import count_cards, count_wilds
from remake.screens.scenery.seating import Sitter
from remake.toolbox.graphics.geometry import Point, Rect

_PICTURES = {
    "1": "One lighthouse",
    "2": "Two sails",
    "3": "Three pyramids",
    "4": "A windmill’s four sails",
    "5": "A pagoda’s five roofs",
    "6": "Six columns",
    "7": "The seven stars of the Plough",
    "8": "An hourglass, shaped like an 8",
    WILD: "The serpent that has no end. It stands for any number",
}


def balloon_at(scene: TableScene, point: Point) -> tuple[str, Rect] | None:
    state = scene.state
    parts = {
        layout.DECK: (
            f"Deck\n\nIt has {count_cards(len(state.deck))}. When somebody draws from it and it has too few, the game "
            "ends."
        ),
        layout.PILE: (
            f"Discard pile\n\nIt has {count_cards(len(state.discard))}, and the top one is at the right. Anyone may "
            "look through it, and draw from its top."
        ),
        layout.POINTS_CHART: (
            "Points\n\nThe larger a set, the more it scores. When the deck runs out, the most points win."
        ),
        layout.TURN: f"Turn\n\nA game goes on until the deck runs out. {_deck_and_asking(state.options)}",
        layout.LOGO: "Eternal is a card game by William van der Bokke.",
        scene.sheet: (
            "Message area\n\nIt says what to do, and what has happened. To read back, use its arrows, the wheel or "
            "Page Up."
        ),
    }
    index, hand = scene.card_at(point), state.hand(scene.near)
    if index is not None and hand[index] != HIDDEN:
        card, copies = hand[index], state.options.copies_of(hand[index])
        text = f"This is {describe_cards(card)}\n\n{_PICTURES[card]}. The game has {copies} of them."
        return text, scene.hand_spots(scene.near)[index].rect
    for sitter in scene.seating:
        parts |= _seat(scene, sitter)
    return next(((text, rect) for rect, text in parts.items() if rect.contains(point)), None)


def _deck_and_asking(options: Options) -> str:
    asking = "" if options.ask_again else " Nobody may ask in two turns running."
    return f"This one has {options.copies} of each number, and {count_wilds(options.wilds)}.{asking}"


def _seat(scene: TableScene, sitter: Sitter) -> dict[Rect, str]:
    state, seat, name = scene.state, sitter.seat, sitter.called
    place = scene.places[seat]
    if seat in state.out:
        return dict.fromkeys((place.plate, place.hand), f"{name} gambled and lost, and is out of the game.")
    score = describe_points(state.score(seat))
    laid = ", ".join(as_laid(cards) for cards in state.sets_of(seat)) or "None yet"
    return {
        place.plate: f"{sitter.introduction}\n\n{name} has {score}. The plate is red during {name}’s turn.",
        place.hand: f"{name}’s hand\n\nIt has {count_cards(len(state.hand(seat)))}. Others may ask for one of them.",
        place.sets: f"{name}’s sets\n\n{laid}. They are worth {score}.",
    }
