"""Noticing a stand-off, in which players guard hostages or each waits for the other to move first.

A disaster ends one sooner or later. In a game without disasters, a computer has to tire of it.
"""

from remake.core.game import View
from remake.rules.eternity.events import CardDrawn, EnergyAdded, Fought, TokenReturned
from remake.rules.eternity.state import State

PATIENCE = 15  # rounds with no fight, no new energy and no token brought home


def rounds_past_patience(view: View[State]) -> int:
    if view.state.options.disasters:
        return 0
    idle_turns = 0
    for event in reversed(view.events):
        if isinstance(event, Fought | EnergyAdded | TokenReturned):
            break
        idle_turns += isinstance(event, CardDrawn)
    return max(0, idle_turns // len(view.state.seats) - PATIENCE)
