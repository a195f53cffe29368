"""What tells the temperaments apart. A habit is counted at every chance that a player had to show it."""

from collections.abc import Iterator
from typing import cast

from remake.match import Match
from remake.players.eternal.hands import best_points
from remake.players.eternity.outcomes import is_attack
from remake.rules.eternal.state import State as EternalState
from remake.rules.eternity.state import State as EternityState

Habits = Iterator[tuple[str, str, bool]]  # a seat, a habit and whether it showed


def habits_in(match: Match) -> Habits:
    watcher = {"eternity": _eternity, "eternal": _eternal}[match.setup.game]
    for position in range(match.length):
        yield from watcher(match, position)


def _eternity(match: Match, position: int) -> Habits:
    state = cast(EternityState, match.state_at(position))
    if state.phase == "move" and any(is_attack(state, legal) for legal in match.rules.legal_actions(state)):
        yield state.player, "open fights started", is_attack(state, match.action_at(position))


def _eternal(match: Match, position: int) -> Habits:
    state, after = (cast(EternalState, match.state_at(place)) for place in (position, position + 1))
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
    state = cast(EternalState, match.state_at(position))
    verb, *cards = match.action_at(position).split()
    next_turn = range(match.end_of_turn(state.turn), match.end_of_turn(state.turn + 1))
    picked_up = verb == "discard" and any(match.action_at(place).endswith(" discard") for place in next_turn)
    if verb != "give" and not picked_up:
        return False
    hand = state.hand(state.asked or state.next_after(state.player))
    return best_points(hand + cards[0]) > best_points(hand)
