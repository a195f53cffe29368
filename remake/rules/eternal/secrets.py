"""What is hidden: the deck, other players' hands, and the cards that pass between two others."""

from remake.core.chance import Generator
from remake.core.game import Event, View
from remake.rules.eternal.actions import DECK
from remake.rules.eternal.cards import HIDDEN, in_order
from remake.rules.eternal.events import Asked, Drew, Gave, WentOut
from remake.rules.eternal.memory import Memory
from remake.rules.eternal.state import State


def conceal(state: State, seat: str) -> State:
    hands = [hand if owner == seat else _hidden(hand) for owner, hand in zip(state.seats, state.hands, strict=True)]
    return state._replace(hands=tuple(hands), deck=_hidden(state.deck))


def conceal_event(event: Event, seat: str) -> Event:
    match event:
        case Drew() if event.source == DECK:
            # The odds would tell what else the deck holds.
            cards = event.cards if seat == event.seat else _hidden(event.cards)
            return Drew(event.seat, event.purpose, event.source, cards, odds=None)
        case Asked() if event.card and seat not in (event.seat, event.other):
            return Asked(event.seat, event.other, event.wanted, HIDDEN)
        case Gave() if seat not in (event.seat, event.other):
            return Gave(event.seat, event.other, HIDDEN)
        case WentOut() if seat != event.seat:
            return WentOut(event.seat, _hidden(event.hand))
    return event


def imagine(view: View[State], chance: Generator) -> State:
    memory = Memory(view)
    # A deal can leave only ruled-out cards for the last hand, but some deal fits: the true one does.
    while not (state := _deal(view.state, memory, chance.shuffled(memory.unseen))):
        pass
    return state


def _deal(state: State, memory: Memory, unseen: list[str]) -> State | None:
    hands = []
    for seat, hand in zip(state.seats, state.hands, strict=True):
        cards = memory.clues[seat].known
        for ruled_out in memory.clues[seat].doubts(len(hand)):
            card = next((card for card in unseen if card not in ruled_out), None)
            if card is None:
                return None
            unseen.remove(card)
            cards += card
        hands.append(in_order(cards))
    deck = "".join(unseen[: len(state.deck)]) if HIDDEN in state.deck else state.deck
    return state._replace(hands=tuple(hands), deck=deck)


def _hidden(cards: str) -> str:
    return HIDDEN * len(cards)
