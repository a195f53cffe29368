"""The habits of Eternal's players."""

from typing import cast

from remake.match import Match
from remake.rules.eternal.actions import DISCARD, Ask, Discard, Draw, Gamble, Give, Refill, parse
from remake.rules.eternal.cards import longest_set
from remake.rules.eternal.state import State
from tools.measuring.habits import Habits

STRIDE = 13


def habits_at(match: Match, position: int) -> Habits:
    state, after = (cast(State, match.state_at(place)) for place in (position, position + 1))
    action = parse(match.action_at(position))
    if isinstance(action, Draw | Ask | Gamble):
        yield state.player, "turns that draw", isinstance(action, Draw)
        yield state.player, "turns that ask", isinstance(action, Ask)
        # Choosing a deck that is too short risks nothing: it only ends the game.
        yield state.player, "turns that gamble", isinstance(action, Gamble) and after.phase != "last"
        rest_of_turn = range(position, match.end_of_turn(state.turn))
        yield state.player, "turns that give a rival a useful card", any(_helps(match, place) for place in rest_of_turn)


def _helps(match: Match, position: int) -> bool:
    """Whether a card is given, or discarded and picked up in the next turn, that lengthens the taker's best set."""
    state = cast(State, match.state_at(position))
    action = parse(match.action_at(position))
    if not isinstance(action, Give | Discard):
        return False
    next_turn = range(match.end_of_turn(state.turn), match.end_of_turn(state.turn + 1))
    picking_up = Draw(DISCARD), Refill(DISCARD), Gamble(DISCARD)
    if isinstance(action, Discard) and not any(parse(match.action_at(place)) in picking_up for place in next_turn):
        return False
    hand = state.hand(state.asked or state.next_after(state.player))
    return len(longest_set(hand + action.card)) > len(longest_set(hand))
