"""What the player may do."""

from functools import cache

from remake.rules.eternal.actions import DECK, DISCARD, Ask, Discard, Draw, End, Gamble, Give, PlaySet, Refill
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, sets_in
from remake.rules.eternal.state import State


def legal_actions(state: State) -> tuple[str, ...]:
    hand = state.hand(state.player)
    sets = () if state.set_played else _sets(hand)
    match state.phase:
        case "act":
            asks = () if state.player in state.may_not_ask else _asks(state.rivals)
            return (*_draws(state), *asks, *_gambles(state), *sets)
        case "discard":
            return (*[str(Discard(card)) for card in dict.fromkeys(hand)], *sets)
        case "give":
            return (*[str(Give(card)) for card in dict.fromkeys(hand)], *sets)
        case "end":
            return (str(End()), *sets)
        case "refill":
            return tuple(str(Refill(source)) for source in sources(state.discard, state.refill_size))
        case "last":
            return (str(End()), *_sets(hand))
        case "over":
            return ()


def sources(pile: str, count: int) -> tuple[str, ...]:
    """The deck can always be chosen, and the discard pile if it has enough cards."""
    return (DECK, DISCARD) if len(pile) >= count else (DECK,)


def _draws(state: State) -> list[str]:
    return [str(Draw(source)) for source in sources(state.discard, 1)]


@cache
def _asks(rivals: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(str(Ask(other, card)) for other in rivals for card in CARDS)


def _gambles(state: State) -> list[str]:
    """None after this turn's set, since the eight cards would be a second one."""
    return [] if state.set_played else [str(Gamble(source)) for source in sources(state.discard, GAMBLE_SIZE)]


def _sets(hand: str) -> list[str]:
    return [str(PlaySet(cards)) for cards in sets_in(hand)]
