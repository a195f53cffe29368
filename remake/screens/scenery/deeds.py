"""What a game says of an action that its highlights might show."""

from typing import NamedTuple


class Deed(NamedTuple):
    seat: str  # who gains by it, or who loses if it is a setback
    caption: str
    kind: str  # highlights avoid showing many of one kind
    interest: int  # what it adds to the story besides moving the chances, as if it moved them by so many points
    is_setback: bool = False
