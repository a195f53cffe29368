"""What the player may do."""

from functools import cache

from remake.rules.eternal.cards import GAMBLE_SIZE, NUMBERS, WILD, sets_in
from remake.rules.eternal.state import State

DECK, DISCARD = "deck", "discard"


def legal_actions(state: State) -> tuple[str, ...]:
    seats, seat, set_played = state.seats, state.player, state.set_played
    hand = state.hands[seats.index(seat)]
    sets = () if set_played else _set_actions(hand)
    match state.phase:
        case "act":
            return _turn_actions(seat, seats, state.out, len(state.discard[:GAMBLE_SIZE]), set_played) + sets
        case "end":
            return ("end", *sets)
        case "discard" | "give":
            return _card_actions(state.phase, hand) + sets
        case "refill":
            return _draws("refill", state.refill_size, len(state.discard))
        case "last":
            return ("end", *_set_actions(hand))
        case "over":
            return ()


def set_action(cards: str) -> str:
    return f"set {' '.join(cards)}"


def _draws(verb: str, count: int, pile: int) -> tuple[str, ...]:
    """The deck can always be chosen, and the discard pile if it has enough cards."""
    return (f"{verb} {DECK}", f"{verb} {DISCARD}") if pile >= count else (f"{verb} {DECK}",)


@cache
def _turn_actions(
    seat: str, seats: tuple[str, ...], out: tuple[str, ...], pile: int, set_played: bool
) -> tuple[str, ...]:
    """The three kinds of action, of which a turn has exactly one."""
    questions = [f"ask {other} {card}" for other in seats if other not in (seat, *out) for card in NUMBERS + WILD]
    gambles = () if set_played else _draws("gamble", GAMBLE_SIZE, pile)
    return (*_draws("draw", 1, pile), *questions, *gambles)


@cache
def _card_actions(verb: str, hand: str) -> tuple[str, ...]:
    return tuple([f"{verb} {card}" for card in dict.fromkeys(hand)])


@cache
def _set_actions(hand: str) -> tuple[str, ...]:
    return tuple(map(set_action, sets_in(hand)))
