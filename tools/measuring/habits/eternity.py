"""The habits of Eternity's players."""

from typing import cast

from remake.match import Match
from remake.players.eternity.outcomes import is_attack
from remake.rules.eternity.state import State
from tools.measuring.habits import Habits

STRIDE = 53


def habits_at(match: Match, position: int) -> Habits:
    state = cast(State, match.state_at(position))
    if state.phase == "move" and any(is_attack(state, legal) for legal in match.rules.legal_actions(state)):
        yield state.player, "open fights started", is_attack(state, match.action_at(position))
