"""Asking before the replay of an unfinished game shows advice or secrets."""

from collections.abc import Callable

from remake.match import Match
from remake.screens.services.errors import REFUSALS, cause_of
from remake.screens.services.services import Services
from remake.session.peeking import cost_of_peeking, grant_peek
from remake.session.session import Help
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


def cost_of_help(services: Services, match: Match) -> str:
    return cost_of_peeking(services.games, match) if services.has_library else ""


def ask_for(services: Services, match: Match, wanted: Help, then: Callable[[], object], spoils: str = "") -> None:
    """Go on to `then` once the game's own session has granted it. `spoils` names secrets that need a question."""

    def grant() -> None:
        try:
            if services.has_library:
                grant_peek(services.games, match, wanted)
        except REFUSALS as error:
            alert(services.desktop, Icon.STOP, f"That cannot be shown now. {cause_of(error)}")
        else:
            then()

    cost = cost_of_help(services, match)
    if not (cost or spoils):
        grant()
        return
    if spoils:
        warning = f"Seeing {spoils} could spoil it for anyone who plays on."
    else:
        warning = "That would show you the cards to come." if wanted is Help.SECRETS else "The coach’s word is advice."
    text = " ".join(filter(None, ["This game is unfinished.", warning, cost]))
    show = Answer("Show", grant, "To go ahead, click here.")
    alert(services.desktop, Icon.CAUTION, f"{text}\n\nShow it anyway?", show, Answer("Cancel", default=True))
