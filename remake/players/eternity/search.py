"""Looking ahead to the end of the turn, where the network takes over."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from remake.core.seats import MASTER
from remake.players.eternity.levels import as_noticed, considered
from remake.players.eternity.network import WHOLE, Shares, appraise
from remake.players.eternity.outcomes import Outcome, outcomes
from remake.rules.eternity.actions import TakeToken, parse
from remake.rules.eternity.state import State


class Candidate(NamedTuple):
    action: str
    outcomes: Sequence[Outcome]
    shares: Shares


def shares_of(state: State, level: int = MASTER) -> Shares:
    """Each seat's chance in a known position, if the player makes the most of this turn."""
    if state.winners:
        return {seat: WHOLE * (seat in state.winners) for seat in state.seats}
    if state.phase == "draw":
        return appraise([state], level)[0]
    return max((candidate.shares for candidate in candidates(state, level)), key=lambda shares: shares[state.player])


@lru_cache(maxsize=32)  # placing the energy weighs the moves that follow, and the next decision finds them here
def candidates(state: State, level: int) -> Sequence[Candidate]:
    """Every action that the level considers, in a known position in which the card has been drawn."""
    actions = considered(state, level)
    if state.phase != "token":
        return weighed(state, actions, level)
    # Tokens that look alike are alike, so one of each kind is enough.
    kinds = {action: state.tokens[take.slot] for action in actions if isinstance(take := parse(action), TakeToken)}
    samples = {kind: action for action, kind in kinds.items()}
    by_kind = dict(zip(samples, weighed(state, samples.values(), level), strict=True))
    return [by_kind[kind]._replace(action=action) for action, kind in kinds.items()]


def weighed(state: State, actions: Iterable[str], level: int = MASTER) -> list[Candidate]:
    branches = {action: outcomes(state, action) for action in actions}
    ends = [outcome.state for branch in branches.values() for outcome in branch]
    seen = [as_noticed(end, state.player, level) for end in ends if end.phase == "draw"]
    appraised = iter(appraise(seen, level))  # all at once, which is quicker
    found = (next(appraised) if end.phase == "draw" else shares_of(end, level) for end in ends)
    return [
        Candidate(action, branch, _expected(branch, [next(found) for _ in branch]))
        for action, branch in branches.items()
    ]


def _expected(branch: Sequence[Outcome], found: Sequence[Shares]) -> Shares:
    if len(found) == 1:
        return found[0]
    weighted = list(zip(branch, found, strict=True))
    return {seat: sum(shares[seat] * odds.ways // odds.total for (odds, _), shares in weighted) for seat in found[0]}
