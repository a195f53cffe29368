"""Eternal's table as text: the hand, the position and the choices."""

from collections.abc import Callable, Iterator
from functools import partial

from remake.core.game import View
from remake.core.words import listed
from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, End, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import HIDDEN, as_laid
from remake.rules.eternal.descriptions import describe
from remake.rules.eternal.events import describe_cards, describe_points
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.scenery.seating import Seating, Sitter
from remake.toolbox.description import Part, Role, button, text
from remake.toolbox.graphics.geometry import Point

_MOST_SETS_AT_ONCE = 2  # more go in a step


def describe_hand(view: View[State]) -> list[Part]:
    if view.seat not in view.state.still_in:
        return []
    return [Part(Role.CARDS, "Your hand", options=[words.name_of(card) for card in view.state.hand(view.seat)])]


def describe_position(state: State, seating: Seating) -> list[Part]:
    top_down = describe_cards(state.discard[::-1]) if state.discard else "empty"
    return text(
        f"Turn {state.turn}. The deck has {words.count_cards(len(state.deck))}.",
        *(" ".join(_seat(state, sitter)) for sitter in seating),
        f"The discard pile, from the top down: {top_down}.",
    )


def describe_choices(
    view: View[State], seating: Seating, play: Callable[[str], object], gamble: Callable[[], object]
) -> list[Part]:
    """`gamble` asks first, and says what the odds are."""
    state = view.state

    def choices(*kinds: type) -> list[Part]:
        actions = (action for action in view.legal_actions() if isinstance(parse(action), kinds))
        return [button(_name(state, each), partial(play, each))._replace(spots=_spots(state, each)) for each in actions]

    sets = choices(PlaySet)
    found = [Part(Role.STEP, "Play a set…", parts=sets)] if len(sets) > _MOST_SETS_AT_ONCE else sets
    found += choices(Draw, Refill, Discard, Give, End)
    asks = [ask for ask in map(parse, view.legal_actions()) if isinstance(ask, Ask)]
    for other in dict.fromkeys(ask.other for ask in asks):
        spots = [layout.places(state.seats, state.player)[other].hand.centre]
        cards = [
            button(f"Ask for {describe_cards(ask.wanted)}", partial(play, str(ask)))._replace(spots=spots)
            for ask in asks
            if ask.other == other and state.options.copies_of(ask.wanted)
        ]
        found.append(Part(Role.STEP, f"Ask {seating.name_of(other)} for a card…", parts=cards, spots=spots))
    if str(Gamble(DECK)) in view.legal_actions():
        found.append(button("Gamble…", gamble))
    return found


def _name(state: State, action: str) -> str:
    match parse(action):
        case Draw(source) | Refill(source):
            size = words.draw_size(state)
            if source != DECK:
                return f"Draw {describe_cards(state.discard[::-1][:size])} from the pile"
            if len(state.deck) < size:
                return "Draw from the deck, which ends the game"
            return f"Draw {size} from the deck" if size > 1 else "Draw from the deck"
        case PlaySet(cards):
            return f"Play {spoken_set(cards)} for {describe_points(state.options.points(cards))}"
    return describe(state, action)


def _spots(state: State, action: str) -> list[Point]:
    hand = state.hand(state.player)

    def held(cards: str) -> list[Point]:
        spots = layout.NEAR.hand_spots(len(hand))
        return [spots[index].centre for index in layout.indices_of(cards, hand)]

    match parse(action):
        case Draw(source) | Refill(source):
            return [layout.DECK.centre if source == DECK else layout.pile_spots(len(state.discard))[-1].centre]
        case PlaySet(cards):
            return held(cards)
        case Discard(card):
            return [*held(card), layout.PILE.centre]
        case Give(card):
            return [*held(card), layout.places(state.seats, state.player)[str(state.asked)].hand.centre]
    return []


def _seat(state: State, sitter: Sitter) -> Iterator[str]:
    seat, hand = sitter.seat, state.hand(sitter.seat)
    yield f"{sitter.in_full}, {sitter.role}:"
    if seat in state.out:
        yield "gambled and lost, and is out."
        return
    holds = describe_cards(hand) if hand and HIDDEN not in hand else words.count_cards(len(hand))
    yield f"{describe_points(state.score(seat))}. Holds {holds}."
    if sets := state.sets_of(seat):
        yield f"Sets: {listed([spoken_set(cards) for cards in sets])}."


def spoken_set(cards: str) -> str:
    return " ".join(map(words.name_of, as_laid(cards)))
