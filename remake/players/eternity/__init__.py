"""Eternity's computer players and coach: a network that learned by playing itself, and one turn of looking ahead."""

from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import LEVELS, MASTER
from remake.players.eternity import faults, reasons, search, temperaments
from remake.players.eternity.network import WHOLE, weights_of
from remake.players.eternity.outcomes import known_position
from remake.players.judge import CERTAIN, POINT, Appeal, Choice, Judge, Standards
from remake.players.shares import shared_out
from remake.players.steps import Steps
from remake.rules.eternity import RULES
from remake.rules.eternity.board import LARGE, SMALL
from remake.rules.eternity.state import State

_STANDARDS = Standards(
    {2: 2 * POINT, 3: 3 * POINT // 2, 4: POINT},
    least_accuracy=(70, 86, 95),
    horizon=32,
    error_in_sight=250,
    error_beyond=200,
)
# The small board has fewer choices, and each counts for more.
_STANDARDS_ON = {
    LARGE: _STANDARDS,
    SMALL: _STANDARDS._replace(
        least_mistake={2: 3 * POINT, 3: 5 * POINT // 2, 4: 2 * POINT}, least_accuracy=(66, 85, 97)
    ),
}


class _EternityJudge(Judge[State]):
    def standards(self, state: State) -> Standards:
        return _STANDARDS_ON[state.board]

    def chances(self, view: View[State]) -> dict[str, int]:
        shares, player = search.shares_of(known_position(view)), view.state.player
        own = _rounded(shares[player])  # exactly that of the player's best choice
        rivals = shared_out(CERTAIN - own, {seat: share for seat, share in shares.items() if seat != player})
        return {seat: rivals.get(seat, own) for seat in shares}

    def choices(self, view: View[State]) -> list[Choice]:
        if not view.legal_actions():
            return []
        if view.state.phase == "draw":
            return [Choice("draw", self.chances(view)[view.seat])]
        candidates = search.candidates(known_position(view), MASTER)
        return [Choice(candidate.action, _rounded(candidate.shares[view.seat])) for candidate in candidates]

    def reason(self, view: View[State], action: str) -> str:
        return reasons.reason(known_position(view), action)

    def fault(self, view: View[State], action: str, better: str) -> str:
        return faults.fault(view.state, action, better)

    def imagine(self, view: View[State], chance: Generator) -> State:
        return RULES.imagine(view, chance)

    def preparing(self, view: View[State]) -> Steps[None]:
        for level in LEVELS:
            weights_of(view.state.board, view.state.options.tokens_to_win, level)
            yield

    def weighing(self, view: View[State], temperament: str, level: int) -> Steps[list[Appeal]]:
        return temperaments.weighing(view, temperament, level)

    def blur(self, view: View[State], temperament: str, level: int) -> int:
        return temperaments.blur(view, temperament, level)


def _rounded(share: int) -> int:
    return (share * CERTAIN + WHOLE // 2) // WHOLE


JUDGE: Judge[State] = _EternityJudge()
