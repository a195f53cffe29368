"""The tutor, who asks before a blunder is played. It does not say what would be better."""

from remake.players import judge_of
from remake.players.coach.decisions import Decision, Severity
from remake.players.coach.words import percent
from remake.screens.services.services import Services
from remake.screens.table.kind import Attempt
from remake.session.access import SeatAccess
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


def ask_if_sure(services: Services, access: SeatAccess, attempt: Attempt) -> None:
    is_on = services.preferences.current.tutor and access.may_hint
    decision = Decision.judged(judge_of(access.game), attempt.view, attempt.action) if is_on else None
    if not decision or decision.severity < Severity.BLUNDER:
        attempt.play()
        return
    left, best = percent(decision.chance - decision.cost), percent(decision.chance)
    text = f"That leaves you a chance of {left}, and another choice keeps {best}."
    if cost := access.cost_of_advice:
        text += f"\n\nThis is advice from the tutor. {cost}"
    access.grant_advice()
    think_again(services, attempt, text)


def think_again(services: Services, attempt: Attempt, why: str) -> None:
    alert(
        services.desktop,
        Icon.CAUTION,
        f"Are you sure?\n\n{why}",
        Answer("Think Again", balloon="To make another choice, click here.", cancel=True),
        Answer("Play It", attempt.play, "To go ahead with your choice, click here."),
    )
