"""The tutor, who asks before a blunder is played. It does not say what would be better."""

from collections.abc import Callable
from typing import Any

from remake.core.game import View
from remake.players import judge_of
from remake.players.coach.decisions import Decision, Severity
from remake.players.coach.words import percent
from remake.screens.services.services import Services
from remake.session.access import SeatAccess
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


def ask_if_sure(
    services: Services, access: SeatAccess, view: View[Any], action: str, go_ahead: Callable[[], object]
) -> None:
    is_on = services.preferences.current.tutor and access.may_hint
    decision = Decision.judged(judge_of(access.game), view, action) if is_on else None
    if not decision or decision.severity < Severity.BLUNDER:
        go_ahead()
        return
    access.note_hint()
    left, best = percent(decision.chance - decision.cost), percent(decision.chance)
    alert(
        services.desktop,
        Icon.CAUTION,
        f"Are you sure?\n\nThat leaves you a chance of {left}, and another choice keeps {best}.",
        Answer("Think Again", balloon="To make another choice, click here.", cancel=True),
        Answer("Play It", go_ahead, "To go ahead with your choice, click here."),
    )
