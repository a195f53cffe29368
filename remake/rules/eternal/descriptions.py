"""An action in plain words."""

from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import as_laid
from remake.rules.eternal.events import describe_cards
from remake.rules.eternal.state import State


def describe(state: State, action: str) -> str:
    match parse(action):
        case Gamble(source):
            return f"Gamble on {_source(source)}"
        case Draw(source) | Refill(source):
            return f"Draw from {_source(source)}"
        case Ask(other, card):
            return f"Ask {other.title()} for {card}"
        case PlaySet(cards):
            return f"Play {' '.join(as_laid(cards))}"
        case Discard(card):
            return f"Discard {describe_cards(card)}"
        case Give(card):
            return f"Give {describe_cards(card)}"
    return "Play no set" if state.phase == "last" else "End the turn"


def _source(source: str) -> str:
    return "the deck" if source == DECK else "the pile"
