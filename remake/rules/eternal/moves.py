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
            return _draws("draw", 1, state) + _questions(state.player, state.seats, state.out) + gambles + sets
        case "end":
            return ("end", *sets)
        case "discard" | "give":
            return _card_actions(state.phase, hand) + sets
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
def _questions(asker: str, seats: tuple[str, ...], out: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"ask {seat} {card}" for seat in seats if seat not in (asker, *out) for card in NUMBERS + WILD)


@cache
def _card_actions(verb: str, hand: str) -> tuple[str, ...]:
    return tuple([f"{verb} {card}" for card in dict.fromkeys(hand)])


@cache
def _set_actions(hand: str) -> tuple[str, ...]:
    return tuple(map(set_action, sets_in(hand)))
