"""The habits of Eternity's players."""

from typing import cast

from remake.match import Match
from remake.players.eternity.outcomes import is_attack, move_of
from remake.rules.eternity.actions import PASS, TakeToken, parse
from remake.rules.eternity.secrets import known_owner
from remake.rules.eternity.state import State
from tools.measuring.habits import Habits

STRIDE = 53


def habits_at(match: Match, position: int) -> Habits:
    state = cast(State, match.state_at(position))
    seat, action = state.player, match.action_at(position)
    legal = match.rules.legal_actions(state)
    if state.phase == "move":
        yield seat, "turns passed by choice", action == PASS and len(legal) > 1
    if scoring := [each for each in legal if _is_sure_score(state, each)]:
        yield seat, "sure scores declined", action not in scoring
    if any(is_attack(state, each) for each in legal):
        yield seat, "open fights started", is_attack(state, action)
    elif isinstance(taking := parse(action), TakeToken):
        yield seat, "tokens taken that are known to be a rival's", known_owner(state, taking.slot) not in (seat, None)


def _is_sure_score(state: State, action: str) -> bool:
    move = move_of(state, action)
    if not move or move.defender or move.target != state.board.entry[state.player] or move.pawn.token is None:
        return False
    return known_owner(state, move.pawn.token) == state.player
