"""Which games count towards the Hall of Fame, and what help costs."""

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


def cost_of_help(setup: Setup, notes: Notes) -> str:
    """A sentence on what advice or a look at the secrets would cost now, or nothing if there is nothing to lose."""
    if why_uncounted(notes):
        return ""
    if setup.battle:
        return "This try will then not earn the mark for playing well."
    if notes.daily:
        return "Today’s result will then say that you had help, and the game will stay out of the Hall of Fame."
    return "The game will then stay out of the Hall of Fame."
