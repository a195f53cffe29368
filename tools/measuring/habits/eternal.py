"""The habits of Eternal's players."""

from typing import cast

from remake.match import Match
from remake.players.eternal.hands import best_points
from remake.rules.eternal.state import State
from tools.measuring.habits import Habits

STRIDE = 13


def habits_at(match: Match, position: int) -> Habits:
    state, after = (cast(State, match.state_at(place)) for place in (position, position + 1))
    verb = match.action_at(position).split()[0]
    if verb in ("draw", "ask", "gamble"):
        yield state.player, "turns that draw", verb == "draw"
        yield state.player, "turns that ask", verb == "ask"
        # Choosing a deck that is too short risks nothing: it only ends the game.
        yield state.player, "turns that gamble", verb == "gamble" and after.phase != "last"
        rest_of_turn = range(position, match.end_of_turn(state.turn))
        yield state.player, "turns that give a rival a useful card", any(_helps(match, place) for place in rest_of_turn)


def _helps(match: Match, position: int) -> bool:
    """Whether a card is given, or discarded and picked up in the next turn, that lengthens the taker's best set."""
    state = cast(State, match.state_at(position))
    verb, *cards = match.action_at(position).split()
    next_turn = range(match.end_of_turn(state.turn), match.end_of_turn(state.turn + 1))
    picked_up = verb == "discard" and any(match.action_at(place).endswith(" discard") for place in next_turn)
    if verb != "give" and not picked_up:
        return False
    hand = state.hand(state.asked or state.next_after(state.player))
    return best_points(hand + cards[0]) > best_points(hand)
