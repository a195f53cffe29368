"""Which games count towards the Hall of Fame and the campaign, and what help costs."""

from remake.core.seats import HUMAN
from remake.records.notes import Notes
from remake.records.setup import Setup

REPEAT = "another copy of it was finished first"

_CAUSES = {
    "branch": "it began in the middle of another game",
    "outside": "it came from a file or the Clipboard",
    "hints": "it was played with advice",
    "secrets": "its secrets were seen before it was over",
    "typed_number": "its cards could be known beforehand",
}


def why_uncounted(notes: Notes) -> str:
    """The rest of a sentence, or nothing if the game counts."""
    return next((cause for flag, cause in _CAUSES.items() if getattr(notes, flag)), "")


def campaign_seat(setup: Setup, notes: Notes) -> str | None:
    """The player's, if the game is a battle that one person has played here from its first move."""
    humans = [seat for seat, kind in setup.players.items() if kind == HUMAN]
    counts = setup.battle and len(humans) == 1 and not (notes.outside or notes.branch or notes.handovers)
    return humans[0] if counts else None


def cost_of_help(setup: Setup, notes: Notes) -> str:
    """A sentence on what advice or a look at the secrets would cost now, or nothing if there is nothing to lose."""
    if why_uncounted(notes):
        return ""
    if setup.battle:
        return "This try will then not earn the mark for playing well."
    if notes.daily:
        return "Today’s result will then say that you had help, and the game will stay out of the Hall of Fame."
    return "The game will then stay out of the Hall of Fame."
