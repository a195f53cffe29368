"""What kind of error it is to take one action where another is better."""

from remake.players.eternity.outcomes import move_of
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.state import State


def fault(state: State, action: str, better: str) -> str:
    if state.phase == "energy":
        return "giving the energy to the wrong pawn"
    if state.phase == "token":
        return "taking the wrong token"
    made, missed = move_of(state, action), move_of(state, better)
    if made and made.defender:
        return "picking a poor fight"
    if missed and missed.defender:
        return "passing up a good fight"
    if made and made.target == VOID:
        return "entering the void too soon"
    if missed and missed.target == VOID:
        return "putting off the void"
    if not missed:
        return "moving when it was better to wait"
    if not made:
        return "passing when there was a good move"
    if missed.pawn.at == BASE:
        return "leaving pawns in the base"
    return "moving a pawn to a worse space" if made.pawn == missed.pawn else "moving the wrong pawn"
