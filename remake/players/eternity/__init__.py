"""Eternity's computer players and coach: a network that learned by playing itself, and one turn of looking ahead."""

from collections.abc import Iterator

from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.eternity import draws, reasons, search, temperaments
from remake.players.eternity.levels import LEVELS
from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import known_position
from remake.players.judge import CERTAIN, Appeal, Choice, Judge
from remake.players.shares import shared_out
from remake.rules.eternity.state import State


class _EternityJudge(Judge[State]):
    @property
    def blur(self) -> dict[int, int]:
        return {number: level.blur * temperaments.THOUSANDTH for number, level in LEVELS.items()}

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
        options = search.options(known_position(view), MASTER)
        return [Choice(option.action, _rounded(option.shares[view.seat])) for option in options]

    def luck(self, before: View[State], after: View[State]) -> dict[str, int]:
        state, card = before.state, after.state.card
        if state.phase != "draw" or card is None:
            return {}
        luck = draws.luck_of(known_position(before), card)
        rivals = {seat: _rounded(luck[seat]) for seat in state.seats if seat != state.player}
        return rivals | {state.player: -sum(rivals.values())}

    def reason(self, view: View[State], action: str) -> str:
        return reasons.reason(known_position(view), action)

    def appeals(self, view: View[State], temperament: str, level: int) -> Iterator[Appeal]:
        return temperaments.appeals(known_position(view), temperament, level)


def _rounded(share: int) -> int:
    return (share * CERTAIN + WHOLE // 2) // WHOLE


JUDGE: Judge[State] = _EternityJudge()
