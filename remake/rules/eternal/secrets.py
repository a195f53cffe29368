"""What is hidden: the deck, other players' hands, and the cards that pass between two others."""

from dataclasses import replace

from remake.core.chance import Generator
from remake.core.game import Event, View
from remake.rules.eternal.cards import FULL_DECK, HIDDEN, in_order, without
from remake.rules.eternal.events import Asked, Drew, Gave, WentOut
from remake.rules.eternal.moves import DECK
from remake.rules.eternal.state import State


def conceal(state: State, seat: str) -> State:
    hands = [hand if owner == seat else _hidden(hand) for owner, hand in zip(state.seats, state.hands, strict=True)]
    return state._replace(hands=tuple(hands), deck=_hidden(state.deck))


def conceal_event(event: Event, seat: str) -> Event:
    match event:
        case Drew() if event.source == DECK:
            # The odds would tell what else the deck holds.
            return replace(event, cards=event.cards if seat == event.seat else _hidden(event.cards), odds=None)
        case Asked() | Gave() if event.card and seat not in (event.seat, event.other):
            return replace(event, card=HIDDEN)
        case WentOut() if seat != event.seat:
            return replace(event, hand=_hidden(event.hand))
    return event


def imagine(view: View[State], chance: Generator) -> State:
    state = view.state
    in_sight = state.discard + "".join(state.hands) + "".join(cards for sets in state.sets for cards in sets)
    unseen = chance.shuffled(without(FULL_DECK, in_sight))

    def dealt(cards: str) -> str:
        return "".join(unseen.pop() if card == HIDDEN else card for card in cards)

    return state._replace(hands=tuple(in_order(dealt(hand)) for hand in state.hands), deck=dealt(state.deck))


def _hidden(cards: str) -> str:
    return HIDDEN * len(cards)
