"""What a game says of an action that its highlights might show."""

from typing import NamedTuple

from remake.core.game import Event


class Deed(NamedTuple):
    """Its words are for someone who has never played."""

    event: Event
    seat: str  # who gains by it, or who loses if it is a setback; if empty, whoever's chance it raises most
    lead_in: str  # what is afoot, with no hint of how it turns out
    outcome: str
    kind: str  # highlights avoid showing many of one kind
    interest: int  # what it adds to the story besides moving the chances, as if it moved them by so many points
    is_setback: bool = False
    shows_late: bool = (
        False  # the outcome is to be seen only when the event's animation ends, after the log has told it
    )
