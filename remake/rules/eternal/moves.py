"""What the player may do."""

from functools import cache

from remake.rules.eternal.cards import GAMBLE_SIZE, NUMBERS, WILD, sets_in
from remake.rules.eternal.state import State

DECK, DISCARD = "deck", "discard"


def legal_actions(state: State) -> tuple[str, ...]:
    hand = state.hand(state.player)
    sets = () if state.set_played else _set_actions(hand)
    match state.phase:
        case "act":
            gambles = () if state.set_played else _draws("gamble", GAMBLE_SIZE, state)
            return _draws("draw", 1, state) + _questions(state.player, state.still_in) + gambles + sets
        case "discard" | "give":
            return (*[f"{state.phase} {card}" for card in dict.fromkeys(hand)], *sets)
        case "end":
            return ("end", *sets)
        case "refill":
            return _draws("refill", state.refill_size, state)
        case "last":
            return ("end", *_set_actions(hand))
        case "over":
            return ()


def set_action(cards: str) -> str:
    return f"set {' '.join(cards)}"


def _draws(verb: str, count: int, state: State) -> tuple[str, ...]:
    """The deck can always be chosen, and the discard pile if it has enough cards."""
    return (f"{verb} {DECK}", f"{verb} {DISCARD}") if len(state.discard) >= count else (f"{verb} {DECK}",)


@cache
def _questions(seat: str, still_in: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"ask {other} {card}" for other in still_in if other != seat for card in NUMBERS + WILD)


@cache
def _set_actions(hand: str) -> tuple[str, ...]:
    return tuple(map(set_action, sets_in(hand)))
